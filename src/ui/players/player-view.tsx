import { Platform, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren } from "preact";
import type { Block } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import { publicView } from "../../play/players/public-view";
import { Pane } from "../panes/pane";
import { PLAYER_VIEW } from "../view/ids";
import { Root } from "../view/root";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";
import type { Audience } from "./audience";
import { EXHIBIT, PLAYERS, WIPED_AT } from "./exhibit";
import { thoseLetGo } from "./let-go";
import { outsidePlayersWindow } from "./own-window";
import { PlayersScreen } from "./players-screen";

const startOfSession = ({ vaultIndex }: VaultReader): string => vaultIndex.sessions.running()?.started ?? "";

export class PlayerView extends Pane {
  /** The handle of a fight that the referee asked for, which holds only for the session that was running then. */
  private pinned = "";
  private pinnedIn = "";

  constructor(
    leaf: WorkspaceLeaf,
    services: Services,
    private audience: Audience,
  ) {
    super(leaf, services);
  }

  getViewType(): string {
    return PLAYER_VIEW;
  }

  getDisplayText(): string {
    return "Player view";
  }

  override getIcon(): string {
    return "monitor";
  }

  override getState(): Record<string, unknown> {
    return { pinned: this.handles.spell(this.pinned), pinnedIn: this.pinnedIn };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { pinned, pinnedIn }: Record<string, unknown> = { ...(state ?? {}) };
    if (typeof pinned === "string") this.pinned = this.handles.of(pinned);
    if (typeof pinnedIn === "string") this.pinnedIn = pinnedIn;
    this.redraw();
    await super.setState(state, result);
  }

  pin(block: Block): void {
    const { vault } = this.services.index.scope("");
    [this.pinned, this.pinnedIn] = [vault.handleOf(block), startOfSession(vault)];
    this.redraw();
  }

  override onOpen(): Promise<void> {
    // Obsidian's own palette and dialogs would open in the window that was clicked.
    this.registerDomEvent(this.containerEl, "pointerup", () => outsidePlayersWindow(this.app.workspace));
    this.contentEl.addClass("oc-players-pane");
    return super.onOpen();
  }

  protected content(pane: ViewContext): ComponentChildren {
    const view = pane.at(PLAYERS);
    const { vault } = view;
    const { path, party, fights } = this.services.playing.now(vault);
    const pinned = this.pinnedIn === startOfSession(vault) && vault.blockAt(this.pinned, "encounter");
    const moments = this.audience.since(view.get(WIPED_AT));
    const shown = publicView({ vault, path, party }, pinned ? [pinned, ...fights] : fights, moments, thoseLetGo(view));
    const sent = view.get(EXHIBIT);
    const exhibit = sent?.results?.some((result) => this.audience.wasUndone(result)) ? undefined : sent;
    const popOut = (): void => void this.app.workspace.moveLeafToPopout(this.leaf);
    return (
      <Root view={view} class={`oc-players ${shown.game ? `oc-${shown.game.id}` : ""}`}>
        <PlayersScreen shown={shown} exhibit={exhibit} popOut={Platform.isDesktopApp ? popOut : undefined} />
      </Root>
    );
  }
}
