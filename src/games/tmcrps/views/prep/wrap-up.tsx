/** A character's award at the end of a session. */
import { count } from "../../../../markdown/line";
import type { GameViews } from "../../../../ui/blocks/game-views";
import { Stepper } from "../../../../ui/controls/buttons";
import { SESSION_BEANS } from "../../rules/tables";
import { setBeans } from "../../sheets/vitals";
import type { Tmcrps } from "../../types";

export const wrapUp: GameViews<Tmcrps, number>["wrapUp"] = {
  initial: SESSION_BEANS.usual,
  Award: ({ award, onChange }) => (
    <Stepper
      less="Fewer Beans"
      more="More Beans"
      noLess={award <= SESSION_BEANS.least}
      noMore={award >= SESSION_BEANS.most}
      onStep={(by) => onChange(award + by)}
    >
      <b>{count(award, "Coffee Bean")}</b>
    </Stepper>
  ),
  give(transaction, hero, award) {
    setBeans(transaction, hero, (beans) => beans + award, "session award");
    return `+${count(award, "Coffee Bean")}`;
  },
};
