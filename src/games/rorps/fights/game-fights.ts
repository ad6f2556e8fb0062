import type { GameFights } from "../../../play/fights/contract";
import { setOuch } from "../sheets/vitals";
import type { Rorps } from "../types";
import { attack } from "./attacks";
import { hurt } from "./damage";
import { endTurn } from "./end-turn";
import { canAct, initiativeOf, lastBlows, order, takePlaces } from "./initiative";
import { hitChance, simulation } from "./simulation";

export const gameFights: GameFights<Rorps> = {
  initiative: initiativeOf,
  order,
  canAct,
  lastBlowsDue: (fight) => lastBlows(fight).length > 0,
  takePlaces,
  endTurn,
  roundMarks: ["initiative", "actions", "spentOddity"],
  attack,
  hurt,
  heal: (transaction, target, amount) => setOuch(transaction, target, (ouch) => ouch + amount, "healed"),
  hitChance,
  simulation,
};
