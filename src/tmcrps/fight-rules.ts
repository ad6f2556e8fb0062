import type { FightRules } from "../play/fight-rules";
import { battle, hitChance } from "./battle";
import { attack, hurt, order, takePlaces } from "./fight";
import type { Tmcrps } from "./types";
import { heal } from "./vitals";

export const fightRules: FightRules<Tmcrps> = {
  order,
  canAct: (fighter) => !fighter.health.down,
  takePlaces,
  // Nothing lasts just one turn: dodges and the one attack are counted by the round.
  endTurn: () => undefined,
  roundMarks: ["dodges", "attacked"],
  attack,
  hurt,
  heal,
  hitChance,
  battle,
};
