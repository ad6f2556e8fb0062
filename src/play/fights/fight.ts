/** An encounter block, read as who is fighting and how things stand. */
import type { FightBlock } from "../../index/block";
import { Refusal } from "../../index/refusal";
import type { VaultReader } from "../../index/vault-reader";
import type { FightState, Marks, WrittenFight } from "../../schema/blocks/fight-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { Finding } from "../../schema/read-block";
import { fold, quote, valueNamed } from "../../text/names";
import { equal, merge, own, type Patch } from "../../text/values";
import { gameOf } from "../game";
import { BlockChanges } from "../sheets/block-changes";
import { type Character, characterFrom, characterIn, type Editable, savingToBlock } from "../sheets/character";
import type { GameTypes, Health } from "../sheets/contract";
import { rulesInPlay } from "../sheets/house-rules";
import {
  type Fight,
  type Fighter,
  type FightingGame,
  type FightRef,
  isStalled,
  type Listed,
  type Row,
} from "./contract";
import { contained, type Entrant, entrantsOf, labelled, type Labelled } from "./entrants";
import { withCounts } from "./foe-counts";
import { readHiding, writeHiding } from "./identity/hiding";
import { labelWithStamp, type Seating, seatingOf, stampOf } from "./identity/seats";
import { withLabels } from "./labels";
import { turnIn, withNewcomers } from "./turn-order";

export const NOT_RUNNING = "This fight is not running.";

/** A fight as it was last read in full, with its state as that has been changed since. */
interface Reading<T extends GameTypes = GameTypes> {
  fight: Fight<T>;
  state?: FightState;
  /** The block's value that this holds for. */
  written: WrittenFight;
}

/** Wounds and marks do not change who is who, so a step that deals with many need not read the fight again for each. */
const readings = new WeakMap<VaultReader, Map<FightBlock, Reading>>();

function keepReading(vault: VaultReader, reading: Reading): void {
  readings.set(vault, (readings.get(vault) ?? new Map<FightBlock, Reading>()).set(reading.fight.block, reading));
}

function lastReading<T extends GameTypes>(vault: VaultReader, { game, block: stale }: FightRef<T>): Reading<T> {
  const block = vault.current(stale);
  const [written, known] = [vault.read(block), readings.get(vault)?.get(block)];
  if (known?.state && known.written === written) return known as Reading<T>;
  const fight = fightOf(vault, game, block);
  return { fight, state: fight.state, written };
}

/** A value that says nothing new is dropped, since any change has the fight read again. */
function write(transaction: BlockChanges, fight: Fight, written: WrittenFight): void {
  if (equal(transaction.read(fight.block), written)) return;
  transaction.replace(fight.block, written);
  keepReading(transaction, { fight, state: written.state, written });
}

/** Brings the written state up to date with the lists, as must be done before it is changed. */
export function catchUp(transaction: BlockChanges, stale: FightBlock): void {
  const fight = fightOf(transaction, gameOf(stale), stale);
  const { block, hiding, state } = fight;
  if (state) write(transaction, fight, { ...transaction.read(block), hidden: writeHiding(hiding).hidden, state });
}

export function changeState(transaction: BlockChanges, stale: FightBlock, patch: Patch<FightState>): void {
  const block = transaction.current(stale);
  if (!transaction.read(block).state) throw new Refusal(NOT_RUNNING);
  if (transaction.read(block) === block.value) catchUp(transaction, block);
  const { fight, written } = lastReading(transaction, { game: gameOf(block), block });
  write(transaction, fight, merge(written, { state: patch }));
}

/** A copy as the fight has left it. A mistake in that is pointed at its line of the state. */
function copyOf<T extends GameTypes>(
  vault: VaultReader,
  { game, path }: Character<T>,
  template: T["written"],
  played: WrittenSheet | undefined,
  key: string,
  playedAt: string,
): Character<T> | Refusal {
  // A fight is read again after every change, so copies in the same state are built once.
  const alike = vault.remember(template, () => new Map<string, Character<T> | Refusal>());
  const id = JSON.stringify(played ?? {});
  const built =
    alike.get(id) ??
    contained(() => characterFrom({ vault, path }, game, { ...template, ...played, npc: true }, playedAt));
  alike.set(id, built);
  if (!(built instanceof Refusal)) return built;
  const findings = built.details.findings?.map((each) => ({ ...each, path: ["state", "copies", key, ...each.path] }));
  return new Refusal(built.message, { findings });
}

