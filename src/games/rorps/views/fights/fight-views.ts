import type { FightViews } from "../../../../ui/fights/fight-views";
import { DAMAGE_RATINGS } from "../../rules/tables";
import type { Rorps } from "../../types";
import { chosenAttack, question, standing, tactic, Target, Turn } from "./fight";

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
