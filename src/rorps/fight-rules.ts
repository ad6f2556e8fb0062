import type { FightRules } from "../play/fight-rules";
import { battle, hitChance } from "./battle";
import { attack, canAct, endTurn, hurt, order } from "./fight";
import type { Rorps } from "./types";
import { setOuch } from "./vitals";

export const fightRules: FightRules<Rorps> = {
  order,
  canAct,
  // Initiative is a sum of Traits, so there is nothing to roll or to store.
  takePlaces: () => undefined,
  endTurn,
  roundMarks: ["actions", "spentOddity"],
  attack,
  hurt,
  heal: (step, target, amount) => setOuch(step, target, (ouch) => ouch + amount, "healed"),
  hitChance,
  battle,
};
