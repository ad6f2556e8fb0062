/** The keys of an encounter block that both games share. */
import { isTable, sum, type Table } from "../../text/values";
import { dictionary, type Fields, list, record } from "../collection-fields";
import { type Field, offsetOf } from "../field";
import { flag, name, prose, respelled, whole } from "../scalar-fields";
import { MAX_COMBATANTS, splitMarkedCount, TOO_MANY } from "./counts";
import { MAX_COUNT, someone, TITLE, type WrittenSheet } from "./sheet-block";

/** `Mime: 3`, `3x Mime` and `Mime ×3` are `Mime x3`, unless they are in quotes. */
function tidyCount(typed: string): string {
  const [who, count] = splitMarkedCount(typed.replace(/: ?[x×]?(\d+|\d*d\d+)$/i, " x$1"));
  return count === undefined ? typed : `${who} x${count}`;
}

export function encounterBlock<W extends WrittenSheet, M extends Marks>(
  sheet: Field<W>,
  playState: string[],
  marks: Omit<Fields<M>, keyof Marks>,
): Field<WrittenFight> {
  const copy = record<Table>(Object.fromEntries(playState.map((key) => [key, sheet.child?.(key)])) as Fields<Table>);
  const shared: Fields<Marks> = {
    initiative: whole(-99, 99),
    weapon: name(),
    target: name(),
    hit: name(),
    left: flag(),
    shown: flag(),
    copy: flag(),
    stamp: name(),
    gone: flag(),
  };
  const round: Fields<Round> = {
    round: whole(1, MAX_COUNT),
    turn: name(),
    order: list(name()),
    combatants: dictionary<Marks>(record<Marks>({ ...shared, ...marks }), { implied: () => ({}) }),
  };
  const state = record<FightState>(
    {
      ...round,
      next: name(),
      copies: dictionary<WrittenSheet>(copy, { implied: () => ({}) }),
      counts: dictionary<number>(whole(0, MAX_COMBATANTS)),
      otherRounds: list(record<Round>(round, { required: ["round"] })),
    },
    { required: ["round"] },
  );
  const entry = someone<WrittenSheet>(sheet);
  const counted = respelled(entry, tidyCount);
  const side = list<string | WrittenSheet>({
    ...entry,
    read: (spot, reader) =>
      (spot.node.kind === "scalar" && spot.node.style === "quoted" ? entry : counted).read(spot, reader),
  });
  return record<WrittenFight>(
    { name: name(), party: { ...side, hints: "parties" }, foes: side, hidden: list(name()), notes: prose(), state },
    {
      aliases: { ...TITLE, enemies: "foes" },
      finish(value, children, reader, at) {
        const entries = [value.party, value.foes].flatMap((entries) => (entries ?? []) as unknown[]);
        const counts = entries
          .map((entry) => splitMarkedCount(String(isTable(entry) ? entry.name : entry))[1])
          .map((count) => (typeof count === "number" ? count : 1));
        const spot = children.get("foes");
        if (sum(counts) > MAX_COMBATANTS) reader.report("error", spot ? offsetOf(spot) : at, TOO_MANY);
      },
    },
  );
}

export interface Marks {
  initiative?: number;
  weapon?: string;
  target?: string;
  /** Who was hit, until the damage is settled. */
  hit?: string;
  /** Taken out of this fight. */
  left?: boolean;
  /** Seen by the players, though `hidden` has a name that they share. */
  shown?: boolean;
  /** These three say who the marks belong to when the lists change: see `seats.ts`. */
  copy?: boolean;
  stamp?: string;
  gone?: boolean;
}

export interface Round {
  round: number;
  turn?: string;
  order?: string[];
  combatants?: Record<string, Marks>;
}

export interface FightState extends Round {
  /** Who takes over if `turn` names nobody in `order`. */
  next?: string;
  /** The play state of those with no sheet of their own, by label. */
  copies?: Record<string, WrittenSheet>;
  /** What was rolled for each count that is dice. */
  counts?: Record<string, number>;
  /** The round before this one, and any that Back has stepped out of. */
  otherRounds?: Round[];
}

export interface WrittenFight {
  name?: string;
  party?: (string | WrittenSheet)[];
  foes?: (string | WrittenSheet)[];
  hidden?: string[];
  notes?: string;
  state?: FightState;
}
