import {
  type App,
  type Editor,
  type HoverParent,
  MarkdownView,
  type Modal,
  type Plugin,
  type WorkspaceLeaf,
} from "obsidian";
import type { VNode } from "preact";
import { type Block, blockId, blockOf, type FightBlock } from "../index/block";
import { type GameSyntax, type Kind, languageOf } from "../index/languages";
import { keys, VaultIndex } from "../index/vault-index";
import type { Scope, VaultReader } from "../index/vault-reader";
import { cleanSource, sameSource } from "../markdown/fence";
import type { Game } from "../play/game";
import { blockWording } from "../play/rolls/occurrences";
import { splitPrefix } from "../play/rolls/phrase";
import { type Api, parseLanguage } from "../play/script-api";
import { completeBlock, completePhrase, type Completion, MOST_SUGGESTIONS } from "../play/suggestions/suggest";
import type { KnownTable } from "../play/tables/known-tables";
import { blockView } from "../ui/blocks/block-view";
import type { GameViews } from "../ui/blocks/game-views";
import { Audience } from "../ui/players/audience";
import { PlayerView } from "../ui/players/player-view";
import { openBuilder } from "../ui/prep/builder";
import { openGenerator } from "../ui/prep/generator";
import { insertExample } from "../ui/prep/insert";
import type { DrawInline } from "../ui/rolls/inline-extension";
import { drawInline } from "../ui/rolls/inline-roll";
import { ACTIVE_NOTE, Sidebar } from "../ui/sidebar/sidebar";
import { Announcer } from "../ui/notices/result-notices";
import { Dispatcher } from "../ui/view/dispatcher";
import { FocusKeeper } from "../ui/view/focus";
import { PLAYER_VIEW, SIDEBAR } from "../ui/view/ids";
import { Mount, SETTINGS } from "../ui/view/mount";
import { PinnedPane } from "../ui/panes/pinned-pane";
import type { Surroundings } from "../ui/rolls/placement";
import type { IndexAccess, Panes } from "../ui/view/services";
import { suffixOf, Twins } from "../ui/rolls/twins";
import type { ViewContext } from "../ui/view/view-context";
import { ViewState } from "../ui/view/view-state";
import { Indexer } from "../vault/indexer";
import { Links } from "../vault/links";
import { Notes } from "../vault/notes";
import { keepSessionHome } from "../vault/session-home";
import { TableIndex } from "../vault/table-index";
import { Texts } from "../vault/texts";
import { Writer } from "../vault/writer";
import { createApi } from "./api";
import { COMMANDS } from "./commands";
import { ignoredFolders, type Settings } from "./settings";
import { warmUp } from "./warm-up";

/** With fewer sheets than this drawn, skipping layout saves too little to be worth guessing heights. */
const MANY_SHEETS = 4;

/** Everything that runs after start-up, put together. It is built on first use. */
export class Runtime {
  readonly app: App;
  readonly games: Game[];
  readonly vaultIndex: VaultIndex;
  readonly viewState: ViewState;
  readonly dispatcher = new Dispatcher(this);
  readonly audience: Audience;
  readonly focus = new FocusKeeper();
  readonly mounts = new Set<Mount>();
  readonly modals = new Set<Modal>();
  readonly hoverParent: HoverParent = { hoverPopover: null };
  readonly twins: Twins;
  readonly notes: Notes;
  readonly texts: Texts;
  readonly tables: TableIndex;
  readonly links: Links;
  readonly indexer: Indexer;
  readonly writer: Writer;
  readonly api: Omit<Api, "version">;
  readonly announcer: Announcer;
  readonly panes: Panes = this;
  readonly index: IndexAccess = {
    scope: (path) => this.scope(path),
    ready: () => this.indexer.ready(),
    settled: () => this.indexer.settled(),
    update: (path, text) => this.indexer.update(path, text),
  };
  private sheets = new Set<Mount>();

