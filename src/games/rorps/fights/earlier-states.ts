import type { FightState } from "../../../schema/blocks/fight-block";
import { merge } from "../../../text/values";
import type { RorpsMarks } from "../types";
import { initiativeNow } from "./initiative";

/** The versions that wrote stamps took all of a turn's damage for its blows, so a tie that they left goes on that way. */
export function upgraded(state: FightState): FightState {
  const wounded = Object.entries<RorpsMarks>(state.combatants ?? {}).filter(([, { stamp, hurt }]) => stamp && hurt);
  const marks = wounded.map(([label, { hurt = 0, before = 0, initiative }]): [string, RorpsMarks] => [
    label,
    { struck: true, lastBlow: (hurt >= before && initiative === initiativeNow({ state })) || undefined },
  ]);
  return marks.length > 0 ? merge(state, { combatants: Object.fromEntries(marks) }) : state;
}
