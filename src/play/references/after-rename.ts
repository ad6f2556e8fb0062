import { type Block, type BlockOf, noteName } from "../../index/block";
import type { Kind, Of } from "../../index/languages";
import { type Files, VaultReader } from "../../index/vault-reader";
import type { Move } from "../transactions/transaction";

/** Links as they will lead once a note is renamed. One that the new title might capture counts as dead. */
function filesAfter(files: Files, { from, to }: Move): Files {
  const bare = (path: string): string => `/${path.replace(/^\/|\.md$/g, "").toLowerCase()}`;
  const linkTarget = (linkPath: string, fromPath: string): string | undefined => {
    const before = files.linkTarget(linkPath, fromPath);
    const unmoved = before === from ? undefined : before;
    if (!bare(to).endsWith(bare(linkPath))) return unmoved;
    if (unmoved === undefined || bare(linkPath) === bare(to)) return to;
    return bare(linkPath) === bare(unmoved) ? unmoved : undefined;
  };
  return {
    linkTarget,
    currentPath: (path) => files.currentPath(path),
    linkText: (path, fromPath) =>
      linkTarget(noteName(path), fromPath) === path ? noteName(path) : path.replace(/\.md$/, ""),
  };
}

/** The vault as it will be once a block has a new name, and perhaps its note a new title. */
export class AfterRename extends VaultReader {
  private later = new Map<Block, Block>();

  constructor(
    vault: VaultReader,
    renamed: Block,
    name: string,
    private move?: Move,
  ) {
    super(vault.vaultIndex, move ? filesAfter(vault.files, move) : vault.files);
    for (const block of vault.vaultIndex.contentsByPath.get(renamed.path)?.blocks ?? [])
      this.later.set(block, { ...block, path: this.pathAfter(block.path), ...(block === renamed && { name }) });
  }

  pathAfter(path: string): string {
    return path === this.move?.from ? this.move.to : path;
  }

  override lookUp<K extends Kind = Kind>(key: Of<K>): readonly BlockOf<K>[] {
    return this.remember(key, () => [
      ...super.lookUp(key).filter((block) => !this.later.has(block)),
      ...[...this.later.values()].filter((block) => this.vaultIndex.keysOf(block).includes(key)),
    ]) as BlockOf<K>[];
  }
}
