import type { Plugin, WorkspaceLeaf } from "obsidian";
import { Changes } from "../index/changes";
import type { GameName } from "../index/languages";
import { VaultIndex } from "../index/vault-index";
import type { Api } from "../play/script-api";
import { type EditorChange, History } from "../play/transactions/history";
import { BlockDrawer } from "../ui/blocks/block-drawer";
import { DraftView } from "../ui/blocks/block-view";
import type { GameViews } from "../ui/blocks/game-views";
import { tellOfLostOffers } from "../ui/consequences/kept-steps";
import { LinkOffer } from "../ui/notices/link-offer";
import { ResultNotices } from "../ui/notices/result-notices";
import { showSessionStatus } from "../ui/notices/session-status";
import type { Pane } from "../ui/panes/pane";
import { PaneOpener } from "../ui/panes/pane-opener";
import { Audience } from "../ui/players/audience";
import { PlayerView } from "../ui/players/player-view";
import { Twins } from "../ui/rolls/twins";
import { Sidebar } from "../ui/sidebar/sidebar";
import { Dispatcher } from "../ui/view/dispatcher";
import { SIDEBAR } from "../ui/view/ids";
import { Page, SETTINGS_KEY } from "../ui/view/page";
import { Playing, PLAYING_KEY } from "../ui/view/playing";
import { Results } from "../ui/view/results";
import type { IndexAccess, Services } from "../ui/view/services";
import { ViewState } from "../ui/view/view-state";
import { DeviceStore } from "../vault/device-store";
import { keepIndexMemory } from "../vault/index-memory";
import { Indexer } from "../vault/indexer";
import { Links } from "../vault/links";
import { Notes } from "../vault/notes";
import { TableIndex } from "../vault/table-index";
import { Texts } from "../vault/texts";
import { Writer } from "../vault/writer";
import { createApi } from "./api";
import { Commands } from "./commands";
import { Completer } from "./completer";
import { playSettings } from "./play-settings";
import { ignoredFolders, type Settings } from "./settings";
import { warmUp } from "./warm-up";

/** What `main.ts` calls on. */
export interface Runtime {
  services: Services;
  drawer: BlockDrawer;
  commands: Commands;
  completer: Completer;
  api: Omit<Api, "version">;
  createPane(type: string, leaf: WorkspaceLeaf): Pane;
  followEditor(change: EditorChange): void;
  followSettings(): void;
  warmUp(): Generator<void>;
}

/** Builds everything that runs after start-up, and connects the parts. */
export function createRuntime(plugin: Plugin & { settings: Settings }, gameViews: GameViews[]): Runtime {
  const { app } = plugin;
  const games = gameViews.map(({ game }) => game);
  const viewsOf = ({ id }: GameName): GameViews => {
    const views = gameViews.find(({ game }) => game.id === id);
    if (!views) throw new Error(`The game ${id} has no views.`);
    return views;
  };
  const settings = playSettings(plugin);
  const changes = new Changes();

  // The vault. These listen for changes before any view does, so that views are drawn from what is current.
  const vaultIndex = new VaultIndex(games, changes);
  vaultIndex.ignore(ignoredFolders(plugin.settings));
  const notes = new Notes(app);
  const links = new Links(app);
  const texts = new Texts(app, vaultIndex, notes, links);
  const tables = new TableIndex(app, plugin, vaultIndex, notes, () => settings.logHeading);
  const device = new DeviceStore(app, plugin);
  const indexer = new Indexer(app, plugin, vaultIndex, notes, links, keepIndexMemory(vaultIndex, links, device));
  const writer = new Writer(app, vaultIndex, notes, links, indexer);
  const index: IndexAccess = {
    scope: (path) => ({ vault: texts.vault(), path }),
    ready: () => indexer.ready(),
    settled: () => indexer.settled(),
    arriving: () => texts.arriving(),
    update: (path, text) => indexer.update(path, text),
  };

  // The interface.
  const twins: Twins = new Twins(games, texts, vaultIndex, () => viewState.save());
  const viewState = new ViewState(vaultIndex, device, (id) => twins.storedId(id));
  const page = new Page(changes, viewState);
  const panes = new PaneOpener(app.workspace);
  const history = new History();
  const results = new Results(viewState, changes);
  const playing = new Playing(app);
  const dispatcher = new Dispatcher(writer, history, viewState, settings);
  const services: Services = {
    app,
    games,
    viewsOf,
    settings,
    index,
    notes,
    tables,
    dispatcher,
    writer,
    history,
    results,
    playing,
    panes,
    page,
    DraftView,
  };
  const drawer = new BlockDrawer(services, vaultIndex, indexer, links, twins);
  const audience = new Audience(services);
  const notices = new ResultNotices(services, plugin);
  const linkOffer = new LinkOffer(writer, dispatcher, plugin);
  showSessionStatus(vaultIndex, plugin);

  // Who hears of what.
  dispatcher.listen((finished) => playing.record(finished));
  dispatcher.listen((finished) => results.record(finished));
  dispatcher.listen((finished) => audience.record(finished));
  dispatcher.listen((finished) => notices.show(finished));
  plugin.registerEvent(app.vault.on("rename", () => linkOffer.afterRename()));
  plugin.registerEvent(app.workspace.on("file-open", () => changes.mark(PLAYING_KEY)));
  plugin.registerEvent(
    app.workspace.on("active-leaf-change", (leaf) => page.focus.paneChanged(leaf?.view.containerEl)),
  );
  void indexer.ready().then(() => tellOfLostOffers(services));
  plugin.register(() => page.clear());

  return {
    services,
    drawer,
    commands: new Commands(services),
    completer: new Completer(services),
    api: createApi(services, writer),
    createPane: (type, leaf) =>
      type === SIDEBAR ? new Sidebar(leaf, services) : new PlayerView(leaf, services, audience),
    followEditor(change) {
      const reversal = history.follow(change);
      if (reversal) void dispatcher.reverse({ lookedAt: vaultIndex.places.at(change.path) }, reversal);
    },
    followSettings() {
      vaultIndex.ignore(ignoredFolders(plugin.settings));
      changes.mark(SETTINGS_KEY);
    },
    warmUp: () => warmUp(games, drawer),
  };
}
