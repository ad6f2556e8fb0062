/** Joining a fight, arriving late, leaving, and coming into the players' view. */
import type { FightBlock } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { bold, line } from "../../markdown/line";
import { splitCount } from "../../schema/blocks/counts";
import { quote, sameName } from "../../text/names";
import { gameOf } from "../game";
import type { Transaction } from "../transactions/transaction";
import type { Fight, Row } from "./contract";
import { entrantsFor, entrantsOf, nameIn, type Team } from "./entrants";
import { catchUp, changeState, fightOf } from "./fight";
import { listHiding } from "./hiding";
import { isLabelFor } from "./labels";
import { labelsIn } from "./roster";
import { admit, fightNow, passTurn } from "./turns";

const everyoneIn = ({ rows, waiting, departed }: Fight): Row[] => [...rows, ...waiting, ...departed];

/** The entries under `waiting` that would hold back a foe of this name, where until now they have been one. */
function waitingAlone(transaction: Transaction, { game, block }: Fight, name: string): string[] {
  const scope = { vault: transaction, path: block.path };
  const { party, foes, waiting = [] } = transaction.read(block);
  const isNamed = (entrant: { name: string }): boolean => sameName(entrant.name, name);
  if (entrantsOf(scope, game, { party, foes }).entrants.some(isNamed)) return [];
  return waiting
    .filter((entry) => typeof entry === "string")
    .filter((entry) => entrantsFor(scope, game, "foes", entry).some((one) => isNamed(one) && !one.count && !one.dice));
}

export function join(transaction: Transaction, block: FightBlock, team: Team, reference: string): void {
  const game = gameOf(block);
  catchUp(transaction, block);
  const before = fightOf(transaction, game, block);
  const [entrant] = entrantsFor({ vault: transaction, path: before.block.path }, game, team, reference);
  const added = entrant?.name ?? nameIn(splitCount(reference)[0]);
  const known = new Set(everyoneIn(before).map(({ name }) => name));
  const isWaiting = before.waiting.some(({ kind }) => sameName(kind, added));
  // A copy that is added is a fresh one, and not one who was struck off the list.
  for (const label of entrant?.copy ? labelsIn(before.state) : [])
    if (!known.has(label) && isLabelFor(label, added)) forget(transaction, block, label);
  const { foes = [] } = transaction.read(before.block);
  const arrived = isWaiting ? [] : waitingAlone(transaction, before, added);
  if (arrived.length > 0) transaction.change(block, { foes: [...foes, ...arrived] });
  transaction.change(block, { [team]: [...(transaction.read(before.block)[team] ?? []), reference] });

  const fight = fightOf(transaction, game, block);
  const size = ({ rows, waiting, unrolled }: Fight): number =>
    rows.length + unrolled.length + (isWaiting ? 0 : waiting.length);
  if (size(fight) === size(before))
    throw new Refusal(`${quote(added)} is ${isWaiting ? "waiting. Press Arrive instead" : "in this fight already"}.`);
  const newcomers = everyoneIn(fight).filter(({ name }) => !known.has(name));
  for (const { name } of newcomers) transaction.log(line`${bold(name)} joins the fight`);
  if (!fight.state) return;
  catchUp(transaction, block);
  for (const { name } of newcomers.filter((row) => fight.waiting.includes(row)))
    changeState(transaction, block, { combatants: { [name]: { arrived: true } } });
  admit(transaction, block);
}

/** Takes someone off the roster for good. */
function forget(transaction: Transaction, block: FightBlock, label: string): void {
  const { order, turn } = fightNow(transaction, block).state;
  changeState(transaction, block, {
    order: order?.filter((other) => other !== label || other === turn),
    copies: { [label]: undefined },
    combatants: { [label]: undefined },
  });
}

export function setLeft(transaction: Transaction, block: FightBlock, labels: string | string[], left: boolean): void {
  const fight = fightNow(transaction, block);
  const chosen = new Set([labels].flat());
  const rows = (left ? fight.rows : fight.departed).filter(({ name }) => chosen.has(name));
  if (rows.length === 0) return;
  if (left && fight.rows.length - rows.length < 2)
    throw new Refusal("A fight needs at least two combatants. End it instead.");
  for (const { name } of rows) transaction.log(line`${bold(name)} ${left ? "leaves" : "rejoins"} the fight`);
  const others = rows.filter((row) => row !== fight.current);
  const marks = others.map(({ name }) => [name, { left: left || undefined }] as const);
  changeState(transaction, block, { combatants: Object.fromEntries(marks) });
  if (others.length < rows.length) passTurn(transaction, block, true);
  if (!left) admit(transaction, block);
}

/** Brings in those who were waiting, who take places in the order as any newcomer does. */
export function arrive(transaction: Transaction, block: FightBlock, labels: string | string[]): void {
  const chosen = new Set([labels].flat());
  const arriving = fightNow(transaction, block).waiting.flatMap(({ name }) => (chosen.has(name) ? name : []));
  if (arriving.length === 0) return;
  changeState(transaction, block, {
    combatants: Object.fromEntries(arriving.map((name) => [name, { arrived: true }])),
  });
  for (const name of arriving) transaction.log(line`${bold(name)} arrives`);
  admit(transaction, block);
}

export function reveal(transaction: Transaction, block: FightBlock, labels: string | string[], visible: boolean): void {
  const fight = fightNow(transaction, block);
  catchUp(transaction, block);
  const chosen = new Set([labels].flat());
  const everyone = fight.hiding.map((who) => (chosen.has(who.label) ? { ...who, hidden: !visible } : who));
  const list = transaction.read(fight.block).hidden;
  const hidden = visible ? listHiding(everyone, list) : [...new Set([...(list ?? []), ...chosen])];
  const flags = [...chosen].map((label) => [label, { hidden: !visible || undefined }] as const);
  transaction.change(block, { hidden, state: { hiddenList: hidden, combatants: Object.fromEntries(flags) } });
  for (const label of chosen)
    transaction.log(line`${bold(label)} is ${visible ? "shown to" : "hidden from"} the players`);
}
