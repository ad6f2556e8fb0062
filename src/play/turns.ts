/** The steps of a fight that are the same in both games. */
import { bold, count, line } from "../markdown/line";
import type { Block } from "./block";
import { type Fight, type Fighter, fightOf, NOT_RUNNING, type WrittenFight } from "./fight";
import { type Team } from "./entrants";
import type { GameTypes } from "./game";
import { Refusal } from "./refusal";
import { unusedName } from "./resolve";
import type { Step } from "./step";

type FightBlock = Block<WrittenFight>;
type Running<T extends GameTypes> = Fight<T> & Required<Pick<Fight<T>, "state" | "current">>;

/** The fight as this step now has it. */
export function running<T extends GameTypes>(
  step: Step,
  { game, block }: Pick<Fight<T>, "game" | "block">,
): Running<T> {
  const fight = fightOf(step, game, block);
  if (!fight.state || !fight.current) throw new Refusal(NOT_RUNNING);
  return fight as Running<T>;
}

const now = (step: Step, block: FightBlock): Running<GameTypes> => running(step, { game: block.game, block });

const able = (fight: Fight, fighters = fight.fighters): Fighter[] =>
  fighters.filter((fighter) => fight.game.fight.canAct(fighter, fight));

export const standing = <T extends GameTypes>(fight: Fight<T>, team: Team): Fighter<T>[] =>
  fight.fighters.filter((fighter) => fighter.team === team && !fighter.health.down);

function giveTurn(step: Step, block: FightBlock, round: number, fighter: Fighter | undefined, how = ""): void {
  const { fighters } = now(step, block);
  const next = fighter && fighters[fighters.findIndex(({ name }) => name === fighter.name) + 1];
  step.change(block, { state: { round, turn: fighter?.name, next: next?.name } });
  step.log(line`${how}Round ${round}: ${fighter ? line`${bold(fighter.name)} is up` : "nobody can act"}`);
}

function openRound(step: Step, block: FightBlock, round: number): void {
  block.game.fight.takePlaces(step, now(step, block), true);
  giveTurn(step, block, round, able(now(step, block))[0]);
}

export function startFight(step: Step, block: FightBlock): void {
  const fight = fightOf(step, block.game, block);
  if (fight.state) return;
  if (fight.fighters.length < 2) throw new Refusal("A fight needs at least two combatants.");
  const name = fight.block.name ?? unusedName(step, block, "Fight");
  step.change(block, { name, state: { round: 1 } });
  step.log(line`Fight starts: ${bold(name)}`);
  openRound(step, block, 1);
}

function passTurn(step: Step, block: FightBlock, leaving: boolean): void {
  block.game.fight.endTurn(step, now(step, block));
  const fight = now(step, block);
  const [next] = able(fight, fight.fighters.slice(fight.fighters.indexOf(fight.current) + 1));
  // Before a new round opens, or the turn could come straight back to them.
  if (leaving) fight.current.mark(step, { left: true });
  if (next) return giveTurn(step, block, fight.state.round, next);
  const cleared = Object.fromEntries(block.game.fight.roundMarks.map((key) => [key, undefined]));
  const combatants = Object.fromEntries(Object.keys(fight.state.combatants ?? {}).map((label) => [label, cleared]));
  step.change(block, { state: { combatants } });
  openRound(step, block, fight.state.round + 1);
}

export const nextTurn = (step: Step, block: FightBlock): void => passTurn(step, block, false);

/** Moves the turn marker only. Undo is what takes a step back whole. */
export function previousTurn(step: Step, block: FightBlock): void {
  const fight = now(step, block);
  const { round } = fight.state;
  const earlier = able(fight, fight.fighters.slice(0, fight.fighters.indexOf(fight.current))).at(-1);
  if (!earlier && round === 1) throw new Refusal("This is the first turn of the fight.");
  giveTurn(step, block, earlier ? round : round - 1, earlier ?? able(fight).at(-1), "Back a turn. ");
}

export function verdict(fight: Fight): string | undefined {
  const [party, foes] = [standing(fight, "party").length, standing(fight, "foes").length];
  return party && foes ? undefined : party ? "the party wins" : foes ? "the foes win" : "nobody is left standing";
}

export function endFight(step: Step, block: FightBlock): void {
  const fight = fightOf(step, block.game, block);
  if (!fight.state) return;
  const down = fight.fighters.filter((fighter) => fighter.health.down).map((fighter) => fighter.name);
  const listed = down.slice(0, 10).join(", ") + (down.length > 10 ? ` and ${down.length - 10} more` : "");
  const result = `${verdict(fight) ?? "both sides stand"} after ${count(fight.state.round, "round")}`;
  step.change(block, { state: undefined });
  step.log(
    line`Fight ends: ${bold(fight.block.name ?? "Fight")}, ${result}. ${listed ? `Down: ${listed}` : "Nobody went down"}`,
  );
}

export function join(step: Step, block: FightBlock, team: Team, reference: string): void {
  const before = fightOf(step, block.game, block);
  step.change(block, { [team]: [...(step.read(before.block)[team] ?? []), reference] });
  const fight = fightOf(step, block.game, block);
  for (const { name } of fight.fighters) if (!before.named(name)) step.log(line`${bold(name)} joins the fight`);
  if (fight.state) block.game.fight.takePlaces(step, fight, false);
}

export function setLeft(step: Step, block: FightBlock, label: string, left: boolean): void {
  const fight = now(step, block);
  const fighter = fight.named(label);
  if (!fighter || left === (fighter.marks.left ?? false)) return;
  if (left && fight.fighters.length <= 2) throw new Refusal("A fight needs at least two combatants. End it instead.");
  step.log(line`${bold(fighter.name)} ${left ? "leaves" : "rejoins"} the fight`);
  if (fighter === fight.current) return passTurn(step, block, true);
  fighter.mark(step, { left: left || undefined });
  if (!left) block.game.fight.takePlaces(step, now(step, block), false);
}

export function reveal(step: Step, block: FightBlock, label: string, shown: boolean): void {
  const fight = fightOf(step, block.game, block);
  const others = [...fight.fighters, ...fight.departed].filter((fighter) => fighter.hidden && fighter.name !== label);
  const hidden = [...others.map((fighter) => fighter.name), ...(shown ? [] : [label])];
  step.change(block, { hidden: hidden.length > 0 ? hidden : undefined });
  step.log(line`${bold(label)} is ${shown ? "shown to" : "hidden from"} the players`);
}

/** The remembered target if it still stands, else the first opponent who does. */
export function likelyTarget<T extends GameTypes>(fight: Fight<T>, attacker: Fighter<T>): Fighter<T> | undefined {
  const opponents = standing(fight, attacker.team === "party" ? "foes" : "party");
  return opponents.find((fighter) => fighter === fight.named(attacker.marks.target)) ?? opponents[0];
}

export function attackLikelyTarget(step: Step, block: FightBlock, choices?: object): void {
  const fight = now(step, block);
  const target = likelyTarget(fight, fight.current);
  if (!target) throw new Refusal("Nobody is left to attack.");
  block.game.fight.attack(step, fight, target, choices);
}
