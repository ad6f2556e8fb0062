import type { Command } from "obsidian";
import { KINDS } from "../index/languages";
import type { Game } from "../play/game";
import { outsidePlayersWindow } from "../ui/players/own-window";
import type { CommandId } from "./commands";
import type { Runtime } from "./runtime";

const NAMES: Record<CommandId, string> = {
  "quick-roll": "Quick roll",
  "repeat-last-roll": "Repeat last roll",
  "find-character": "Find character",
  "rename-character": "Rename character",
  undo: "Undo last step",
  "start-session": "Start session here",
  "end-session": "End session",
  "next-session": "Next session",
  "note-this": "Note this",
  "players-recap": "Write recap for players",
  "start-fight": "Start fight",
  "next-turn": "Next turn",
  "previous-turn": "Previous turn",
  attack: "Attack the last target",
  "end-fight": "End fight",
  "open-sidebar": "Open sidebar",
  "open-player-view": "Open player view",
  "put-on-player-view": "Put on the player view",
  "clear-player-view": "Clear the player view",
  "make-handouts": "Make handouts",
  "new-adventure": "New adventure",
};

function gameCommands(game: Game, runtime: () => Runtime): Command[] {
  const { id, title } = game;
  return [
    ...KINDS.map((kind): Command => ({
      id: `insert-${id}-${kind}`,
      name: `Insert ${title} ${kind === "char" ? "character" : kind}`,
      editorCallback: (editor, { file }) => runtime().commands.insertExample(game, kind, editor, file?.path ?? ""),
    })),
    { id: `build-${id}`, name: `Build a ${title} character`, callback: () => runtime().commands.build(game) },
    {
      id: `generate-${id}`,
      name: `Generate ${title} characters`,
      callback: () => runtime().commands.generate(game),
    },
  ];
}

export const commandList = (games: Game[], runtime: () => Runtime): Command[] =>
  [
    ...Object.entries(NAMES).map(([id, name]) => ({
      id,
      name,
      callback: () => runtime().commands.run(id as CommandId),
    })),
    ...games.flatMap((game) => gameCommands(game, runtime)),
  ].map(({ callback, ...command }: Command) => ({
    ...command,
    callback: callback && (() => outsidePlayersWindow(runtime().services.app.workspace, callback)),
  }));
