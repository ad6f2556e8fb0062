/** Rolls that belong to neither game: summed dice, and picks from a list or table. */
import { bold, count, line, numeral, term } from "../markdown/line";
import { parseLink, quote } from "../markdown/names";
import { rowsIn } from "../markdown/pick-table";
import { sum } from "../markdown/plain";
import { noteName } from "./block";
import { MAX_DICE } from "./dice";
import { Refusal } from "./refusal";
import { deadLink } from "./resolve";
import type { Roll, ShownDie } from "./roll";
import type { InlineReader } from "./tables/nested";
import type { Scope } from "./world";

const MAX_SIDES = 1000;
const NOTATION = /^(\d*d\d+(?: ?[+\-−–] ?(?:\d*d\d+|\d{1,9}))*)( (?:vs\.?|versus)\b.*)?$/i;

export const tooManyDice = (): Refusal => new Refusal(`That is past the limit of ${MAX_DICE} dice.`);

const shown = (face: number, sides?: number): ShownDie => ({ face, look: sides === 6 ? "plain" : "numbered" });

export function plainDice(text: string): Roll | undefined {
  const [, notation, versus] = NOTATION.exec(text) ?? [];
  if (!notation) return undefined;
  const parts = [...notation.matchAll(/([+\-−–]?) ?(?:(\d*)d)?(\d+)/gi)].map(([, sign, dice, size]) => ({
    sign: sign && sign !== "+" ? -1 : 1,
    dice: dice === undefined ? undefined : Number(dice || 1),
    size: Number(size),
  }));
  if (versus) {
    const pool = count(parts[0]?.dice ?? 1, "die", "dice");
    const instead = pool + term(sum(parts.map((part) => (part.dice ? 0 : part.sign * part.size)))).replace(" + 0", "");
    const offers = [{ label: `Change to ${instead}`, text: instead }];
    throw new Refusal(`Plain dice are summed, and take no “vs”. For a RORPS check, write ${quote(pool)}.`, {
      about: notation,
      offers,
    });
  }
  if (sum(parts.map((part) => part.dice ?? 0)) > MAX_DICE) throw tooManyDice();
  if (parts.some(({ dice, size }) => dice !== undefined && (dice < 1 || size < 2 || size > MAX_SIDES)))
    throw new Refusal(`Roll at least one die, of 2 to ${MAX_SIDES} sides.`);
  return {
    title: notation,
    chance: null,
    perform(step) {
      const sizes = parts.flatMap(({ dice: number = 0, size }) => new Array<number>(number).fill(size));
      const { faces, called } = step.dice.throw(sizes.length, sizes);
      const left = [...faces];
      const values = parts.map(({ sign, dice: number, size }) => sign * (number ? sum(left.splice(0, number)) : size));
      const total = sum(values);
      const working = values.length > 1 ? `${values.map((value, i) => (i ? term(value) : value)).join("")} = ` : "";

      step.show({
        line: line`Rolled ${notation}: ${called} ${faces.join(", ")} → ${working}${bold(numeral(total))}`,
        dice: faces.map((face, i) => shown(face, sizes[i])),
        total,
        success: null,
      });
    },
  };
}

export function tablePick(scope: Scope, text: string, _inline?: InlineReader): Roll | undefined {
  const link = parseLink(text);
  if (!link) return undefined;
  const target = ({ world, path }: Scope): string => {
    const found = world.linkTarget(link.path, path);
    if (found) return found;
    world.requireIndex(text);
    throw deadLink(scope, text, link);
  };
  const title = link.part.replace(/^\^/, "") || noteName(target(scope));
  target(scope);
  return {
    title,
    chance: null,
    perform(step) {
      const path = target({ ...scope, world: step });
      const rows = rowsIn(step.note(path), link.part);
      if (!rows)
        throw new Refusal(`${noteName(path)} has no heading or block ${quote(link.part)}.`, { elsewhere: path });
      const size = sum(rows.map((row) => row.weight));
      if (size === 0) throw new Refusal(`${quote(title)} has no list or table to pick from.`, { elsewhere: path });
      if (size > 1e6) throw new Refusal("A table's ranges are past the limit of 1,000,000.", { elsewhere: path });
      // Ranges need not start at 1 or run on without gaps, and the log gives the number that the table prints.
      const numbers = rows.flatMap((row) =>
        Array.from({ length: row.weight }, (_, i) => ({ number: row.low + i, row })),
      );
      const highest = numbers.reduce((most, { number }) => Math.max(most, number), 0);
      const { faces, called } = step.dice.throw(1, step.dice.typed.trim() ? highest : size);
      const face = sum(faces);
      const picked = called === "dice" ? numbers[face - 1] : numbers.find(({ number }) => number === face);
      if (!picked) throw new Refusal(`${quote(title)} has no row for ${face}.`);
      const { number: total, row } = picked;
      step.show({
        line: line`${title}: ${called} ${total} of ${highest} → ${bold(row.text)}`,
        dice: [shown(total, highest)],
        total,
        success: null,
      });
    },
  };
}
