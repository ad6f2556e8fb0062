/** What each command does. `command-list.ts` names them, without loading any of this. */
import type { Block } from "../index/block";
import { Refusal } from "../index/refusal";
import * as turns from "../play/fights/turns";
import { endSession, startSession } from "../play/log/session";
import { fenceOf } from "../play/transactions/edit-plan";
import { lineNumber } from "../text/edits";
import { pickCharacter } from "../ui/controls/pickers";
import { attackCommand, fightStep } from "../ui/fights/fight-commands";
import { openNewAdventure } from "../ui/prep/new-adventure";
import { openQuickRoll } from "../ui/rolls/quick-roll";
import { askToRename } from "../ui/sheets/rename-dialog";
import type { Runtime } from "./runtime";

async function showBlock({ app, notes }: Runtime, block: Block): Promise<void> {
  const file = notes.fileAt(block.path);
  const text = (await notes.read(block.path)) ?? "";
  const line = lineNumber(text, fenceOf(notes.scan(block.path, text), block)?.from ?? 0) - 1;
  if (file) await app.workspace.getLeaf().openFile(file, { eState: { line } });
}

export const COMMANDS = {
  "quick-roll": (runtime, path) => runtime.indexer.settled().then(() => openQuickRoll(runtime, path)),
  "repeat-last-roll": ({ dispatcher }, lookedAt) =>
    dispatcher.act({ lookedAt }, (transaction) => {
      if (!dispatcher.lastRoll) throw new Refusal("Nothing has been rolled yet.");
      dispatcher.lastRoll(transaction);
    }),
  "find-character": (runtime, path) =>
    pickCharacter(runtime, runtime.games, path, (block) => void showBlock(runtime, block)),
  "rename-character": askToRename,
  undo: ({ dispatcher }, lookedAt) => dispatcher.undo({ lookedAt }, true),
  "start-session": ({ dispatcher }, lookedAt) =>
    dispatcher.act({ lookedAt }, (transaction) => {
      if (!lookedAt) throw new Refusal("Open the session's note first.");
      startSession(transaction, lookedAt, new Date(), dispatcher.logHeading);
    }),
  "end-session": ({ dispatcher }, lookedAt) => dispatcher.act({ lookedAt }, endSession),
  "start-fight": fightStep(turns.startFight, false),
  "next-turn": fightStep(turns.nextTurn),
  "previous-turn": fightStep(turns.previousTurn),
  attack: attackCommand,
  "end-fight": fightStep(turns.endFight),
  "open-sidebar": (runtime) => runtime.openSidebar(),
  "open-player-view": (runtime) => runtime.openPlayerView(),
  "new-adventure": openNewAdventure,
} satisfies Record<string, (runtime: Runtime, path: string) => unknown>;
