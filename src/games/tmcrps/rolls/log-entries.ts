/** How TMCRPS words its rolls, wounds and Beans in the log, and what they tell a recap. */
import { count, type Line, numeral, plainText, signed } from "../../../markdown/line";
import { type Entry, fallNamed, isSuccessWord, type RollSide, successWord } from "../../../play/log/log-entries";
import {
  maybe,
  number,
  numbers,
  oneOf,
  prose,
  type Reader,
  reader,
  strong,
  text,
  under,
  type ValuesOf,
  wording,
} from "../../../play/log/wording";
import { saidToBe } from "../../../play/sheets/conditions";
import { once } from "../../../text/values";
import { meets } from "../rules/roll";

const wordings = once(() => {
  const working = wording`+${number("positive")}, −${number("negative")} → ${text("sum")} = ${number("total")}`;
  const side = wording`${oneOf("called", ["dice", "table dice"])} ${working}`;
  const doing = wording`${maybe`${strong("who")} `}${oneOf("verb", ["rolls", "Rolled", "attacks"])} ${maybe`${strong("target")} with `}${text("using")}${maybe`, using ${text("skill")},`}`;
  const versus = maybe` vs ${maybe`${strong("opponent")}'s `}${text("versus")}`;
  const verdict = maybe`, ${strong("verdict")}${maybe` by ${number("margin")}`}${maybe` on a ${oneOf("tie", ["tie"])}`}`;
  const fates = maybe`. Difficulty ${number("difficulty")}: ${prose("fates")}`;
  const levels = wording`: ${text("capacity")} ${number("before", signed)} → ${number("after", signed)}${maybe`, ${strong("turn")}`}`;
  return {
    working,
    contest: wording`${doing}${versus}: ${under("mine", side)}${maybe` against ${under("theirs", side)}`}${verdict}${fates}${maybe`${text("ending", "(?: \\(|\\. )")}`}`,
    wound: wording`${strong("who")} takes ${number("damage")} damage${maybe` (${text("working")})`}${levels}`,
    healing: wording`${strong("who")} heals ${text("healed")}${maybe` (${number("takenBack")} damage taken back)`}${levels}`,
    beans: wording`${strong("who")} Coffee Beans ${number("before")} → ${number("after")}${maybe` (${text("cause")})`}${maybe`, to change a roll of ${numbers("changing", " against ")}`}`,
  };
});

export type Working = ValuesOf<ReturnType<typeof wordings>["working"]>;

/** Such as "+4, −1 → 3 + 2 = 5". */
export const workingText = (working: Working): string => plainText(wordings().working.write(working));

export interface LoggedSide {
  who?: string;
  rating: string;
  called: "dice" | "table dice";
  working: Working;
  total: number;
  /** What doubles bring, as a sentence to add. */
  twist: string;
  /** Why they were in no state to roll. */
  down?: string;
}

export interface ContestEntry {
  actor: LoggedSide;
  against?: LoggedSide;
  difficulty?: number;
  attack?: { target: string; weapon: string };
  success: boolean | null;
  /** A roll block's title. */
  title?: string;
  /** What the block says happens next, as a sentence to add. */
  outcome?: string;
}

type Contest = ValuesOf<ReturnType<typeof wordings>["contest"]>;

/** A side with no sheet is only a score, which would make an odd name. */
export const sideName = (who: string | undefined, isOpponent: boolean): string =>
  who ?? (isOpponent ? "Opponent" : "Roller");

const wins = (name: string): string => `${name} wins`;
const fate = (name: string, met: boolean): string => `${name} ${met ? "succeeds" : "fails"}`;

function verdictOf({ actor, against, difficulty, attack, success }: ContestEntry): Partial<Contest> {
  const lead = actor.total - (against?.total ?? difficulty ?? 0);
  const margin = against && lead === 0 ? undefined : Math.abs(lead);
  if (attack) return { verdict: success ? "hit" : "miss", margin, tie: margin === undefined ? "tie" : undefined };
  if (!against) return success === null ? {} : { verdict: success ? successWord(actor.down) : "failure", margin };
  const nameOf = (side: LoggedSide): string => sideName(side.who, side === against);
  const verdict = lead === 0 ? "tie" : wins(nameOf(lead > 0 ? actor : against));
  if (difficulty === undefined) return { verdict, margin };
  const fates = [actor, against].map((side) => fate(nameOf(side), meets(side.total, difficulty)));
  return { verdict, margin, difficulty, fates: fates.join(", ") };
}

