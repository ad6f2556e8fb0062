import { numeral } from "../../markdown/line";
import { sum } from "../../text/values";
import type { ShownDie } from "../transactions/transaction";
import type { DiceCup, Throw } from "./dice-cup";
import { combine, type Formula, type Notation, readDigits, sizesOf } from "./notation";

export interface RolledDice extends Throw {
  total: number;
  dice: ShownDie[];
  /** The sum with each group of dice added up, such as "7 + 1". */
  working: string;
}

export const shownDie = (face: number, sides: number): ShownDie => ({ face, look: sides === 6 ? "plain" : "numbered" });

export function rollDice(cup: DiceCup, { formula }: Notation): RolledDice {
  const sizes = sizesOf(formula);
  const thrown = cup.throw(sizes.length, sizes);
  const dice = thrown.faces.map((face, i) => shownDie(face, sizes[i] ?? 0));
  const left = [...dice];

  function valueOf(part: Exclude<Formula, { left: Formula }>): number {
    if (part.kind === "number") return part.value;
    if (part.kind === "digits") return readDigits(left.splice(0, part.sides.length).map(({ face }) => face));
    const ranked = left.splice(0, part.count).sort((a, b) => (a.face - b.face) * (part.keeps === "lowest" ? 1 : -1));
    // Only a die with pips has a look for being dropped.
    for (const die of ranked.splice(part.kept)) if (die.look === "plain") die.look = "dropped";
    return sum(ranked.map(({ face }) => face));
  }

  function work(part: Formula, bracketed = false): { total: number; working: string } {
    if (!("left" in part)) {
      const total = valueOf(part);
      return { total, working: numeral(total) };
    }
    const first = work(part.left, part.kind === "×");
    const second = work(part.right, part.kind !== "+");
    const working = `${first.working} ${part.kind} ${second.working}`;
    return {
      total: combine(part.kind, first.total, second.total),
      working: bracketed && part.kind !== "×" ? `(${working})` : working,
    };
  }

  return { ...thrown, dice, ...work(formula) };
}
