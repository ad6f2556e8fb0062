/** Changes to a fight that are made from its forecast. They are prep, so none is logged. */
import { Refusal } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { bold, line } from "../../markdown/line";
import { parseLink } from "../../markdown/links";
import { type Count, MAX_COMBATANTS, TOO_MANY } from "../../schema/blocks/counts";
import type { ForecastSettings, Tactic } from "../../schema/blocks/fight-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import { findName, quote } from "../../text/names";
import { mostOf, parseDice } from "../dice/notation";
import type { GameSheets } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import type { FightRef } from "./contract";
import { keepingHidden } from "./edited-lists";
import { entrantsFor } from "./entrants";
import { fightAsItIs } from "./fight";

/** A name, a link or a sheet that is written in place. */
export type Entry = string | WrittenSheet;

/** An entry of a list of foes, as the fight reads it. */
export interface CountedFoe {
  index: number;
  copy: boolean;
  name: string;
  /** As the entry has it, without the count. */
  reference: string;
  count: Count;
}

export const countedFoes = (scope: Scope, game: GameSheets, entries: Entry[] = []): CountedFoe[] =>
  entries.flatMap((entry, index) =>
    entrantsFor(scope, game, "foes", entry).map(({ copy, name, reference, count, dice }) => ({
      index,
      copy,
      name,
      reference,
      count: dice ?? count ?? 1,
    })),
  );

export function withCount(entry: Entry, { reference }: CountedFoe, count: Count): Entry {
  const name = `${reference} x${count}`;
  return typeof entry === "string" ? name : { ...entry, name };
}

/** A count that is dice keeps its dice, and what is added to them changes. */
export function stepped(count: Count, by: number): Count {
  if (typeof count === "number") return Math.max(1, count + by);
  const [dice = "", added = "0"] = count.replace("−", "-").split(/(?=[+-])/);
  const now = Number(added) + by;
  return now === 0 ? dice : `${dice}${now > 0 ? "+" : ""}${now}`;
}

/** Whether one fewer could still be somebody. */
export function canLower({ count }: CountedFoe): boolean {
  const dice = typeof count === "string" ? parseDice(count) : undefined;
  return (dice ? mostOf(dice) : Number(count)) > 1;
}

export function stepCount(transaction: Transaction, fight: FightRef, { index, name }: CountedFoe, by: number): void {
  const { game, block } = fight;
  const scope = { vault: transaction, path: block.path };
  const before = transaction.read(transaction.current(block));
  const { foes: entries = [] } = before;
  const foe = countedFoes(scope, game, entries)[index];
  if (foe?.name !== name || !foe.copy)
    throw new Refusal(`The foes have changed, and ${quote(name)} is no longer in that place.`);
  if (by < 0 && !canLower(foe)) return;
  const { rows, waiting } = fightAsItIs(transaction, game, block);
  if (rows.length + waiting.length + by > MAX_COMBATANTS) throw new Refusal(TOO_MANY);
  const count = stepped(foe.count, by);
  const foes = entries.map((entry, i) => {
    if (i !== index) return entry;
    // One alone needs no number, unless it is a link, which would then mean the foe's own sheet.
    if (count !== 1 || parseLink(foe.reference)) return withCount(entry, foe, count);
    return typeof entry === "string" ? foe.reference : { ...entry, name: foe.reference };
  });
  transaction.change(block, { foes, hidden: keepingHidden(scope, game, before, { ...before, foes }).hidden });
  const [mistake] = fightAsItIs(transaction, game, block).mistakes;
  if (mistake) throw mistake;
  transaction.remark(line`${bold(name)} × ${count}`);
}

export function setTactic(transaction: Transaction, { block }: FightRef, kind: string, tactic: Tactic): void {
  const named = Object.keys(transaction.read(transaction.current(block)).forecast?.tactics ?? {});
  transaction.change(block, { forecast: { tactics: { [findName(named, kind) ?? kind]: tactic } } });
  transaction.remark(line`The choice for ${bold(kind)} is kept in the block`);
}

export function setAssumed(transaction: Transaction, { block }: FightRef, settings: ForecastSettings): void {
  transaction.change(block, { forecast: settings });
  transaction.remark(line`The forecast's setting is kept in the block`);
}