/** Adds the means to save a copy, whose changes are kept in the fight's state. */
const savingToFight = <T extends GameTypes>(copy: Fighter<T>): Fighter<T> & Editable<T> => ({
  ...copy,
  save(changes, patch) {
    // Without this, the conditions that it started with would come back.
    const kept = "conditions" in patch && !patch.conditions && copy.template?.conditions ? { conditions: [] } : {};
    changeState(changes, copy.encounter, { copies: { [copy.name]: { ...patch, ...kept } } });
  },
});

function rowOf<T extends GameTypes>(
  vault: VaultReader,
  fight: Pick<Fight<T>, "game" | "block" | "rules">,
  { character: base, template }: Pick<Entrant<T>, "character" | "template">,
  listed: Listed,
  played: WrittenSheet | undefined,
): Row<T> {
  const { game, block, rules } = fight;
  const { name } = listed;
  if (base instanceof Refusal) return { ...listed, refusal: base };
  const character = template ? copyOf(vault, base, template, played, listed.seat ?? name, block.path) : base;
  if (character instanceof Refusal) return { ...listed, refusal: character };
  return {
    ...character,
    ...listed,
    template,
    encounter: block,
    health: game.health(character.sheet, rules),
    mark: (transaction, patch) => changeState(transaction, block, { combatants: { [name]: patch } }),
    again(later) {
      const fighter = sameFighter(later, fight, listed, stampOf(base));
      if (!fighter) throw new Refusal(`${quote(name)} is no longer in this fight.`);
      return fighter.template ? savingToFight(fighter) : savingToBlock(fighter);
    },
  };
}

const marksOf = (written: WrittenFight, kind: string, kept?: Marks): Marks => ({
  ...valueNamed(written.forecast?.tactics, kind),
  ...kept,
});

export const rulesOf = <T extends GameTypes>(vault: VaultReader, fight: FightRef<T>): T["rules"] =>
  lastReading(vault, fight).fight.rules;

/** One combatant as things now stand, at a cost that does not grow with the fight. */
export function fighterNamed<T extends GameTypes>(
  vault: VaultReader,
  during: FightRef<T>,
  label: string,
  stamp?: string,
): Fighter<T> | undefined {
  const { fight, state, written } = lastReading(vault, during);
  const known = fight.named(label, stamp);
  // They may have arrived since.
  if (!known) return fightOf(vault, fight.game, fight.block).named(label, stamp);
  const { name, team, hidden, copy, kind, seat, sheetName, sheetSerial, template, block } = known;
  const marks = marksOf(written, kind, own(state?.combatants, name));
  const character =
    template || !block ? known : contained(() => characterIn(vault, fight.game, block, fight.block.path));
  const listed = { name, team, hidden, copy, kind, seat, sheetName, sheetSerial, marks };
  const row = rowOf(vault, fight, { character, template }, listed, own(state?.copies, name));
  return isStalled(row) ? undefined : row;
}

/** A rename can pass a label to someone else, so the sheet decides. Copies share theirs, and need the label too. */
function sameFighter<T extends GameTypes>(
  vault: VaultReader,
  during: FightRef<T>,
  was: Listed,
  stamp: string,
): Fighter<T> | undefined {
  const hasSheet = ({ copy, sheetSerial }: Listed): boolean => copy === was.copy && sheetSerial === was.sheetSerial;
  const namesake = fighterNamed(vault, during, was.name, stamp);
  if (namesake && hasSheet(namesake)) return namesake;
  return was.copy ? undefined : fightOf(vault, during.game, during.block).fighters.find(hasSheet);
}

