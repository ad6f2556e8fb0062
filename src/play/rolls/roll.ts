import { Refusal } from "../../index/refusal";
import { numeral } from "../../markdown/line";
import type { Finding } from "../../schema/read-block";
import { outcomeInWords } from "../consequences/outcome-words";
import type { Character } from "../sheets/character";
import { saidToBe } from "../sheets/conditions";
import type { GameTypes } from "../sheets/contract";
import type { Action } from "../transactions/transaction";
import type { Adjustment, RollSettings } from "./adjustment";

/** A roll that is ready to make. */
export interface Roll {
  /** Such as "Biffo rolls Breath vs 8". */
  title: string;
  /** What it is made of, such as "3 dice + 2 charm". */
  detail?: string;
  /** What the title leaves out: what is added, taken away or spent, such as "+ 2 charm, spends 1 Oddity Point". */
  modifiers?: string;
  /** Faces that would fit it, as they are typed in Table dice. */
  exampleDice?: string;
  /** The sides of a check, the one who acts first, each with the skills and flaws of theirs that count. */
  rollers?: { character?: Character; uses: string[] }[];
  /** What to know before rolling, such as "Biffo is dead". `detail` says it too. */
  warning?: string;
  /** Why it cannot be made at all. `detail` says it too. */
  barred?: string;
  /** The share of all dice that succeed, which is the only figure that any view shows. Null with nothing to beat. */
  chance: number | null;
  /** Reads its characters afresh, so it can be kept and used again. */
  perform: Action;
  /** A check can be bent for one throw. Plain dice and picks cannot. */
  adjustable?: { settings(): RollSettings; adjusted(adjustment: Adjustment): Roll };
}

/** A roll that is waiting to be told who makes it. */
export interface OpenRoll<T extends GameTypes = GameTypes> {
  title: string;
  /** As a `Roll` has them, but by name alone. */
  modifiers?: string;
  rollFor(character: Character<T>): Roll;
  /** Where each player picks the rating. `rollFor` then gives the likeliest to succeed. */
  choicesFor?(character: Character<T>): RatingChoice[];
}

/** A rating's name, and the roll of it. */
export type RatingChoice = [string, Roll];

export const playersChoice = <T extends GameTypes>(
  title: string,
  choicesFor: (character: Character<T>) => RatingChoice[],
): OpenRoll<T> => ({
  title,
  choicesFor,
  rollFor(character) {
    const [best] = choicesFor(character).sort(([, a], [, b]) => (b.chance ?? 0) - (a.chance ?? 0));
    return best?.[1] ?? barredRoll(`${character.name} has no ratings to choose from.`);
  },
});

export const barredRoll = (reason: string): Roll => ({
  title: "",
  detail: reason,
  barred: reason,
  chance: null,
  perform() {
    throw new Refusal(reason);
  },
});

/** Each is checked against whole sheets, and no roll names this many. */
const MOST_NAMES = 50;

/** Without brackets, several names arrive as one. A name that `isKnown` keeps its commas. */
export function namesApart(typed: string[], isKnown: (name: string) => boolean): string[] {
  const names = typed.slice(0, MOST_NAMES + 1).flatMap((name) => (isKnown(name) ? name : name.split(/, ?(?=\S)/)));
  if (names.length > MOST_NAMES) throw new Refusal(`A roll can choose among at most ${MOST_NAMES} ratings.`);
  return names;
}

export type Prepared<T extends GameTypes = GameTypes> = Roll | OpenRoll<T>;

/** What a roll block offers. With none of `prepared` and `choices`, it is a free roller. */
export interface RollBlock<T extends GameTypes = GameTypes> {
  prepared?: Prepared<T>;
  choices?: RatingChoice[];
  /** For a block with no `prepared` to take its title from. */
  title?: string;
  notices?: Finding[];
}

/** The switch that rolls a near miss of a listed name as it stands. */
export const UNLISTED = "unlisted";

export const isOpen = <T extends GameTypes>(prepared: Prepared<T>): prepared is OpenRoll<T> => "rollFor" in prepared;

/** Why a character is in no state to roll, such as "dead". The referee may roll for them all the same. */
export const downOf = (character?: Character): string | undefined =>
  character?.game.health(character.sheet, character.rules).down;

export const downWarning = (...characters: (Character | undefined)[]): string | undefined =>
  characters.flatMap((each) => (downOf(each) ? `${each?.name} ${saidToBe(downOf(each) ?? "")}` : [])).join(", and ") ||
  undefined;

export const versus = (target?: number): string => (target === undefined ? "" : ` vs ${numeral(target)}`);

export interface Outcomes {
  success?: string;
  failure?: string;
}

/** What a roll block says happens next. */
export function outcomeOf(outcomes: Outcomes, success: boolean | null): string | undefined {
  const text = success === null ? undefined : success ? outcomes.success : outcomes.failure;
  return text && outcomeInWords(text);
}

/** The same, as the end of a log line. */
export function outcomeText(outcomes: Outcomes, success: boolean | null): string {
  const words = outcomeOf(outcomes, success);
  return words ? `. ${words}` : "";
}

/** Performs a roll as one that "Repeat last roll" can make again. */
export const rolling =
  (roll: Roll): Action =>
  (transaction) => {
    transaction.repeatable = rolling(roll);
    roll.perform(transaction);
  };
