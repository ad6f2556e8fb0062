/** What the interface is handed by the rest of the plugin. A function that needs only part asks for that part. */
import type { App } from "obsidian";
import type { FunctionComponent } from "preact";
import type { Block } from "../../index/block";
import type { GameSyntax } from "../../index/languages";
import type { Scope } from "../../index/vault-reader";
import type { Game } from "../../play/game";
import type { History } from "../../play/transactions/history";
import type { Notes } from "../../vault/notes";
import type { TableIndex } from "../../vault/table-index";
import type { Writer } from "../../vault/writer";
import type { GameViews } from "../blocks/game-views";
import type { Dispatcher, PlaySettings } from "./dispatcher";
import type { Page } from "./page";
import type { Playing } from "./playing";
import type { Results } from "./results";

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
  /** Resolves once the texts that views have asked for are here. Undefined if none is on its way. */
  arriving(): Promise<void> | undefined;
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
  readonly notes: Pick<Notes, "fileAt" | "editorOf" | "read" | "scan">;
  readonly tables: Pick<TableIndex, "find" | "reading">;
  readonly settings: PlaySettings;
  /** The only way to change a note. */
  readonly dispatcher: Pick<Dispatcher, "act" | "undo">;
  readonly writer: Pick<Writer, "holdFor" | "idle">;
  readonly history: Pick<History, "latest" | "standing">;
  readonly results: Pick<Results, "recent" | "latest" | "lastRoll" | "lastRolledIn">;
  readonly playing: Playing;
  readonly panes: Panes;
  readonly page: Page;
  /** Draws a form's draft as its block would be drawn. Blocks open forms, so a form cannot import this. */
  readonly DraftView: FunctionComponent<{ draft: Block }>;
}
