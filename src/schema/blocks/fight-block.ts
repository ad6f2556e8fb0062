/** The keys of an encounter block that every game has. */
import { isTable, sum, type Table } from "../../text/values";
import { dictionary } from "../dictionary-field";
import type { Field } from "../field";
import { list } from "../list-field";
import { type Infer, record } from "../record-field";
import { basicRule } from "../refinements";
import { flag, name, prose, respelled, whole } from "../scalar-fields";
import { MAX_COMBATANTS, splitMarkedCount, TOO_MANY } from "./counts";
import { MAX_COUNT, someone, TITLE, type WrittenSheet } from "./sheet-block";

/** Marks that earlier versions wrote. They are read, and dropped when the fight is next written. */
const retiredFields = () => ({ copy: flag(), stamp: name(), gone: flag(), was: name(), shown: flag() });

export const RETIRED_MARKS = ["copy", "stamp", "gone", "was", "shown"];

/** What a fight remembers about one combatant. A game adds its own keys after these. */
export const markFields = () => ({
  id: whole(1, MAX_COUNT),
  /** One of these three has the name in their entry: for their own sheet, a copy of one, or a sheet in the list. */
  sheet: name(),
  copyOf: name(),
  writtenAs: name(),
  /** On the party's side. */
  ally: flag(),
  hidden: flag(),
  /** For a latecomer, the first round in which they have a turn. */
  firstRound: whole(1, MAX_COUNT),
  initiative: whole(-99, 99),
  weapon: name(),
  target: name(),
  /** Who was hit, until the damage is settled. */
  hit: name(),
  /** Taken out of this fight. */
  left: flag(),
  /** Only those under `waiting` have this. */
  arrived: flag(),
  /** This round's turn was played early, along with another copy's. */
  acted: flag(),
  ...retiredFields(),
});

export type Marks = Infer<typeof markFields>;

const roundFields = (marks: Field<Marks>) => ({
  round: whole(1, MAX_COUNT),
  turn: name(),
  order: list(name()),
  combatants: dictionary(marks, { implied: () => ({}) }),
});

export type Round = Infer<typeof roundFields, "round">;

const stateFields = (marks: Field<Marks>, playState: Field<WrittenSheet>) => ({
  ...roundFields(marks),
  /** Who takes over if `turn` names nobody in `order`. */
  next: name(),
  /** Copies have attacked together, and the turn passes by itself once their hits are settled. */
  passing: flag(),
  /** The last turn of the round has ended and decided the fight, so no new round has begun. */
  roundOver: flag(),
  /** The fight's `hidden` as it was when the roster's flags were last written. */
  hiddenList: list(name()),
  /** The play state of those with no sheet of their own, by label. */
  copies: dictionary(playState, { implied: () => ({}) }),
  /** What was rolled for each count that is dice. */
  counts: dictionary(whole(0, MAX_COMBATANTS)),
  /** The round before this one, and any that Back has stepped out of. */
  otherRounds: list<Round>(record(roundFields(marks), { required: ["round"] })),
});

export type FightState = Infer<typeof stateFields, "round">;

/** `Mime: 3`, `3x Mime` and `Mime ×3` are `Mime x3`, unless they are in quotes. */
function tidyCount(typed: string): string {
  const [who, count] = splitMarkedCount(typed.replace(/: ?[x×]?(\d+|\d*d\d+)$/i, " x$1"));
  return count === undefined ? typed : `${who} x${count}`;
}

function side(sheet: Field<WrittenSheet>): Field<(string | WrittenSheet)[]> {
  const entry = someone(sheet);
  const counted = respelled(entry, tidyCount);
  return list({
    ...entry,
    read: (spot, reader) =>
      (spot.node.kind === "scalar" && spot.node.style === "quoted" ? entry : counted).read(spot, reader),
  });
}

/** What a combatant fights with until the tracker is told otherwise. Each game has two of these keys. */
export interface Tactic {
  weapon?: string;
  skill?: string;
  defence?: string;
}

/** Each game has one of the two numbers. */
export interface ForecastSettings {
  damage?: number;
  range?: number;
  /** By the name that a combatant's label starts with. */
  tactics?: Record<string, Tactic>;
}

const fightFields = (sheet: Field<WrittenSheet>, state: Field<FightState>, forecast: Field<ForecastSettings>) => ({
  name: name(),
  party: { ...side(sheet), hints: "parties" as const },
  foes: side(sheet),
  waiting: side(sheet),
  hidden: list(name()),
  forecast,
  notes: prose(),
  state,
});

export type WrittenFight = Infer<typeof fightFields>;

/** A count that is dice counts as one, since it is not rolled yet. */
function headCount({ party = [], foes = [], waiting = [] }: Table): number {
  const counts = [party, foes, waiting]
    .flat()
    .map((entry) => splitMarkedCount(String(isTable(entry) ? entry.name : entry))[1]);
  return sum(counts.map((count) => (typeof count === "number" ? count : 1)));
}

/** `playState` names the keys of a sheet that each copy of it keeps for itself. */
export function encounterBlock(
  sheet: Field<WrittenSheet>,
  playState: string[],
  marks: Field<Marks>,
  forecast: Field<ForecastSettings>,
): Field<WrittenFight> {
  const copied = playState.flatMap((key): [string, Field][] => {
    const field = sheet.child?.(key);
    return field ? [[key, field]] : [];
  });
  const state = record(stateFields(marks, record(Object.fromEntries(copied))), { required: ["round"] });
  return record(fightFields(sheet, state, forecast), {
    aliases: { ...TITLE, enemies: "foes" },
    rules: [basicRule((fight) => (headCount(fight) > MAX_COMBATANTS ? [{ path: ["foes"], message: TOO_MANY }] : []))],
  });
}
