import { numberedOptions } from "../../../../ui/controls/fields";
import type { FightViews } from "../../../../ui/fights/fight-views";
import { RANGES } from "../../rules/tables";
import type { Tmcrps } from "../../types";
import { chosenAttack } from "./attack-choices";
import { StatBlock } from "./stat-block";
import { Target } from "./target";
import { Turn } from "./turn";
import { standing, tactics } from "./wording";

export const fightViews: FightViews<Tmcrps> = {
  Turn,
  Target,
  StatBlock,
  standing,
  chosenAttack,
  forecast: {
    control: "Missile range",
    options: numberedOptions(RANGES),
    setting: "range",
    tactics,
    assumptions:
      "Everyone attacks a random opponent once a round. Nobody takes cover, runs or spends Beans, and wounds lower no score.",
  },
};
