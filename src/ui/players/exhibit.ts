/** What the referee has put on the player view. */
import { type Editor, Notice } from "obsidian";
import { attempt, Refusal } from "../../index/refusal";
import type { Note } from "../../markdown/note";
import { pictureAt } from "../../play/players/pictures";
import { isBlank, type Part, publicText } from "../../play/players/public-text";
import type { PublicRoll } from "../../play/players/public-view";
import type { Result } from "../../play/transactions/transaction";
import type { Range } from "../../text/edits";
import { PLAYER_VIEW } from "../view/ids";
import type { Services } from "../view/services";
import { slot } from "../view/slots";

/** The id of the player view's memory. */
export const PLAYERS = "players";

export interface Exhibit {
  parts: Part[];
  /** Rolls that were sent, which the players would not have seen otherwise. */
  rolls?: PublicRoll[];
  /** The results that it tells of. It goes if one of them is undone. */
  results?: Result[];
}

export const EXHIBIT = slot<Exhibit | undefined>(undefined);

/** When the referee last sent or cleared something. Earlier rolls make way. */
export const WIPED_AT = slot(0);

function display({ page }: Services, exhibit: Exhibit | undefined): void {
  page.viewState.set(PLAYERS, EXHIBIT, exhibit);
  page.viewState.set(PLAYERS, WIPED_AT, Date.now());
}

export const selectionIn = (editor: Editor): Range => ({
  from: editor.posToOffset(editor.getCursor("from")),
  to: editor.posToOffset(editor.getCursor("to")),
});

export const passageOf = ({ games, index }: Services, note: Note | string, path: string, selected?: Range): Part[] =>
  publicText(note, { games, findPicture: (link) => pictureAt(index.scope(path), link) }, selected);

const NOTHING_TO_SHOW =
  "There is nothing here for the players. Comments, folds, properties, blocks, phrases, embedded notes and web pictures stay behind.";

/** Opens the player view, unless it is on screen already. What cannot be sent leaves the view as it was. */
export function putOnPlayerView(services: Services, build: () => Exhibit): void {
  const { app, panes } = services;
  const exhibit = attempt(build);
  if (exhibit instanceof Refusal) return void new Notice(exhibit.message);
  if (!exhibit.rolls?.length && exhibit.parts.every(isBlank)) return void new Notice(NOTHING_TO_SHOW);
  display(services, exhibit);
  const isShown = app.workspace.getLeavesOfType(PLAYER_VIEW).some(({ view }) => view.containerEl.offsetParent);
  if (!isShown) void panes.openPlayerView();
}

export const clearPlayerView = (services: Services): void => display(services, undefined);
