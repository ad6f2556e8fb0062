/** From an encounter's `party`, `foes` and `waiting` to who is in the fight, and under which label. */
import { blockId, noteName, type PartyBlock } from "../../index/block";
import { meansParty, namesakes } from "../../index/candidates";
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import { type Count, splitCount, splitMarkedCount } from "../../schema/blocks/counts";
import { quote, sameName } from "../../text/names";
import { without } from "../../text/values";
import { rowsOf } from "../party/party";
import { type Character, findCharacter, inherit } from "../sheets/character";
import type { GameSheets, GameTypes } from "../sheets/contract";
import { Labeller } from "./labels";

export const TEAMS = ["party", "foes"] as const;
export type Team = (typeof TEAMS)[number];

export interface Entrant<T extends GameTypes = GameTypes> {
  team: Team;
  /** As the block names them, without the count. */
  reference: string;
  /** What their labels start with. */
  name: string;
  /** Or why they cannot fight. */
  character: Character<T> | Refusal;
  /** Their wounds are kept in the fight, and not on a sheet. */
  copy: boolean;
  /** Their sheet is written in the list itself. */
  inPlace?: boolean;
  /** What a copy starts from. */
  template?: T["written"];
  count?: number;
  /** The count, where it is rolled. */
  dice?: string;
  /** What the result of those dice is kept under, such as `Goose x1d4`. */
  countKey?: string;
  /** They are named under `waiting`. */
  waits?: boolean;
}

export function nameIn(typed: string): string {
  const link = parseLink(typed);
  return link ? link.part || noteName(link.path) : typed;
}

/** A refusal is handed back, to be one row's trouble. Waiting for the index still stops everything. */
export function contained<R>(work: () => R): R | Refusal {
  const result = attempt(work);
  if (result instanceof Waiting) throw result;
  return result;
}

function referredTo<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  team: Team,
  reference: string,
  copy: boolean,
): Entrant<T> {
  const character = contained(() => findCharacter(scope, game, reference));
  const broken = character instanceof Refusal;
  const block = broken ? optional(() => resolve(scope, game, "char", reference)) : character.block;
  const alias = team === "foes" ? parseLink(reference)?.alias : undefined;
  const template =
    copy && block && !broken
      ? without(inherit({ ...scope, path: block.path }, game, scope.vault.read(block)), game.playState)
      : undefined;
  return { team, reference, name: alias ?? block?.name ?? nameIn(reference), character, copy, template };
}

/** Those of a party who are at the table. One member's mistake does not stop the others. */
function membersAtTable<T extends GameTypes>(scope: Scope, game: GameSheets<T>, reference: string): Entrant<T>[] {
  const member = (name: string, character: Character<T> | Refusal): Entrant<T> => ({
    team: "party",
    reference: name,
    name,
    character,
    copy: false,
  });
  const party: PartyBlock | Refusal = contained(() => resolve(scope, game, "party", reference));
  if (party instanceof Refusal) return [member(nameIn(reference), party)];
  const rows = contained(() => rowsOf(scope.vault, game, party, scope.path));
  if (rows instanceof Refusal) return [member(nameIn(reference), rows)];
  return rows.flatMap(({ name, character, absentAs }) => (absentAs ? [] : member(name, character)));
}

const counted = (count?: Count): Pick<Entrant, "count" | "dice"> =>
  typeof count === "string" ? { dice: count } : { count };

export function entrantsFor<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  team: Team,
  entry: string | T["written"],
): Entrant<T>[] {
  if (typeof entry !== "string") {
    const [name, count] = splitMarkedCount(entry.name ?? "");
    const written = { ...entry, name };
    const character = contained(() => findCharacter(scope, game, written));
    const template = character instanceof Refusal ? undefined : inherit(scope, game, written);
    return [{ team, reference: name, name, character, copy: true, inPlace: true, template, ...counted(count) }];
  }
  const isName = (["char", "party"] as const).some((kind) => namesakes(scope, game, kind, entry).length > 0);
  const [reference, count] = isName ? splitMarkedCount(entry) : splitCount(entry);
  if (count === undefined && team === "party" && meansParty(scope, game, reference))
    return membersAtTable(scope, game, reference);
  const copy = count !== undefined || (team === "foes" && !parseLink(reference));
  return [{ ...referredTo(scope, game, team, reference, copy), ...counted(count) }];
}

/** A bare name under `waiting` holds back those of that name in the other lists. Any other entry is a further foe. */
function withWaiting<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  listed: Entrant<T>[],
  entries: (string | T["written"])[],
): Entrant<T>[] {
  const heldBack = new Set<Entrant<T>>();
  const further = entries.flatMap((entry) =>
    entrantsFor(scope, game, "foes", entry).filter((entrant) => {
      if (typeof entry !== "string" || entrant.count !== undefined || entrant.dice) return true;
      const meant = listed.filter(({ name, reference }) => sameName(name, entrant.name) || sameName(reference, entry));
      for (const other of meant) heldBack.add(other);
      return meant.length === 0;
    }),
  );
  return [
    ...listed.map((entrant) => (heldBack.has(entrant) ? { ...entrant, waits: true } : entrant)),
    ...further.map((entrant) => ({ ...entrant, waits: true })),
  ];
}

/** Everyone that the lists name. A sheet can be in a fight only once, so `repeats` has its later mentions. */
export function entrantsOf<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  lists: Partial<Record<Team | "waiting", (string | T["written"])[]>>,
): { entrants: Entrant<T>[]; repeats: { team: Team; refusal: Refusal }[] } {
  const sheets = new Set<string>();
  const repeats: { team: Team; refusal: Refusal }[] = [];
  const listed = TEAMS.flatMap((team) => (lists[team] ?? []).flatMap((entry) => entrantsFor(scope, game, team, entry)));
  const entrants = withWaiting(scope, game, listed, lists.waiting ?? []);
  const isFirst = ({ character, copy, team, reference }: Entrant<T>): boolean => {
    if (copy || character instanceof Refusal || !character.block) return true;
    if (sheets.size < sheets.add(blockId(character.block)).size) return true;
    repeats.push({
      team,
      refusal: new Refusal(`${quote(character.name)} is in this fight twice.`, { about: reference }),
    });
    return false;
  };
  return { entrants: entrants.filter(isFirst), repeats };
}

export interface Labelled<T extends GameTypes = GameTypes> {
  label: string;
  entrant: Entrant<T>;
}

/** One label for each combatant. Those on their own sheets have first claim to a name. */
export function labelled<T extends GameTypes>(entrants: Entrant<T>[]): Labelled<T>[] {
  const labeller = new Labeller();
  const claimOrder = ({ copy, count }: Entrant<T>): number => (!copy ? 0 : count === undefined ? 1 : 2);
  const labelsOf = ({ name, count }: Entrant<T>): string[] =>
    count === undefined ? [labeller.plain(name)] : Array.from({ length: count }, () => labeller.numbered(name));
  const inTurn = [...entrants].sort((a, b) => claimOrder(a) - claimOrder(b));
  const labels = new Map(inTurn.map((entrant) => [entrant, labelsOf(entrant)]));
  return entrants.flatMap((entrant) => (labels.get(entrant) ?? []).map((label) => ({ label, entrant })));
}
