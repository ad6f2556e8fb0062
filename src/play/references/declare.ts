import { keyOf, type Meaning } from "../../index/meanings";
import { keys } from "../../index/vault-index";
import type { Transaction } from "../transactions/transaction";

/** Has a reference in a note take a meaning with this step. Undo puts back what it meant before, or that it had none. */
export function declare({ vaultIndex, memory }: Transaction, path: string, meaning: Meaning): void {
  const [known, key] = [vaultIndex.meanings.in(path), keyOf(meaning.reference)];
  const set = (next?: Meaning) => (): void => {
    if (next) known.set(key, next);
    else known.delete(key);
    vaultIndex.changes.mark(keys.meanings);
  };
  memory.push({ make: set(meaning), unmake: set(known.get(key)) });
}