  constructor(
    private plugin: Plugin & { settings: Settings },
    private views: GameViews[],
  ) {
    const app = (this.app = plugin.app);
    this.games = views.map(({ game }) => game);
    this.vaultIndex = new VaultIndex(this.games);
    this.vaultIndex.ignore(ignoredFolders(this.settings));
    this.vaultIndex.onNewIds = (newIds) => this.renameViews((id) => newIds.get(id) ?? id);
    this.viewState = new ViewState(this.vaultIndex);
    this.notes = new Notes(app);
    this.links = new Links(app);
    this.texts = new Texts(app, this.vaultIndex, this.notes, this.links);
    this.tables = new TableIndex(app, plugin, this.vaultIndex, this.notes, () => this.dispatcher.logHeading);
    this.indexer = new Indexer(app, plugin, this.vaultIndex, this.notes, this.links, (from, to) =>
      this.followRename(from, to),
    );
    this.twins = new Twins(this);
    this.audience = new Audience(this);
    this.writer = new Writer(app, this.vaultIndex, this.notes, this.links, this.indexer);
    this.api = createApi(this);
    keepSessionHome(this.vaultIndex, plugin);
    this.announcer = new Announcer(this, plugin);
    plugin.registerEvent(app.workspace.on("file-open", () => this.changed(ACTIVE_NOTE)));
    plugin.registerEvent(
      app.workspace.on("active-leaf-change", (leaf) => this.focus.paneChanged(leaf?.view.containerEl)),
    );
    plugin.register(() => {
      this.focus.release();
      for (const modal of [...this.modals]) modal.close();
      for (const mount of [...this.mounts]) mount.remove();
    });
  }

  get settings(): Settings {
    return this.plugin.settings;
  }

  changed(key = SETTINGS): void {
    this.vaultIndex.ignore(ignoredFolders(this.settings));
    this.vaultIndex.touch(key);
    this.vaultIndex.announce();
  }

  gameOf(id: string): Game {
    return this.games.find((game) => game.id === id) as Game;
  }

  viewsOf(game: GameSyntax): GameViews {
    return this.views.find((views) => views.game === game) as GameViews;
  }

  scope(path: string): Scope {
    return { vault: this.texts.vault(), path };
  }

  activeNote(): string {
    const file = this.app.workspace.getActiveFile();
    return file?.extension === "md" ? file.path : "";
  }

  /** The note that the user is looking at when they use this element, which for an embed is not where it was written. */
  noteShowing(element: HTMLElement, writtenIn: string): string {
    const views = this.app.workspace.getLeavesOfType("markdown").map(({ view }) => view);
    const view = views.find(
      (each): each is MarkdownView => each instanceof MarkdownView && each.containerEl.contains(element),
    );
    return view?.file?.path ?? (this.activeNote() || writtenIn);
  }

  fights(vault: VaultReader): FightBlock[] {
    return this.games.flatMap((game) => vault.lookUp(keys.all(languageOf({ game, kind: "encounter" }))));
  }

  /** The last one played in comes first. */
  runningFights(vault: VaultReader): FightBlock[] {
    const { lastFight } = this.dispatcher;
    const isLast = (block: Block): number => Number(lastFight !== undefined && blockId(block) === blockId(lastFight));
    return this.fights(vault)
      .filter((block) => block.value?.state)
      .sort((a, b) => isLast(b) - isLast(a));
  }

  /** Returns how to take the block down again. */
  drawBlock(
    element: HTMLElement,
    id: string,
    kind: Kind,
    source: string,
    sourcePath: string,
    around: Surroundings = {},
  ): () => void {
    const path = this.links.currentPath(sourcePath);
    const [game, text] = [this.gameOf(id), cleanSource(source)];
    const read = this.vaultIndex.contentsByPath
      .get(path)
      ?.blocks.find((block) => block.source === text && block.kind === kind && block.game === game);
    let drawn = read ?? blockOf(game, kind, path, text);
    // The index is ahead of a block drawn from disk while there is unsaved typing, and behind it after an outside change.
    const [indexed] = this.vaultIndex.lookUp(keys.id(drawn));
    const behind =
      indexed && !sameSource(indexed.source, drawn.source) && !this.indexer.isAhead(path) ? indexed : undefined;
    const lazy = kind === "char" && this.sheets.size >= MANY_SHEETS;
    const twin =
      kind === "roll" ? this.twins.add(element, path, blockWording(languageOf(drawn), text), around) : undefined;
    const view = (view: ViewContext): VNode => {
      // By its name first, since Obsidian hands an element from one twin to another. Once that is gone, by its serial.
      const named = view.vault.find({ ...drawn, path: view.path, serial: undefined });
      drawn = { ...drawn, path: view.path, serial: named?.serial ?? drawn.serial };
      const latest = named ?? view.vault.current(drawn);
      return blockView(view, latest === behind ? drawn : latest, { lazy, suffix: twin && suffixOf(twin) });
    };
    const mount = new Mount(this, element, path, view, twin);
    if (kind === "char") this.sheets.add(mount);
    return () => {
      this.sheets.delete(mount);
      mount.remove();
    };
  }

