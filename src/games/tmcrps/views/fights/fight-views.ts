import { numberedOptions } from "../../../../ui/controls/fields";
import type { FightViews } from "../../../../ui/fights/fight-views";
import { USUAL_SHOT } from "../../fights/weapons";
import { RANGES } from "../../rules/tables";
import type { Tmcrps } from "../../types";
import { chosenAttack } from "./attack-choices";
import { Target } from "./target";
import { Turn } from "./turn";
import { standing, tactic } from "./wording";

export const fightViews: FightViews<Tmcrps> = {
  Turn,
  Target,
  standing,
  chosenAttack,
  forecast: {
    control: "Missile range",
    options: numberedOptions(RANGES),
    initial: USUAL_SHOT.range ?? 0,
    tactic,
    assumptions:
      "Everyone attacks a random opponent with their most promising weapon, and dodges with their best melee skill. Nobody takes cover, runs or spends Beans, and wounds lower no score.",
  },
};
