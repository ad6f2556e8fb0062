/** A label is what one combatant is called in a fight: a name, with a number where there are several. */
import type { FightState, Marks, Round } from "../../schema/blocks/fight-block";
import { fold, sameName } from "../../text/names";

export const unnumbered = (label: string): string => label.replace(/ \d+$/, "");

export const isLabelFor = (label: string, name: string): boolean =>
  sameName(label, name) || sameName(unnumbered(label), name);

/** Hands out labels, none of them twice. */
export class Labeller {
  private taken: Set<string>;
  /** Where to go on counting from, for each name. */
  private reached = new Map<string, number>();

  constructor(inUse: string[] = []) {
    this.taken = new Set(inUse.map(fold));
  }

  /** The name itself if it is free, and otherwise a number from 2. */
  plain(name: string): string {
    return this.claim(name) ? name : this.numbered(name, 2);
  }

  numbered(name: string, first = 1): string {
    const key = `${first} ${fold(name)}`;
    let number = this.reached.get(key) ?? first;
    while (!this.claim(`${name} ${number}`)) number++;
    this.reached.set(key, number);
    return `${name} ${number}`;
  }

  /** Takes a label, and says whether it was free. */
  claim(label: string): boolean {
    return this.taken.size < this.taken.add(fold(label)).size;
  }
}

export const rekeyed = <V>(table: Record<string, V> | undefined, renamed: (key: string) => string): typeof table =>
  table && Object.fromEntries(Object.entries(table).map(([key, value]) => [renamed(key), value]));

/** The same state, with every label in it replaced. */
export function withLabels(state: FightState, renamed: (label: string) => string): FightState {
  const maybe = (label?: string): string | undefined => label && renamed(label);
  const inMarks = ([label, marks]: [string, Marks]): [string, Marks] => [
    renamed(label),
    { ...marks, ...(marks.target && { target: renamed(marks.target) }), ...(marks.hit && { hit: renamed(marks.hit) }) },
  ];
  const inRound = ({ round, turn, order, combatants }: Round): Round => ({
    round,
    ...(turn && { turn: renamed(turn) }),
    ...(order && { order: [...new Set(order.map(renamed))] }),
    ...(combatants && { combatants: Object.fromEntries(Object.entries(combatants).map(inMarks)) }),
  });
  return {
    ...state,
    ...inRound(state),
    next: maybe(state.next),
    copies: rekeyed(state.copies, renamed),
    otherRounds: state.otherRounds?.map(inRound),
  };
}