  drawInline(...place: Parameters<DrawInline>): () => void {
    return drawInline(this, ...place);
  }

  warmUp(): Generator<void> {
    return warmUp(this);
  }

  /** Moves what is kept about views whose blocks have new ids. */
  renameViews(renamed: (id: string) => string): void {
    this.viewState.rename(renamed);
    this.focus.rename(renamed);
    this.dispatcher.rename(renamed);
    for (const { view } of [SIDEBAR, PLAYER_VIEW].flatMap((type) => this.app.workspace.getLeavesOfType(type)))
      if (view instanceof PinnedPane && renamed(view.pinned) !== view.pinned) view.pin(renamed(view.pinned));
  }

  private followRename(from: string, to: string): void {
    this.renameViews((id) => (id.startsWith(`${from}\n`) ? to + id.slice(from.length) : id));
    this.twins.followRename(from, to);
    for (const mount of this.mounts) {
      if (mount.path !== from) continue;
      mount.path = to;
      mount.draw();
    }
    this.announcer.afterRename();
  }

  createPane(type: string, leaf: WorkspaceLeaf): PinnedPane {
    return type === SIDEBAR ? new Sidebar(leaf, this) : new PlayerView(leaf, this);
  }

  async openSidebar(block?: Block): Promise<void> {
    const leaf = await this.app.workspace.ensureSideLeaf(SIDEBAR, "right");
    await this.reveal(leaf, block);
    if (!block && leaf.view instanceof PinnedPane) leaf.view.takeFocus();
  }

  async openPlayerView(block?: Block): Promise<void> {
    const { workspace } = this.app;
    const [open] = workspace.getLeavesOfType(PLAYER_VIEW);
    const leaf = open ?? workspace.getLeaf("split");
    if (!open) await leaf.setViewState({ type: PLAYER_VIEW });
    await this.reveal(leaf, block);
  }

  private async reveal(leaf: WorkspaceLeaf, block?: Block): Promise<void> {
    await this.app.workspace.revealLeaf(leaf);
    if (block && leaf.view instanceof PinnedPane) leaf.view.pin(blockId(block));
  }

  run(command: keyof typeof COMMANDS): void {
    void COMMANDS[command](this, this.activeNote());
  }

  insertExample(id: string, kind: Kind, editor: Editor, path: string): void {
    insertExample(this, this.gameOf(id), kind, editor, path);
  }

  build(id: string): void {
    openBuilder(this, this.gameOf(id), { lookedAt: this.activeNote() });
  }

  generate(id: string): void {
    openGenerator(this, this.gameOf(id), this.activeNote());
  }

  completePhrase(path: string, code: string): Completion | undefined {
    const found = splitPrefix(this.games, code);
    const findTables = (typed: string): KnownTable[] => this.tables.find(typed, path, MOST_SUGGESTIONS);
    return found && completePhrase(this.scope(path), found.game, code.slice(code.indexOf(":") + 1), findTables);
  }

  completeBlock(
    path: string,
    language: string,
    above: string[],
    line: string,
    below: string[],
  ): Completion | undefined {
    const found = parseLanguage(this.games, language);
    return found && completeBlock(this.scope(path), found.game, found.kind, above, line, below);
  }
}
