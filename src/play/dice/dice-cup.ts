import { Refusal } from "../../index/refusal";
import { count } from "../../markdown/line";
import { type Die, realDie } from "./dice";

export interface Throw {
  faces: number[];
  /** How the log introduces them. */
  called: "dice" | "table dice";
}

interface TypedFace {
  text: string;
  /** 1 after a plus sign, −1 after a minus sign, and otherwise 0. */
  sign: number;
}

/** Typed faces that are being dealt out. */
interface Hand {
  left: TypedFace[];
  dealt: number;
  /** How many were asked for after they ran out. */
  short: number;
}

/** A sign straight after a digit only separates, as in `5-2-3`. */
const facesIn = (typed: string): TypedFace[] =>
  [...typed.replace(/^([+−–-])\s+/, "$1").matchAll(/(?:(?:^|[\s,;/])([+−–-]))?([^\s,;/+−–-]+)/g)].map(
    ([, sign, text = ""]) => ({ text, sign: !sign ? 0 : sign === "+" ? 1 : -1 }),
  );

/** Where one action's dice come from: the faces that the referee typed, or else chance. */
export class DiceCup {
  private hand?: Hand;

  constructor(
    readonly die: Die = realDie,
    /** Faces rolled by hand, as typed. Emptied once they are used. */
    public typed = "",
  ) {}

  /** Deals the typed faces, in order, to all the throws that `work` makes. They must come out even, unless it makes none. */
  share<T>(work: () => T): T {
    const typed = this.typed.trim();
    if (!typed || this.hand) return work();
    const hand = (this.hand = { left: facesIn(typed), dealt: 0, short: 0 });
    this.typed = "";
    try {
      const result = work();
      const [wanted, given] = [hand.dealt + hand.short, hand.dealt + hand.left.length];
      if (wanted === 0) this.typed = typed;
      else if (wanted !== given)
        throw new Refusal(`This roll takes ${count(wanted, "die", "dice")}, and Table dice has ${given}.`);
      return result;
    } finally {
      this.hand = undefined;
    }
  }

  /** `sides` may give each die a size of its own. */
  throw(dice: number, sides: number | number[] = 6): Throw {
    const sizes = Array.isArray(sides) ? sides : new Array<number>(dice).fill(sides);
    return this.throwSizes(sizes, (typed) => typed);
  }

  /** Pairs of six-sided dice, each a positive and then a negative. Typed signs say which is which. */
  throwPairs(pairs: number): Throw {
    return this.throwSizes(new Array<number>(pairs * 2).fill(6), (typed) =>
      typed.map((face, i) => {
        const first = i % 2 === 0;
        const other = typed[first ? i + 1 : i - 1] ?? face;
        if (face.sign !== 0 && face.sign === other.sign)
          throw new Refusal("Each pair of table dice has one positive die and one negative, as in “+4 -1”.");
        return (first ? face.sign < other.sign : face.sign > other.sign) ? other : face;
      }),
    );
  }

  /** While sharing: takes what is left as totals, if there are just so many and each is one that `fits`. */
  totals(wanted: number, fits: (total: number, index: number) => boolean): number[] | undefined {
    const { hand } = this;
    if (hand?.left.length !== wanted) return undefined;
    const totals = hand.left.map(({ text, sign }) => Number(text) * (sign || 1));
    if (!totals.every((total, i) => Number.isInteger(total) && fits(total, i))) return undefined;
    hand.dealt += hand.left.splice(0).length;
    return totals;
  }

  private throwSizes(sizes: number[], arrange: (typed: TypedFace[]) => TypedFace[]): Throw {
    return this.share(() => {
      if (!this.hand) return { faces: sizes.map((size) => this.die(size)), called: "dice" };
      const faces = arrange(deal(this.hand, sizes)).map(({ text }, i) => faceOf(text, sizes[i] ?? 6));
      return { faces, called: "table dice" };
    });
  }
}

/** Makes one face of a tens die and a units die, such as `70 3`. `00 0` is 100. */
function joinPercentile(faces: TypedFace[], at: number): void {
  const pair = faces.slice(at, at + 2).map(({ text }) => text);
  const [tens, units] = [/^\d0$/, /^\d$/].map((die) => pair.find((text) => die.test(text)));
  if (tens && units) faces.splice(at, 2, { text: `${tens[0]}${units}`, sign: 0 });
}

function deal(hand: Hand, sizes: number[]): TypedFace[] {
  const next = hand.left[0]?.text ?? "";
  const alone = hand.dealt === 0 && hand.left.length === 1;
  const runTogether = /^\d\d+$/.test(next) && sizes.every((size) => size <= 9);
  if (runTogether && (alone || next.length === sizes.length))
    hand.left = [...[...next].map((text) => ({ text, sign: 0 })), ...hand.left.slice(1)];
  sizes.forEach((size, i) => {
    if (size === 100 && hand.left.length > sizes.length) joinPercentile(hand.left, i);
  });
  const dealt = hand.left.splice(0, sizes.length);
  hand.dealt += dealt.length;
  hand.short += sizes.length - dealt.length;
  // The roll goes on with stand-ins, so that its refusal can say how many dice it takes in all.
  return sizes.map((_, i) => dealt[i] ?? { text: "1", sign: 0 });
}

function faceOf(text: string, sides: number): number {
  // A ten-sided die shows its 10 as 0, and percentile dice their 100 as 00.
  const face = /^0+$/.test(text) && sides === 10 ** text.length ? sides : Number(text);
  if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
  throw new Refusal(`Table dice must be faces from 1 to ${sides}, with spaces between them.`);
}
