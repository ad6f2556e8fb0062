import type { Command } from "obsidian";
import { type GameName, KINDS } from "../index/languages";
import type { COMMANDS } from "./commands";
import type { Runtime } from "./runtime";

const NAMES: Record<keyof typeof COMMANDS, string> = {
  "quick-roll": "Quick roll",
  "repeat-last-roll": "Repeat last roll",
  "find-character": "Find character",
  "rename-character": "Rename character",
  undo: "Undo last step",
  "start-session": "Start session here",
  "end-session": "End session",
  "start-fight": "Start fight",
  "next-turn": "Next turn",
  "previous-turn": "Previous turn",
  attack: "Attack the last target",
  "end-fight": "End fight",
  "open-sidebar": "Open sidebar",
  "open-player-view": "Open player view",
  "new-adventure": "New adventure",
};

export const commandList = (games: GameName[], runtime: () => Runtime): Command[] => [
  ...Object.entries(NAMES).map(([id, name]) => ({
    id,
    name,
    callback: () => runtime().run(id as keyof typeof COMMANDS),
  })),
  ...games.flatMap(({ id, title }): Command[] => [
    ...KINDS.map((kind): Command => ({
      id: `insert-${id}-${kind}`,
      name: `Insert ${title} ${kind === "char" ? "character" : kind}`,
      editorCallback: (editor, { file }) => runtime().insertExample(id, kind, editor, file?.path ?? ""),
    })),
    { id: `build-${id}`, name: `Build a ${title} character`, callback: () => runtime().build(id) },
    { id: `generate-${id}`, name: `Generate ${title} characters`, callback: () => runtime().generate(id) },
  ]),
];
