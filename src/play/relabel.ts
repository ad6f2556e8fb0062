import { fold, sameName } from "../markdown/names";
import type { Fight, WrittenFight } from "./fight";

/** A fight's `hidden` and `state` as they must be once the character named `from` is named `to`. */
export function relabel(fight: Fight, from: string, to: string): Pick<WrittenFight, "hidden" | "state"> {
  const theirs = [...fight.fighters, ...fight.departed].filter(({ sheet }) => sameName(sheet.name, from));
  const labels = new Map(theirs.map(({ name, sheet }) => [fold(name), to + name.slice(sheet.name.length)]));
  const renamed = (label: string): string => labels.get(fold(label)) ?? (sameName(label, from) ? to : label);
  const rekeyed = <V>(table?: Record<string, V>): Record<string, V> | undefined =>
    table && Object.fromEntries(Object.entries(table).map(([label, value]) => [renamed(label), value]));
  const { state } = fight;
  return {
    hidden: fight.block.value?.hidden?.map(renamed),
    state: state && {
      ...state,
      turn: state.turn && renamed(state.turn),
      order: state.order?.map(renamed),
      copies: rekeyed(state.copies),
      combatants: rekeyed(state.combatants),
    },
  };
}
