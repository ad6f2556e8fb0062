import type { GameFights } from "../../../play/fights/contract";
import { setOuch } from "../sheets/vitals";
import type { Rorps } from "../types";
import { attack, requireRated, strike, unratedHits } from "./attacks";
import { hurt } from "./damage";
import { upgraded } from "./earlier-states";
import { awaitsChoice, endTurn, enterTurn, leaveTurn } from "./end-turn";
import { canAct, initiativeOf, lastBlows, order, takePlaces } from "./initiative";
import { hitChance, simulation } from "./simulation";
import { hasTactic } from "./weapons";

const TYPICAL_DAMAGE = 4;

export const gameFights: GameFights<Rorps> = {
  initiative: initiativeOf,
  order,
  canAct,
  lastBlowsDue: (fight) => lastBlows(fight).length > 0 || unratedHits(fight).length > 0,
  lastBlowWords: { up: "still acts, on a tie", cutShort: "The fight is ended before the last blows of the tie" },
  takePlaces,
  endTurn,
  leaveTurn,
  enterTurn,
  upgraded,
  roundMarks: ["initiative", "actions", "spentOddity", "lastBlow"],
  attack,
  strike,
  hasActed: ({ marks }) => Boolean(marks.actions),
  requireReady: requireRated,
  awaitsChoice,
  hurt,
  heal: (transaction, target, amount) => setOuch(transaction, target, (ouch) => ouch + amount, "healed"),
  assumed: (settings) => settings?.damage ?? TYPICAL_DAMAGE,
  hasTactic,
  hitChance,
  simulation,
};
