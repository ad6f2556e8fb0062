import type { GameFights } from "../../../play/fights/contract";
import { heal } from "../sheets/vitals";
import type { Tmcrps } from "../types";
import { attack, strike } from "./attacks";
import { hurt } from "./damage";
import { takePlaces } from "./initiative";
import { hitChance, simulation } from "./simulation";
import { hasTactic, USUAL_SHOT } from "./weapons";

export const gameFights: GameFights<Tmcrps> = {
  initiative: ({ marks }) => marks.initiative,
  order: (fighters) => fighters,
  lastBlowsDue: () => false,
  canAct: (fighter) => !fighter.health.down,
  takePlaces,
  // Nothing lasts just one turn: dodges and the one attack are counted by the round.
  endTurn: () => undefined,
  roundMarks: ["dodges", "attacked"],
  attack,
  strike,
  hasActed: ({ marks }) => marks.attacked === true,
  hurt,
  heal,
  assumed: (settings) => settings?.range ?? USUAL_SHOT.range ?? 0,
  hasTactic,
  hitChance,
  simulation,
};