/** What the state must say of each combatant and each empty seat, for the next reading to know them by. */
function identities(
  everyone: Labelled[],
  { taken, empty, lookalikes, labelNow }: Seating,
  shown: Set<string>,
  { combatants, copies }: FightState,
): Record<string, Marks> {
  const unreadable = everyone.filter(({ entrant }) => entrant.character instanceof Refusal);
  // Someone who cannot be read may turn out to have one of the empty seats.
  const unsure = unreadable.some(({ label }) => !taken.has(label));
  /** A doubt matters only where there are wounds to go one way or the other. */
  const was = (label: string): string | undefined => {
    const other = lookalikes.get(label);
    const first = combatants?.[label]?.was ?? (other && copies?.[labelNow(other)] && other);
    return first === label ? undefined : first;
  };
  const present = everyone.map(({ label, entrant: { character, copy, waits } }): [string, Marks] => [
    label,
    {
      arrived: waits && combatants?.[label]?.arrived === true,
      was: was(label),
      ...(!(character instanceof Refusal) && { copy: copy || undefined, stamp: stampOf(character), gone: undefined }),
    },
  ]);
  const absent = [...empty.keys()].map((label): [string, Marks] => [label, unsure ? {} : { gone: true }]);
  return Object.fromEntries(
    [...present, ...absent].map(([label, marks]) => [label, { ...marks, shown: shown.has(label) || undefined }]),
  );
}

/** Everyone's place and initiative, with those who have none yet slotted in. */
function places<T extends GameTypes>(game: FightingGame<T>, all: Row<T>[], state: FightState): Patch<FightState> {
  const fighters = game.fight.order(all.filter((row) => !isStalled(row)) as Fighter<T>[]);
  const initiatives = new Map(fighters.map((fighter) => [fighter.name, game.fight.initiative(fighter)]));
  const known = (label: string): number | undefined => initiatives.get(label) ?? state.combatants?.[label]?.initiative;
  const stored = new Set(state.order);
  const newcomers = [...fighters, ...all.filter(isStalled)].flatMap(({ name }) => (stored.has(name) ? [] : name));
  const order = withNewcomers(state.order ?? [], newcomers, known);
  // Someone who is up already, or in a fight with no order at all, cannot wait for a roll.
  const atOnce = fighters.flatMap(({ name }) => (!state.order || name === state.turn ? name : []));
  return {
    order: [...new Set([...order, ...atOnce])],
    combatants: Object.fromEntries([...initiatives].map(([label, initiative]) => [label, { initiative }])),
  };
}

const notice = (path: string[], message: string): Finding => ({ severity: "notice", path, message });

function turnNotices({ turn }: FightState, up: Row | undefined): Finding[] {
  if (turn === undefined || turn === up?.name) return [];
  const then = up ? `${up.name} is up instead` : "Next turn starts a new round";
  return [notice(["state", "turn"], `${quote(turn)}, whose turn it was, is no longer in this fight. ${then}.`)];
}

