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
import { contained, type Entrant, entrantsOf } from "./entrants";
import { withCounts } from "./foe-counts";
import { readHiding, strayEntries, withAllHidden } from "./hiding";
import { enrolled, namesakeIn, rosterOf } from "./roster";
import { tacticNotices } from "./tactics";
import { latecomers, turnIn, withNewcomers } from "./turn-order";

export const NOT_RUNNING = "This fight is not running.";
const BY_ORDER = "Keep them in this order until the fight ends, or their wounds will change places.";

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

/** The block's value, with a roster that matches its lists. */
export function caughtUp({ state, hiding }: Fight, written: WrittenFight): WrittenFight {
  if (!state) return written;
  const hidden = withAllHidden(hiding, written.hidden);
  return { ...written, hidden, state: { ...state, hiddenList: hidden } };
}

/** Brings the written state up to date with the lists, as must be done before it is changed. */
export function catchUp(transaction: BlockChanges, stale: FightBlock): void {
  const fight = fightOf(transaction, gameOf(stale), stale);
  write(transaction, fight, caughtUp(fight, transaction.read(fight.block)));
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
  const character = template ? copyOf(vault, base, template, played, name, block.path) : base;
  if (character instanceof Refusal) return { ...listed, refusal: character };
  return {
    ...character,
    ...listed,
    template,
    encounter: block,
    health: game.health(character.sheet, rules),
    mark: (transaction, patch) => changeState(transaction, block, { combatants: { [name]: patch } }),
    again(later) {
      const fighter = sameFighter(later, fight, listed);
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
  who: string | number,
): Fighter<T> | undefined {
  const { fight, state, written } = lastReading(vault, during);
  const known = fight.named(who);
  // They may have arrived since.
  if (!known) return fightOf(vault, fight.game, fight.block).named(who);
  const { id, name, team, hidden, copy, kind, sheetName, sheetSerial, template, block } = known;
  const marks = marksOf(written, kind, own(state?.combatants, name));
  const character =
    template || !block ? known : contained(() => characterIn(vault, fight.game, block, fight.block.path));
  const listed = { id, name, team, hidden, copy, kind, sheetName, sheetSerial, marks };
  const row = rowOf(vault, fight, { character, template }, listed, own(state?.copies, name));
  return isStalled(row) ? undefined : row;
}

/** An id is not fixed until it is written, and the next fight gives them afresh, so the sheet must be the same too. */
function sameFighter<T extends GameTypes>(
  vault: VaultReader,
  during: FightRef<T>,
  was: Listed,
): Fighter<T> | undefined {
  const hasSheet = ({ copy, sheetSerial, kind }: Listed): boolean =>
    copy === was.copy && sheetSerial === was.sheetSerial && (sheetSerial !== undefined || kind === was.kind);
  const holder = fighterNamed(vault, during, was.id);
  if (holder && hasSheet(holder)) return holder;
  return was.copy ? undefined : fightOf(vault, during.game, during.block).fighters.find(hasSheet);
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
  const late = latecomers(state, order);
  const marks = [...initiatives].map(([label, initiative]) => [label, { initiative, ...late.get(label) }] as const);
  return { order: [...new Set([...order, ...atOnce])], combatants: Object.fromEntries(marks) };
}

const notice = (path: string[], message: string): Finding => ({ severity: "notice", path, message });

function turnNotices({ turn }: FightState, up: Row | undefined): Finding[] {
  if (turn === undefined || turn === up?.name) return [];
  const then = up ? `${up.name} is up instead` : "Next turn starts a new round";
  return [notice(["state", "turn"], `${quote(turn)}, whose turn it was, is no longer in this fight. ${then}.`)];
}

const differ = ({ character: a }: Entrant, { character: b }: Entrant): boolean =>
  !(a instanceof Refusal || b instanceof Refusal) && !equal(a.sheet, b.sheet);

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
  const { counted, uncounted, unrolled } = withCounts(entrants, assumedCounts ?? written.state?.counts);
  const roster = rosterOf(counted, written.state && (game.fight.upgraded?.(written.state) ?? written.state));
  const hiding = readHiding(written.hidden ?? [], roster, uncounted);
  const isHidden = new Map(hiding.map(({ label, hidden }) => [label, hidden]));
  const stored = roster.state && enrolled(roster.state, roster.members, isHidden);

  const all = roster.members.map(({ id, label, entrant }) => {
    const listed: Listed = {
      id,
      name: label,
      team: entrant.team,
      copy: entrant.copy,
      hidden: isHidden.get(label) ?? true,
      marks: marksOf(written, entrant.name, own(stored?.combatants, label)),
      kind: entrant.name,
      sheetName: entrant.character instanceof Refusal ? entrant.name : entrant.character.name,
      sheetSerial: entrant.character instanceof Refusal ? undefined : entrant.character.block?.serial,
    };
    return rowOf(vault, { game, block, rules }, entrant, listed, own(stored?.copies, label));
  });
  const waiting = new Set(all.filter(({ marks }, i) => roster.members[i]?.entrant.waits && !marks.arrived));
  const arrived = all.filter((row) => !waiting.has(row));
  const placed = merge<FightState>(stored ?? { round: 1 }, places(game, arrived, stored ?? { round: 1 }));
  const placeOf = new Map(placed.order?.map((label, place) => [label, place]));
  const rows = arrived
    .filter(({ marks }) => !marks.left)
    .sort((a, b) => (placeOf.get(a.name) ?? placeOf.size) - (placeOf.get(b.name) ?? placeOf.size));
  const isReady = (row: Row<T>): row is Fighter<T> => !isStalled(row);
  const up = stored && (turnIn(placed, rows, (row) => !isStalled(row) && !row.health.down) as Row<T> | undefined);
  const state = stored && { ...placed, turn: stored.turn && (up?.name ?? stored.turn), next: undefined };
  const ready = new Map<string | number, Fighter<T>>();
  for (const fighter of all.filter(isReady)) ready.set(fighter.id, fighter);
  for (const fighter of arrived.filter(isReady)) ready.set(fold(fighter.name), fighter);
  const namesake = stored && namesakeIn(counted, differ);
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
      ...roster.absent.flatMap((label) =>
        own(stored?.copies, label)
          ? notice(["state", "copies", label], `${quote(label)} is no longer in this fight. Its state is kept.`)
          : [],
      ),
      ...(namesake ? [notice([namesake.team], `Two entries are named ${quote(namesake.name)}. ${BY_ORDER}`)] : []),
      ...strayEntries(hiding, written.hidden ?? []).map((message) => notice(["hidden"], message)),
      ...repeats.map(({ team, refusal }) => notice([team], `${refusal.message} Only the first counts.`)),
      ...tacticNotices(scope, game, written.forecast?.tactics ?? {}, all, uncounted),
      ...(stored ? turnNotices(stored, up) : []),
    ],
    named: (who = "") => ready.get(typeof who === "string" ? fold(who) : who),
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
