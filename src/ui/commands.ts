/** What each command does. `command-list.ts` names them, without loading any of this. */
import { Notice } from "obsidian";
import { type Block, blockId } from "../play/block";
import { Refusal } from "../play/refusal";
import { rolling } from "../play/roll";
import { endSession, startSession } from "../play/session";
import type { Step } from "../play/step";
import * as turns from "../play/turns";
import { lineNumber } from "../markdown/edits";
import { fenceOf } from "../play/commit";
import type { WrittenFight } from "../play/fight";
import { openNewAdventure } from "./new-adventure";
import { pickBlock, pickCharacter } from "./pickers";
import { openQuickRoll } from "./quick-roll";
import type { Runtime } from "./runtime";

/** Acts on the fight in the open note, else on the one last played in, and asks where that leaves a choice. */
const inFight =
  (work: (step: Step, block: Block) => void, running = true) =>
  async (runtime: Runtime, path: string): Promise<void> => {
    await runtime.indexer.settled();
    const { referee, library } = runtime;
    const here = (library.shelves.get(path)?.blocks ?? []).filter(
      (block: Block<WrittenFight>) => block.kind === "encounter" && running === (block.value?.state !== undefined),
    );
    const fights = here.length > 0 || !running ? here : runtime.runningFights(runtime.scope(path).world);
    const act = (block: Block): void =>
      void referee.act(
        { id: blockId(block), lookedAt: path || block.path, block, announce: here.length === 0 },
        (step) => work(step, block),
      );
    const last = running
      ? fights.find((block) => referee.lastFight && blockId(block) === blockId(referee.lastFight))
      : undefined;
    const fight = last ?? (fights.length === 1 ? fights[0] : undefined);
    if (fight) act(fight);
    else if (fights.length > 0) pickBlock(runtime, "Which fight?", fights, act);
    else new Notice(running ? "No fight is running." : "This note has no fight to start.");
  };

async function showBlock({ app, notes }: Runtime, block: Block): Promise<void> {
  const file = notes.fileAt(block.path);
  const text = (await notes.read(block.path)) ?? "";
  const line = lineNumber(text, fenceOf(notes.scan(block.path, text), block)?.from ?? 0) - 1;
  if (file) await app.workspace.getLeaf().openFile(file, { eState: { line } });
}

export const COMMANDS = {
  "quick-roll": (runtime, path) => runtime.indexer.settled().then(() => openQuickRoll(runtime, path)),
  "repeat-last-roll": ({ referee }, lookedAt) =>
    referee.act({ lookedAt }, (step) => {
      if (!referee.lastRoll) throw new Refusal("Nothing has been rolled yet.");
      rolling(referee.lastRoll)(step);
    }),
  "find-character": (runtime, path) =>
    pickCharacter(runtime, runtime.games, path, (block) => void showBlock(runtime, block)),
  undo: ({ referee }, lookedAt) => referee.undo({ lookedAt }, true),
  "start-session": ({ referee }, lookedAt) =>
    referee.act({ lookedAt }, (step) => {
      if (!lookedAt) throw new Refusal("Open the session's note first.");
      startSession(step, lookedAt, new Date());
    }),
  "end-session": ({ referee }, lookedAt) => referee.act({ lookedAt }, endSession),
  "start-fight": inFight(turns.startFight, false),
  "next-turn": inFight(turns.nextTurn),
  "previous-turn": inFight(turns.previousTurn),
  attack: inFight(turns.attackLikelyTarget),
  "end-fight": inFight(turns.endFight),
  "open-sidebar": (runtime) => runtime.openSidebar(),
  "open-player-view": (runtime) => runtime.openPlayerView(),
  "new-adventure": openNewAdventure,
} satisfies Record<string, (runtime: Runtime, path: string) => unknown>;