export function contestEntry(entry: ContestEntry): Line {
  const { actor, against, difficulty, attack, success, title, outcome = "" } = entry;
  const downs = against
    ? [actor, against].map(
        (side) => side.down && `while ${sideName(side.who, side === against)} ${saidToBe(side.down)}`,
      )
    : [!success && actor.down && `while ${actor.down}`];
  const remark = [...downs, title].filter(Boolean).join("; ");
  // Quoted, an outcome cannot be taken for the verdict on a difficulty.
  const next = against ? outcome.replace(/^\.\s+(Difficulty\s+−?\d+:[^]*)/, ". “$1”") : outcome;
  return wordings().contest.write({
    who: actor.who,
    verb: attack ? "attacks" : actor.who ? "rolls" : "Rolled",
    target: attack?.target,
    using: attack?.weapon ?? actor.rating,
    skill: attack && attack.weapon !== actor.rating ? actor.rating : undefined,
    opponent: attack ? undefined : against?.who,
    versus: against?.rating ?? (difficulty === undefined ? undefined : numeral(difficulty)),
    mine: { called: actor.called, ...actor.working },
    theirs: against && { called: against.called, ...against.working },
    ...verdictOf(entry),
    ending: `${remark && ` (${remark})`}${actor.twist}${against?.twist ?? ""}${next}`,
  });
}

/** Whether each side succeeded, as the line says. */
function successesIn({ who = "", opponent: other = "", verdict, fates }: Contest): [mine: boolean, theirs: boolean] {
  const [mine, theirs] = [verdict === wins(who), verdict === wins(other) && other !== who];
  if (fates === undefined) return [mine, theirs];
  const second = fates.slice(fates.indexOf(", ", who.length) + 2);
  return [mine && fates.startsWith(fate(who, true)), theirs && second.startsWith(fate(other, true))];
}

function rollIn(contest: Contest): Entry {
  const { who, target, opponent = target, using, skill, versus = "", mine, theirs, verdict, tie, difficulty } = contest;
  const attack = target !== undefined;
  const alone = isSuccessWord(verdict);
  const [won, lost] = theirs && !attack ? successesIn(contest) : [alone, !alone && !tie];
  const sides: RollSide[] = [{ who, using, total: mine.total, attack, judged: verdict !== undefined, succeeded: won }];
  if (theirs)
    sides.push({ who: opponent, using: versus, total: theirs.total, attack: false, judged: true, succeeded: lost });
  return { kind: "roll", sides, attempt: JSON.stringify([attack, using, skill, versus, difficulty]) };
}

export interface LevelsEntry {
  who: string;
  /** The name of the statistic that takes wounds. */
  capacity: string;
  before: number;
  after: number;
  change: { damage: number; working: string } | { takenBack?: number };
  /** Such as "passed out" or "comes round". */
  turn?: string;
}

export const levelsEntry = ({ change, ...entry }: LevelsEntry): Line =>
  "damage" in change
    ? wordings().wound.write({ ...entry, ...change })
    : wordings().healing.write({ ...entry, ...change, healed: count(entry.after - entry.before, "level") });

/** `changing` has the totals of the roll that the Beans were spent to change. */
export const beansEntry = (entry: ValuesOf<ReturnType<typeof wordings>["beans"]>): Line =>
  wordings().beans.write(entry);

export const entryReaders = once((): Reader<Entry>[] => [
  reader(wordings().contest, rollIn),
  reader(wordings().wound, ({ who, damage, turn }) => ({ kind: "harm", who, damage, fall: fallNamed(turn) })),
  reader(wordings().healing, ({ who, takenBack, turn }) => {
    if (takenBack) return { kind: "damage taken back", who, damage: takenBack };
    return turn ? { kind: "recovery", who } : undefined;
  }),
  reader(wordings().beans, ({ who, before, after, cause, changing }) => {
    if (changing) return { kind: "roll changed", totals: changing };
    return cause ? undefined : { kind: "award", who, amount: after - before, unit: ["Coffee Bean", "Coffee Beans"] };
  }),
]);
