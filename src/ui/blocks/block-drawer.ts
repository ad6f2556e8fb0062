import type { VNode } from "preact";
import { type Block, blockOf } from "../../index/block";
import { type Kind, languageOf } from "../../index/languages";
import { keys, type VaultIndex } from "../../index/vault-index";
import type { Files } from "../../index/vault-reader";
import { cleanSource, sameSource } from "../../markdown/fence";
import type { Game } from "../../play/game";
import { blockWording, inlineWording } from "../../play/rolls/occurrences";
import type { Indexer } from "../../vault/indexer";
import { inlineView } from "../rolls/inline-roll";
import type { Surroundings } from "../rolls/placement";
import { suffixOf, type Twin, type Twins } from "../rolls/twins";
import { Mount } from "../view/mount";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";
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
    const path = this.files.currentPath(sourcePath);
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
    const twin =
      kind === "roll" ? this.twins.add(element, path, blockWording(languageOf(drawn), text), around) : undefined;
    const takeDown = this.mount(element, path, twin, (view) => {
      // By its name first, since Obsidian hands an element from one twin to another. Once that is gone, by its serial.
      const namesake = view.vault.find({ ...drawn, path: view.path, serial: undefined });
      const named = namesake && twin ? this.ownCopy(namesake, twin) : namesake;
      drawn = { ...drawn, path: view.path, serial: named?.serial ?? drawn.serial };
      const latest = named ?? view.vault.current(drawn);
      return blockView(view, latest === outdated ? drawn : latest, { lazy, suffix: twin && suffixOf(twin) });
    });
    if (kind === "char") this.sheets.add(element);
    return () => {
      this.sheets.delete(element);
      takeDown();
    };
  }

  drawInline(element: HTMLElement, code: string, sourcePath: string, around: Surroundings = {}): () => void {
    const path = this.files.currentPath(sourcePath);
    const twin = this.twins.add(element, path, inlineWording(code), around);
    return this.mount(element, path, twin, (view) => inlineView(view, twin, this.twins));
  }

  /** Of a note's identical roll blocks, the one that is written where the twin is drawn. */
  private ownCopy(block: Block, twin: Twin): Block {
    const copies = this.vaultIndex.contentsByPath
      .get(block.path)
      ?.blocks.filter((other) => languageOf(other) === languageOf(block) && sameSource(other.source, block.source));
    return copies?.[this.twins.ordinalOf(twin)] ?? block;
  }

  private mount(
    element: HTMLElement,
    path: string,
    twin: Twin | undefined,
    content: (view: ViewContext) => VNode | null,
  ): () => void {
    const mount = new Mount(this.services, element, path, content);
    if (twin) twin.redraw = () => mount.draw();
    return () => {
      if (twin) this.twins.remove(twin);
      mount.remove();
    };
  }
}
