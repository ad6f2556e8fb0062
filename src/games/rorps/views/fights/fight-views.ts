import type { FightViews } from "../../../../ui/fights/fight-views";
import { DAMAGE_RATINGS } from "../../rules/tables";
import type { Rorps } from "../../types";
import { chosenAttack } from "./attack-choices";
import { Prompt } from "./prompt";
import { StatBlock } from "./stat-block";
import { Target } from "./target";
import { Turn } from "./turn";
import { question, standing, tactics } from "./wording";

export const fightViews: FightViews<Rorps> = {
  Turn,
  Target,
  Prompt,
  StatBlock,
  standing,
  chosenAttack,
  question,
  forecast: {
    control: "Typical damage",
    options: DAMAGE_RATINGS.map((name, i) => [String(i + 1), `${name} (${i + 1})`]),
    setting: "damage",
    tactics,
    assumptions:
      "Everyone uses each action that the rules allow to attack a random opponent. Nobody spends Oddity or runs.",
  },
};
