import type { FightViews } from "../../../../ui/fights/fight-views";
import { DAMAGE_RATINGS } from "../../rules/tables";
import type { Rorps } from "../../types";
import { chosenAttack } from "./attack-choices";
import { Target } from "./target";
import { Turn } from "./turn";
import { question, standing, tactic } from "./wording";

export const fightViews: FightViews<Rorps> = {
  Turn,
  Target,
  standing,
  chosenAttack,
  question,
  forecast: {
    control: "Typical damage",
    options: DAMAGE_RATINGS.map((name, i) => [String(i + 1), `${name} (${i + 1})`]),
    initial: 4,
    tactic,
    assumptions: "Everyone attacks a random opponent once a round. Nobody spends Oddity, runs or claps.",
  },
};
