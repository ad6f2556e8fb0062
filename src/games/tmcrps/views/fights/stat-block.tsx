import type { VNode } from "preact";
import type { RowProps } from "../../../../ui/fights/fight-views";
import type { Tmcrps } from "../../types";
import { Belongings } from "../belongings";
import { RatingRolls } from "../rating-rolls";

export const StatBlock = ({ fighter }: RowProps<Tmcrps>): VNode => (
  <>
    {fighter.sheet.concept && <div class="oc-about">{fighter.sheet.concept}</div>}
    <RatingRolls hero={fighter} compact />
    <Belongings hero={fighter} />
  </>
);
