import type { VNode } from "preact";
import type { RowProps } from "../../../../ui/fights/fight-views";
import type { Rorps } from "../../types";
import { Belongings } from "../belongings";
import { SkillToggles } from "../toggles";
import { TraitRolls } from "../trait-rolls";

export function StatBlock({ fighter }: RowProps<Rorps>): VNode {
  const { sheet } = fighter;
  const about = [sheet.race, sheet.concept].filter(Boolean).join(" · ");
  return (
    <>
      {about && <div class="oc-about">{about}</div>}
      <TraitRolls hero={fighter} />
      <SkillToggles sheet={sheet} compact />
      <Belongings hero={fighter} />
    </>
  );
}