function readFight<T extends GameTypes>(
  vault: VaultReader,
  game: FightingGame<T>,
  block: FightBlock,
  assumedCounts?: Record<string, number>,
): Fight<T> {
  const written = vault.read(block);
  const scope = { vault, path: block.path };
  vault.requireIndex("the combatants");
  const rules = rulesInPlay(scope, game);
  const { entrants, repeats } = entrantsOf(scope, game, written);
  const { counted, uncounted, unrolled, counts } = withCounts(entrants, assumedCounts ?? written.state?.counts);
  const everyone = labelled(counted);
  const seating = seatingOf(scope, game, everyone, written.state);
  const stored =
    written.state && merge<FightState>({ ...withLabels(written.state, seating.labelNow), counts: {} }, { counts });
  const shown = (label: string): boolean => stored?.combatants?.[label]?.shown === true;
  const { unmatched, ...hiding } = readHiding(written.hidden ?? [], [...everyone, ...uncounted], seating, shown);

  const all = everyone.map(({ label, entrant }, i) => {
    const listed: Listed = {
      name: label,
      team: entrant.team,
      copy: entrant.copy,
      hidden: hiding.everyone[i]?.hidden ?? true,
      marks: marksOf(written, entrant.name, stored?.combatants?.[label]),
      kind: entrant.name,
      seat: seating.taken.get(label)?.label,
      sheetName: entrant.character instanceof Refusal ? entrant.name : entrant.character.name,
      sheetSerial: entrant.character instanceof Refusal ? undefined : entrant.character.block?.serial,
    };
    return rowOf(vault, { game, block, rules }, entrant, listed, stored?.copies?.[label]);
  });
  const waiting = new Set(all.filter(({ marks }, i) => everyone[i]?.entrant.waits && !marks.arrived));
  const arrived = all.filter((row) => !waiting.has(row));
  const placed = merge<FightState>(stored ?? { round: 1 }, places(game, arrived, stored ?? { round: 1 }));
  const placeOf = new Map(placed.order?.map((label, place) => [label, place]));
  const rows = arrived
    .filter(({ marks }) => !marks.left)
    .sort((a, b) => (placeOf.get(a.name) ?? placeOf.size) - (placeOf.get(b.name) ?? placeOf.size));
  const isReady = (row: Row<T>): row is Fighter<T> => !isStalled(row);
  const up = stored && (turnIn(placed, rows, (row) => !isStalled(row) && !row.health.down) as Row<T> | undefined);
  const combatants = identities(everyone, seating, writeHiding(hiding).shown, placed);
  const state =
    stored &&
    merge<FightState>(placed, { turn: stored.turn && (up?.name ?? stored.turn), next: undefined, combatants });
  const byLabel = new Map(arrived.filter(isReady).map((fighter) => [fold(fighter.name), fighter]));
  // The tracker's question about these says enough.
  const askedAbout = new Set(all.map(({ name }) => !state?.copies?.[name] && state?.combatants?.[name]?.was));
  return {
    game,
    block,
    rules,
    rows,
    fighters: rows.filter(isReady),
    departed: arrived.filter(({ marks }) => marks.left),
    waiting: [...waiting],
    unrolled,
    state,
    hiding,
    up,
    current: up && isReady(up) ? up : undefined,
    mistakes: [...all.filter(isStalled), ...repeats].map(({ refusal }) => refusal),
    notices: [
      ...[...seating.empty].flatMap(([label, seat]) =>
        stored?.copies?.[label] && !askedAbout.has(label)
          ? notice(["state", "copies", seat.label], `${quote(label)} is no longer in this fight. Its state is kept.`)
          : [],
      ),
      ...unmatched.map((typed) =>
        notice(["hidden"], `Nobody here is named ${quote(typed)}. Any foe that it may mean is hidden.`),
      ),
      ...repeats.map(({ team, refusal }) => notice([team], `${refusal.message} Only the first counts.`)),
      ...(stored ? turnNotices(stored, up) : []),
    ],
    named(label = "", stamp) {
      const stamped = stamp && labelWithStamp(state, [label, seating.labelNow(label)], stamp);
      if (stamped) return byLabel.get(fold(stamped));
      return byLabel.get(fold(label)) ?? byLabel.get(fold(seating.labelNow(label)));
    },
  };
}

/** A fight with any mistakes in its rows, whether or not it is running. */
export function fightAsItIs<T extends GameTypes>(
  vault: VaultReader,
  game: FightingGame<T>,
  stale: FightBlock,
): Fight<T> {
  const block = vault.current(stale);
  const fight = vault.remember(block, () => readFight(vault, game, block));
  keepReading(vault, { fight, state: fight.state, written: vault.read(block) });
  return fight;
}

/** A mistake in a row stops a fight from starting, but never one that is running. */
export function fightOf<T extends GameTypes>(vault: VaultReader, game: FightingGame<T>, block: FightBlock): Fight<T> {
  const fight = fightAsItIs(vault, game, block);
  if (!fight.state && fight.mistakes[0]) throw fight.mistakes[0];
  return fight;
}

/** The fight as it would be if its dice gave these counts. */
export const fightAssuming = (vault: VaultReader, { game, block }: Fight, counts: Record<string, number>): Fight =>
  readFight(vault, game, block, counts);

export function healthInWords({ share, down }: Health): string {
  return down ?? (share >= 1 ? "unhurt" : share > 2 / 3 ? "scratched" : share > 1 / 3 ? "hurt" : "badly hurt");
}
