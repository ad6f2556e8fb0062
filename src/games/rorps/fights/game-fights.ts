import type { GameFights } from "../../../play/fights/contract";
import { setOuch } from "../sheets/vitals";
import type { Rorps } from "../types";
import { attack, strike } from "./attacks";
import { hurt } from "./damage";
import { awaitsChoice, endTurn } from "./end-turn";
import { requireRated } from "./attacks";
import { canAct, initiativeOf, lastBlows, order, takePlaces } from "./initiative";
import { hitChance, simulation } from "./simulation";

const TYPICAL_DAMAGE = 4;

export const gameFights: GameFights<Rorps> = {
  initiative: initiativeOf,
  order,
  canAct,
  lastBlowsDue: (fight) => lastBlows(fight).length > 0,
  takePlaces,
  endTurn,
  roundMarks: ["initiative", "actions", "spentOddity"],
  attack,
  strike,
  hasActed: ({ marks }) => Boolean(marks.actions),
  requireReady: requireRated,
  awaitsChoice,
  hurt,
  heal: (transaction, target, amount) => setOuch(transaction, target, (ouch) => ouch + amount, "healed"),
  assumed: (settings) => settings?.damage ?? TYPICAL_DAMAGE,
  hitChance,
  simulation,
};
