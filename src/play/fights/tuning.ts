/** Changes to a fight that are made from its forecast. They are prep, so none is logged. */
import { Refusal } from "../../index/refusal";
import type { VaultReader } from "../../index/vault-reader";
import { bold, line } from "../../markdown/line";
import { parseLink } from "../../markdown/links";
import { type Count, MAX_COMBATANTS, TOO_MANY } from "../../schema/blocks/counts";
import type { ForecastSettings, Tactic } from "../../schema/blocks/fight-block";
import { findName, quote } from "../../text/names";
import type { Transaction } from "../transactions/transaction";
import type { FightRef } from "./contract";
import { entrantsFor } from "./entrants";
import { withCount } from "./entry-counts";
import { fightAsItIs } from "./fight";

/** An entry under `foes` that fights as copies. */
export interface CountedFoe {
  index: number;
  name: string;
  /** As the entry has it, without the count. */
  reference: string;
  count: Count;
}

export function countedFoes(vault: VaultReader, { game, block }: FightRef): CountedFoe[] {
  return (vault.read(vault.current(block)).foes ?? []).flatMap((entry, index) =>
    entrantsFor({ vault, path: block.path }, game, "foes", entry).flatMap(({ copy, name, reference, count, dice }) =>
      copy ? { index, name, reference, count: dice ?? count ?? 1 } : [],
    ),
  );
}

/** A count that is dice keeps its dice, and what is added to them changes. */
function stepped(count: Count, by: number): Count {
  if (typeof count === "number") return Math.max(1, count + by);
  const [dice = "", added = "0"] = count.replace("−", "-").split(/(?=[+-])/);
  const now = Number(added) + by;
  return now === 0 ? dice : `${dice}${now > 0 ? "+" : ""}${now}`;
}

export function stepCount(transaction: Transaction, fight: FightRef, { index, name }: CountedFoe, by: number): void {
  const { game, block } = fight;
  const foe = countedFoes(transaction, fight).find((each) => each.index === index && each.name === name);
  if (!foe) throw new Refusal(`The foes have changed, and ${quote(name)} is no longer in that place.`);
  const { rows, waiting } = fightAsItIs(transaction, game, block);
  if (rows.length + waiting.length + by > MAX_COMBATANTS) throw new Refusal(TOO_MANY);
  const count = stepped(foe.count, by);
  const foes = (transaction.read(transaction.current(block)).foes ?? []).map((entry, i) => {
    if (i !== index) return entry;
    // One alone needs no number, unless it is a link, which would then mean the foe's own sheet.
    if (count !== 1 || parseLink(foe.reference)) return withCount(entry, count, foe.reference);
    return typeof entry === "string" ? foe.reference : { ...entry, name: foe.reference };
  });
  transaction.change(block, { foes });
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
