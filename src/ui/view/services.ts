/** What the interface is handed by the rest of the plugin. A function that needs only part asks for that part. */
import type { App } from "obsidian";
import type { Block } from "../../index/block";
import type { GameSyntax } from "../../index/languages";
import type { Scope } from "../../index/vault-reader";
import type { Game } from "../../play/game";
import type { Notes } from "../../vault/notes";
import type { GameViews } from "../blocks/game-views";
import type { Dispatcher } from "./dispatcher";

export interface Games {
  readonly games: Game[];
  viewsOf(game: GameSyntax): GameViews;
}

export interface IndexAccess {
  /** A fresh look at the vault, with names read from this note. */
  scope(path: string): Scope;
  /** Resolves once every note has been read once. */
  ready(): Promise<void>;
  /** Resolves once the index holds everything that is known to have happened. */
  settled(): Promise<void>;
  /** Takes a note's text at once, ahead of the vault's events. */
  update(path: string, text: string | undefined): void;
}

export interface Panes {
  /** Both pin `block`, if one is given. */
  openSidebar(block?: Block): Promise<void>;
  openPlayerView(block?: Block): Promise<void>;
}

export interface Services extends Games {
  readonly app: App;
  readonly index: IndexAccess;
  readonly notes: Pick<Notes, "fileAt" | "editorOf">;
  readonly dispatcher: Dispatcher;
  readonly panes: Panes;
  readonly settings: { readonly tableDice: boolean; readonly logHeading: string };
}
