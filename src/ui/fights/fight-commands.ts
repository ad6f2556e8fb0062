/** The tracker's buttons as commands. They send the same actions, and their results show in the tracker. */
import { Notice } from "obsidian";
import type { FightBlock } from "../../index/block";
import type { Place } from "../../index/places";
import { optional, Refusal } from "../../index/refusal";
import type { Fight } from "../../play/fights/contract";
import { freeAttack } from "../../play/fights/extra-attacks";
import { fightOf } from "../../play/fights/fight";
import { attackLikelyTarget, likelyTarget } from "../../play/fights/turns";
import { gameOf } from "../../play/game";
import type { Transaction } from "../../play/transactions/transaction";
import { fuzzyFilter, pickBlock, Picker } from "../controls/pickers";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { ViewMemory } from "../view/view-memory";
import { FREE_ATTACK, freeAttackerIn, lastFightsChoices, returningOffer } from "./tracker-memory";

type FightCommand = (services: Services, lookedAt: Place) => Promise<void>;

/** Acts on the fight in the open note, else on the party's, and asks where that leaves a choice. */
const onFight =
  (work: (services: Services, block: FightBlock, origin: Origin) => Promise<unknown>, running = true): FightCommand =>
  async (services, lookedAt) => {
    await services.index.settled();
    const { vault } = services.index.scope("");
    const here = (vault.vaultIndex.contentsByPath.get(lookedAt.path)?.blocks ?? [])
      .filter((block) => block.kind === "encounter")
      .filter((block) => running === (block.value?.state !== undefined));
    const fights = here.length > 0 || !running ? here : services.playing.now(vault).fights;
    const use = (block: FightBlock): void => {
      const from = lookedAt.path ? lookedAt : vault.placeOf(block.path);
      void work(services, block, { id: vault.handleOf(block), block, lookedAt: from, announce: here.length === 0 });
    };
    const last = running ? fights.find((block) => vault.handleOf(block) === services.playing.fight) : undefined;
    const fight = fights.length === 1 ? fights[0] : last;
    if (fight) use(fight);
    else if (fights.length > 0) pickBlock(services, "Which fight?", fights, use);
    else new Notice(running ? "No fight is running." : "This note has no fight to start.");
  };

export const fightCommand = (
  action: (transaction: Transaction, block: FightBlock) => void,
  { running = true } = {},
): FightCommand =>
  onFight(
    ({ dispatcher }, block, origin) =>
      dispatcher.act(origin, (transaction) => action(transaction, block), running ? [] : lastFightsChoices()),
    running,
  );

const fightIn = ({ index }: Services, block: FightBlock): Fight | undefined =>
  optional(() => fightOf(index.scope(block.path).vault, gameOf(block), block));

/** Asks what the fight is waiting to be told, and returns whether there was anything. */
function ask(services: Services, fight: Fight | undefined, origin: Origin): boolean {
  const question = fight && services.viewsOf(fight.game).question?.(fight);
  if (!question) return false;
  const choices = question.answers.map(([text, action]) => ({
    text,
    choose: () => void services.dispatcher.act(origin, action),
  }));
  new Picker(services, question.text, (query) => fuzzyFilter(choices, query, ({ text }) => text)).open();
  return true;
}

/** Does what the tracker's highlighted Attack button would, with the choices made there. */
export const attackCommand = onFight(async (services, block, origin) => {
  const fight = fightIn(services, block);
  if (ask(services, fight, origin)) return;
  const { vault } = services.index.scope(block.path);
  const memory = new ViewMemory(services.page.viewState, vault, block.path, vault.handleOf(block));
  const free = fight && freeAttackerIn(memory, fight);
  const attacker = free ?? fight?.current;
  const target = fight && attacker && likelyTarget(fight, attacker);
  const chosen = target && services.viewsOf(fight.game).chosenAttack(memory, attacker, target, fight);
  await services.dispatcher.act(
    origin,
    returningOffer(memory, (transaction) => {
      if (chosen?.refusal) throw chosen.refusal;
      if (!free) return attackLikelyTarget(transaction, block, chosen?.choices);
      if (!target) throw new Refusal("Choose the target of the free attack in the tracker.");
      freeAttack(transaction, fight, free, target, chosen?.choices);
    }),
    [FREE_ATTACK, ...(chosen?.spends ?? [])],
  );
  if (services.viewsOf(block.game).question) ask(services, fightIn(services, block), origin);
});
