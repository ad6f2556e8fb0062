/** What Rename character does to a fight: labels change, and everyone keeps their id, wounds and hiding. */
import { type Block, type FightBlock, firstWordOf } from "../../index/block";
import { optional } from "../../index/refusal";
import type { VaultReader } from "../../index/vault-reader";
import type { FightState, WrittenFight } from "../../schema/blocks/fight-block";
import { findName, sameName } from "../../text/names";
import { merge } from "../../text/values";
import { gameOf } from "../game";
import type { Transaction } from "../transactions/transaction";
import { type Fight, isStalled } from "./contract";
import { nameIn } from "./entrants";
import { caughtUp, fightAsItIs } from "./fight";
import { listHiding, namingNobody } from "./hiding";
import { Labeller, rekeyed, unnumbered, withLabels } from "./labels";
import { labelsIn } from "./roster";

export interface Renaming {
  sheet: Block;
  formerNames: string[];
  name: string;
}

/** The new label of each who fights under the old name, on that sheet or as a copy of it. */
function newLabels({ rows, waiting, departed }: Fight, state: FightState, renaming: Renaming): Map<string, string> {
  const others = [...rows, ...waiting, ...departed].flatMap((row) =>
    isStalled(row) || row.sheetSerial === renaming.sheet.serial ? [] : row.name,
  );
  const renamed = Object.entries(state.combatants ?? {}).flatMap(([label, { sheet, copyOf }]) => {
    const former = !others.includes(label) && findName(renaming.formerNames, sheet ?? copyOf ?? "");
    return former ? { label, number: sameName(label, former) ? undefined : label.slice(unnumbered(label).length) } : [];
  });
  const labeller = new Labeller(labelsIn(state).filter((label) => !renamed.some((each) => each.label === label)));
  const { name } = renaming;
  return new Map(
    renamed.map(({ label, number }) => [
      label,
      number ? labeller.numbered(name, Number(number)) : labeller.plain(name),
    ]),
  );
}

/** Call it before the references are rewritten. */
export function relabel(transaction: Transaction, fight: Fight, renaming: Renaming): void {
  const { formerNames, name } = renaming;
  const written = caughtUp(fight, transaction.read(fight.block));
  const { forecast, state } = written;
  const respelled = (old: string): string => (findName(formerNames, old) ? name : old);
  const labels = state ? newLabels(fight, state, renaming) : new Map<string, string>();
  const hidden = written.hidden?.map((entry) => {
    if (findName([...formerNames, ...formerNames.map(firstWordOf)], nameIn(entry))) return name;
    return labels.get(entry) ?? (state ? entry : entry.replace(/^.*(?= \d+$)/, respelled));
  });
  const relabelled = state && withLabels(state, (label) => labels.get(label) ?? label);
  const entries = [...labels.values()].map(
    (label) => [label, relabelled?.combatants?.[label]?.sheet ? { sheet: name } : { copyOf: name }] as const,
  );
  const hiddenList = hidden && [...new Set(hidden)];
  const counts = rekeyed(state?.counts, (key) => key.replace(/^.*(?= x)/, respelled));
  transaction.replace<FightBlock>(fight.block, {
    ...written,
    hidden: hiddenList,
    forecast: forecast?.tactics ? { ...forecast, tactics: rekeyed(forecast.tactics, respelled) } : forecast,
    state:
      relabelled &&
      merge<FightState>({ ...relabelled, counts }, { hiddenList, combatants: Object.fromEntries(entries) }),
  } satisfies WrittenFight);
}

/** Until a fight starts it has only its list, where the new name may be a namesake's too. `after` has the rename. */
export function keepHiding(transaction: Transaction, { block, state, hiding }: Fight, after: VaultReader): void {
  const list = block.value?.hidden;
  if (state || !list || namingNobody(hiding, list).length > 0) return;
  const now = optional(() => fightAsItIs(after, gameOf(block), block).hiding);
  if (now?.length !== hiding.length) return;
  const everyone = now.map((who, i) => ({ ...who, hidden: hiding[i]?.hidden ?? true }));
  const { hidden = [] } = transaction.read(block);
  const stale = namingNobody(everyone, hidden);
  const kept = hidden.filter((entry) => !stale.includes(entry));
  transaction.change(block, { hidden: listHiding(everyone, kept) });
}
