/** What each command does. `command-list.ts` names them. */
import type { Editor } from "obsidian";
import type { Block } from "../index/block";
import type { Kind } from "../index/languages";
import type { Place } from "../index/places";
import { Refusal } from "../index/refusal";
import * as turns from "../play/fights/turns";
import type { Game } from "../play/game";
import { endSession, startSession } from "../play/log/session";
import { fenceOf } from "../play/transactions/edit-plan";
import { lineNumber } from "../text/edits";
import { pickCharacter } from "../ui/controls/pickers";
import { attackCommand, fightCommand } from "../ui/fights/fight-commands";
import { makeHandoutsCommand } from "../ui/handouts/make-handouts";
import { openNoteThis } from "../ui/log/note-this";
import { startNextSession, writeRecapForPlayers } from "../ui/log/session-commands";
import { clearPlayerView } from "../ui/players/exhibit";
import { putChosenPassage, putDrawnPassage } from "../ui/players/put-command";
import { openBlockForm } from "../ui/prep/block-form";
import { openBuilder } from "../ui/prep/builder";
import { openGenerator } from "../ui/prep/generator";
import { insertExample } from "../ui/prep/insert";
import { openNewAdventure } from "../ui/prep/new-adventure";
import { openQuickRoll } from "../ui/rolls/quick-roll";
import { askToRename } from "../ui/sheets/rename-dialog";
import type { Services } from "../ui/view/services";
import { activeNote } from "../vault/active-note";

async function showBlock({ app, notes }: Services, block: Block): Promise<void> {
  const file = notes.fileAt(block.path);
  const text = (await notes.read(block.path)) ?? "";
  const line = lineNumber(text, fenceOf(notes.scan(block.path, text), block)?.from ?? 0) - 1;
  if (file) await app.workspace.getLeaf().openFile(file, { eState: { line } });
}

/** Each is given the open note. */
const COMMANDS = {
  "quick-roll": (services, lookedAt) => services.index.settled().then(() => openQuickRoll(services, lookedAt)),
  "repeat-last-roll": ({ dispatcher, results }, lookedAt) =>
    // The new result takes the old one's place, so that Copy, Undo and Write in place mean the latest.
    dispatcher.act({ id: results.lastRolledIn, announce: true, lookedAt }, (transaction) => {
      if (!results.lastRoll) throw new Refusal("Nothing has been rolled yet.");
      results.lastRoll(transaction);
    }),
  "find-character": (services, { path }) =>
    pickCharacter(services, services.games, path, (block) => void showBlock(services, block)),
  "rename-character": (services, lookedAt) => askToRename(services, { lookedAt }),
  undo: ({ dispatcher }, lookedAt) => dispatcher.undo({ lookedAt }),
  "start-session": ({ dispatcher, settings }, lookedAt) =>
    dispatcher.act({ lookedAt }, (transaction) =>
      startSession(transaction, lookedAt.path, new Date(), settings.logHeading),
    ),
  "end-session": ({ dispatcher }, lookedAt) => dispatcher.act({ lookedAt }, endSession),
  "next-session": startNextSession,
  "note-this": (services, lookedAt) => openNoteThis(services, { lookedAt }),
  "players-recap": writeRecapForPlayers,
  "start-fight": fightCommand(turns.startFight, { running: false }),
  "next-turn": fightCommand(turns.nextTurn),
  "previous-turn": fightCommand(turns.previousTurn),
  attack: attackCommand,
  "end-fight": fightCommand(turns.endFight),
  "open-sidebar": ({ panes }) => panes.openSidebar(),
  "open-player-view": ({ panes }) => panes.openPlayerView(),
  "put-on-player-view": putChosenPassage,
  "clear-player-view": clearPlayerView,
  "make-handouts": makeHandoutsCommand,
  "new-adventure": openNewAdventure,
} satisfies Record<string, (services: Services, lookedAt: Place) => unknown>;

export type CommandId = keyof typeof COMMANDS;

export class Commands {
  constructor(private services: Services) {}

  run(id: CommandId): void {
    void COMMANDS[id](this.services, this.placeOf(activeNote(this.services.app)));
  }

  insertExample(game: Game, kind: Kind, editor: Editor, path: string): void {
    if (kind === "roll" || kind === "encounter")
      openBlockForm(this.services, game, kind, { lookedAt: this.placeOf(path) });
    else insertExample(this.services, game, kind, editor, path);
  }

  putOnPlayerView(element: Element, path: string): void {
    putDrawnPassage(this.services, element, path);
  }

  build(game: Game): void {
    openBuilder(this.services, game, { lookedAt: this.placeOf(activeNote(this.services.app)) });
  }

  generate(game: Game): void {
    openGenerator(this.services, game, activeNote(this.services.app));
  }

  private placeOf(path: string): Place {
    return this.services.index.scope(path).vault.placeOf(path);
  }
}
