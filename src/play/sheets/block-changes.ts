import { type Block, noteName, titleOf, type ValueOf } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { VaultReader } from "../../index/vault-reader";
import { merge, type Patch } from "../../text/values";

/** New values for blocks. Reading through it sees the changes so far. */
export class BlockChanges extends VaultReader {
  readonly values = new Map<Block, object>();

  override read<B extends Block>(block: B): ValueOf<B> {
    return (this.values.get(block) as ValueOf<B> | undefined) ?? super.read(block);
  }

  /** What was in the vault and has left it can neither roll nor be changed. */
  override current<B extends Block>(block: B): B {
    const latest = this.find(block);
    if (!latest && block.serial) throw new Refusal(`${titleOf(block)} is no longer in ${noteName(block.path)}.`);
    return latest ?? block;
  }

  change<B extends Block>(block: B, patch: Patch<ValueOf<B>>): void {
    const current = this.current(block);
    this.replace(current, merge(this.read(current), patch));
  }

  replace<B extends Block>(block: B, value: ValueOf<B>): void {
    this.values.set(this.current(block), value);
    this.memo.clear();
  }
}
