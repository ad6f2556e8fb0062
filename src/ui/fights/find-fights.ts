import { blockId, type FightBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";

export const allFights = (vault: VaultReader): FightBlock[] =>
  vault.vaultIndex.games.flatMap((game) => vault.lookUp(keys.all(languageOf({ game, kind: "encounter" }))));

/** `first` comes first, if it is among them. */
export function runningFights(vault: VaultReader, first?: FightBlock): FightBlock[] {
  const isFirst = (block: FightBlock): number => Number(first !== undefined && blockId(block) === blockId(first));
  return allFights(vault)
    .filter((block) => block.value?.state)
    .sort((a, b) => isFirst(b) - isFirst(a));
}
