import { Notice } from "obsidian";
import { type Block, blockId } from "../../index/block";
import { type Fight, fightOf, type WrittenFight } from "../../play/fights/fight";
import { optional } from "../../index/refusal";
import type { Action, Step } from "../../play/transactions/transaction";
import { attackLikelyTarget, likelyTarget } from "../../play/fights/turns";
import { Panel } from "../view/view-context";
import { fuzzyFilter, pickBlock, Picker } from "../controls/pickers";
import type { Runtime } from "../../app/runtime";

/** A fight as its tracker sees it, with a way to act as the tracker would. */
interface Tracker {
  panel: Panel;
  block: Block;
  fight(): Fight | undefined;
  act(action: Action, spends?: string[]): Promise<unknown>;
}

/** Acts on the fight in the open note, else on the one last played in, and asks where that leaves a choice. */
const onTracker =
  (work: (tracker: Tracker) => Promise<unknown>, running = true) =>
  async (runtime: Runtime, path: string): Promise<void> => {
    await runtime.indexer.settled();
    const { referee, library } = runtime;
    const here = (library.shelves.get(path)?.blocks ?? []).filter(
      (block: Block<WrittenFight>) => block.kind === "encounter" && running === (block.value?.state !== undefined),
    );
    const fights = here.length > 0 || !running ? here : runtime.runningFights(runtime.scope(path).world);
    const use = (block: Block): void => {
      const panel = new Panel(runtime, runtime.scope(block.path).world, block.path, blockId(block), createDiv(), block);
      const origin = { ...panel.origin, announce: here.length === 0 };
      void work({
        panel,
        block,
        fight: () => optional(() => fightOf(runtime.scope(path).world, block.game, block)),
        act: (action, spends = []) => panel.actAndWait(action, spends, origin),
      });
    };
    const last = running
      ? fights.find((block) => referee.lastFight && blockId(block) === blockId(referee.lastFight))
      : undefined;
    const fight = last ?? (fights.length === 1 ? fights[0] : undefined);
    if (fight) use(fight);
    else if (fights.length > 0) pickBlock(runtime, "Which fight?", fights, use);
    else new Notice(running ? "No fight is running." : "This note has no fight to start.");
  };

export const fightStep = (work: (step: Step, block: Block) => void, running = true): ReturnType<typeof onTracker> =>
  onTracker((tracker) => tracker.act((step) => work(step, tracker.block)), running);

/** Asks what the fight is waiting to be told, if anything. */
function ask(tracker: Tracker): boolean {
  const { runtime } = tracker.panel;
  const fight = tracker.fight();
  const question = fight && runtime.viewsOf(fight.game).question?.(fight);
  if (!question) return false;
  const choices = question.answers.map(([text, action]) => ({ text, choose: () => void tracker.act(action) }));
  new Picker(runtime, question.text, (query) => fuzzyFilter(choices, query, ({ text }) => text)).open();
  return true;
}

/** Does what the tracker's highlighted Attack button would, with the choices made there. */
export const attackCommand = onTracker(async (tracker) => {
  if (ask(tracker)) return;
  const { panel } = tracker;
  const fight = tracker.fight();
  const target = fight?.current && likelyTarget(fight, fight.current);
  const chosen =
    fight?.current && target && panel.runtime.viewsOf(fight.game).chosenAttack(panel, fight.current, target, fight);
  await tracker.act((step) => attackLikelyTarget(step, tracker.block, chosen?.choices), chosen?.spends);
  ask(tracker);
});
