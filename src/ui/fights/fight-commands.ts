import { Notice } from "obsidian";
import type { Runtime } from "../../app/runtime";
import { blockId, type FightBlock } from "../../index/block";
import { optional } from "../../index/refusal";
import type { Fight } from "../../play/fights/contract";
import { fightOf } from "../../play/fights/fight";
import { attackLikelyTarget, likelyTarget } from "../../play/fights/turns";
import { gameOf } from "../../play/game";
import type { Action, Transaction } from "../../play/transactions/transaction";
import { fuzzyFilter, pickBlock, Picker } from "../controls/pickers";
import type { Slot } from "../view/slots";
import { ViewContext } from "../view/view-context";

/** A fight as its tracker sees it, with a way to act as the tracker would. */
interface Tracker {
  view: ViewContext;
  block: FightBlock;
  fight(): Fight | undefined;
  act(action: Action, spends?: readonly (Slot<unknown> | string)[]): Promise<unknown>;
}

/** Acts on the fight in the open note, else on the one last played in, and asks where that leaves a choice. */
const onTracker =
  (work: (tracker: Tracker) => Promise<unknown>, running = true) =>
  async (runtime: Runtime, path: string): Promise<void> => {
    await runtime.indexer.settled();
    const { dispatcher, vaultIndex } = runtime;
    const here = (vaultIndex.contentsByPath.get(path)?.blocks ?? []).filter(
      (block): block is FightBlock => block.kind === "encounter" && running === (block.value?.state !== undefined),
    );
    const fights = here.length > 0 || !running ? here : runtime.runningFights(runtime.scope(path).vault);
    const use = (block: FightBlock): void => {
      const view = new ViewContext(
        runtime,
        runtime.scope(block.path).vault,
        block.path,
        blockId(block),
        createDiv(),
        block,
      );
      const origin = { ...view.origin, announce: here.length === 0 };
      void work({
        view,
        block,
        fight: () => optional(() => fightOf(runtime.scope(path).vault, gameOf(block), block)),
        act: (action, spends = []) => view.actAndWait(action, spends, origin),
      });
    };
    const last = running
      ? fights.find((block) => dispatcher.lastFight && blockId(block) === blockId(dispatcher.lastFight))
      : undefined;
    const fight = last ?? (fights.length === 1 ? fights[0] : undefined);
    if (fight) use(fight);
    else if (fights.length > 0) pickBlock(runtime, "Which fight?", fights, use);
    else new Notice(running ? "No fight is running." : "This note has no fight to start.");
  };

export const fightStep = (
  work: (transaction: Transaction, block: FightBlock) => void,
  running = true,
): ReturnType<typeof onTracker> =>
  onTracker((tracker) => tracker.act((transaction) => work(transaction, tracker.block)), running);

/** Asks what the fight is waiting to be told, if anything. */
function ask(tracker: Tracker): boolean {
  const { runtime } = tracker.view;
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
  const { view } = tracker;
  const fight = tracker.fight();
  const target = fight?.current && likelyTarget(fight, fight.current);
  const chosen =
    fight?.current && target && view.runtime.viewsOf(fight.game).chosenAttack(view, fight.current, target, fight);
  await tracker.act((transaction) => attackLikelyTarget(transaction, tracker.block, chosen?.choices), chosen?.spends);
  ask(tracker);
});
