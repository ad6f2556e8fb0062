import { type Block, blockOf } from "../../index/block";
import { type Kind, languageOf } from "../../index/languages";
import type { Place } from "../../index/places";
import { keys, type VaultIndex } from "../../index/vault-index";
import type { Files } from "../../index/vault-reader";
import { cleanSource, sameSource } from "../../markdown/fence";
import type { Game } from "../../play/game";
import { blockWording, inlineWording } from "../../play/rolls/occurrences";
import type { Indexer } from "../../vault/indexer";
import { inlineView } from "../rolls/inline-roll";
import type { Surroundings } from "../rolls/placement";
import { suffixOf } from "../rolls/twin-ids";
import type { Twin, Twins } from "../rolls/twins";
import { Mount } from "../view/mount";
import type { Services } from "../view/services";
import { blockView } from "./block-view";

/** With fewer sheets than this drawn, skipping layout saves too little to be worth guessing heights. */
const MANY_SHEETS = 4;

/** A fenced block as Obsidian hands it over. */
interface Fenced {
  game: Game;
  kind: Kind;
  source: string;
  sourcePath: string;
}

/** Draws blocks and inline rolls in the elements that Obsidian gives. Each method returns how to take one down. */
export class BlockDrawer {
  private sheets = new Set<HTMLElement>();

  constructor(
    private services: Services,
    private vaultIndex: VaultIndex,
    private indexer: Pick<Indexer, "isAhead">,
    private files: Files,
    private twins: Twins,
  ) {}

  drawBlock(element: HTMLElement, { game, kind, source, sourcePath }: Fenced, around: Surroundings = {}): () => void {
    const place = this.placeOf(sourcePath);
    const { path } = place;
    const text = cleanSource(source);
    const read = this.vaultIndex.contentsByPath
      .get(path)
      ?.blocks.find((block) => block.source === text && block.kind === kind && block.game === game);
    let drawn = read ?? blockOf(game, kind, path, text);
    // The index is ahead of a block drawn from disk while there is unsaved typing, and behind it after an outside change.
    const [indexed] = this.vaultIndex.lookUp(keys.id(drawn));
    const outdated =
      indexed && !sameSource(indexed.source, drawn.source) && !this.indexer.isAhead(path) ? indexed : undefined;
    const lazy = kind === "char" && this.sheets.size >= MANY_SHEETS;
    const addTwin = (): Twin =>
      this.twins.add(element, place, blockWording(languageOf(drawn), text), around, () => mount.draw());
    // A roll block keeps its result apart from twins that come later. Other blocks need a place only once they have one.
    let twin = kind === "roll" ? addTwin() : undefined;
    const mount = new Mount(this.services, element, place, (view) => {
      // By its name first, since Obsidian hands an element from one twin to another. Once that is gone, by its serial.
      const namesake = view.vault.find({ ...drawn, path: view.path, serial: undefined });
      const copies = namesake ? this.copiesOf(namesake) : [];
      if (copies.length > 1) twin ??= addTwin();
      const named = (twin && copies[twin.ordinal]) ?? namesake;
      drawn = { ...drawn, path: view.path, serial: named?.serial ?? drawn.serial };
      const latest = named ?? view.vault.current(drawn);
      const suffix = twin && kind === "roll" ? suffixOf(twin) : "";
      return blockView(view, latest === outdated ? drawn : latest, { lazy, suffix });
    });
    if (kind === "char") this.sheets.add(element);
    return () => {
      this.sheets.delete(element);
      this.takeDown(mount, twin);
    };
  }

  drawInline(element: HTMLElement, code: string, sourcePath: string, around: Surroundings = {}): () => void {
    const place = this.placeOf(sourcePath);
    const twin: Twin = this.twins.add(element, place, inlineWording(code), around, () => mount.draw());
    const mount = new Mount(this.services, element, place, (view) => inlineView(view, twin, this.twins));
    return () => this.takeDown(mount, twin);
  }

  private placeOf(sourcePath: string): Place {
    return this.vaultIndex.places.at(this.files.currentPath(sourcePath));
  }

  /** The blocks of its note that are identical to one, in order. Empty if it has no twin. */
  private copiesOf(block: Block): Block[] {
    if (this.vaultIndex.lookUp(keys.id(block)).length < 2) return [];
    const { blocks = [] } = this.vaultIndex.contentsByPath.get(block.path) ?? {};
    return blocks.filter((other) => languageOf(other) === languageOf(block) && sameSource(other.source, block.source));
  }

  private takeDown(mount: Mount, twin?: Twin): void {
    if (twin) this.twins.remove(twin);
    mount.remove();
  }
}
