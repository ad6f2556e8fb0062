/** Whom a name or link could mean as the vault stands. Nothing here refuses. */
import { type Link, parseLink } from "../markdown/links";
import { fold, sameName } from "../text/names";
import { type Block, blockId, type BlockOf, firstWordOf, folderOf, noteName } from "./block";
import { type GameSyntax, type Kind, languageOf, type Of } from "./languages";
import { isKnown, type Known, knownAs, type Meaning, type Reference } from "./meanings";
import { keys } from "./vault-index";
import type { Scope } from "./vault-reader";

export type Target = Known["kind"];

const FOLDER_UP = 1000;

/** The same note, then the fewest folders up to a shared one, then the fewest down from it. */
export function distance(from: string, to: string): number {
  if (from === to) return -1;
  const [here = [], there = []] = [from, to].map((path) => folderOf(path).split("/").filter(Boolean));
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return (here.length - shared) * FOLDER_UP + there.length - shared;
}

export const foldersUp = (from: string, to: string): number => Math.trunc(Math.max(0, distance(from, to)) / FOLDER_UP);

export function nearest<B extends Block>(blocks: readonly B[], from: string): B[] {
  const distances = blocks.map((block) => distance(from, block.path));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return blocks.filter((_, i) => distances[i] === least);
}

/** The blocks under a key that can be seen from here. A backup's are seen only from inside it. */
export function visible<K extends Kind>(
  { vault, path }: Scope,
  key: Of<K>,
  dependency?: string,
): readonly BlockOf<K>[] {
  const folder = vault.vaultIndex.backupOf(path);
  const everywhere = vault.lookUp(key, dependency);
  return folder ? [...everywhere, ...vault.lookUp(keys.within(folder, key), dependency)] : everywhere;
}

function called<K extends Target>(
  scope: Scope,
  language: Of<K>,
  name: string,
): [exactly: readonly BlockOf<K>[], first: readonly BlockOf<K>[]] {
  const dependency = keys.roster(language);
  return [
    visible(scope, keys.named(language, name), dependency),
    visible(scope, keys.firstWord(language, name), dependency),
  ];
}

/** Those with this name, or if there are none, those whose name starts with this word. */
export function namesakes<K extends Target>(
  scope: Scope,
  game: GameSyntax,
  kind: K,
  name: string,
): readonly BlockOf<K>[] {
  const [exactly, first] = called(scope, languageOf({ game, kind }), name);
  return exactly.length > 0 ? exactly : first;
}

function byName<K extends Target>(scope: Scope, language: Of<K>, typed: string, heir?: Block): BlockOf<K>[] {
  const [exactly, first] = called(scope, language, typed);
  const isOther = (block: Block): boolean =>
    !sameName(block.name ?? "", typed) && !(heir && blockId(block) === blockId(heir));
  const [whole, begun] = [nearest(exactly, scope.path), nearest(first.filter(isOther), scope.path)];
  const up = ([block]: Block[]): number => (block ? foldersUp(scope.path, block.path) : Infinity);
  // A first word close by and a whole name further off are both likely.
  return up(begun) < up(whole) ? [...begun, ...whole] : whole;
}

/** A name or heading with what a link cannot hold taken out. */
const linkable = (name: string): string => fold(name.replace(/[[\]|#:\\]/g, ""));

export const blocksIn = <K extends Kind>({ vault }: Scope, language: Of<K>, path: string): readonly BlockOf<K>[] =>
  vault.lookUp(keys.inNote(language, path), keys.roster(language));

function byLink<K extends Target>(scope: Scope, language: Of<K>, link: Link): BlockOf<K>[] {
  const path = scope.vault.linkTarget(link.path, scope.path);
  if (path === undefined) return [];
  const blocks = blocksIn(scope, language, path);
  const wanted = linkable(link.part || noteName(path));
  const holds = ({ anchors = [] }: Block): boolean =>
    link.part.split("#").every((part) => anchors.some((anchor) => linkable(anchor) === linkable(part)));
  const readings = [
    blocks.filter(({ name = "" }) => linkable(name) === wanted),
    blocks.filter(({ name = "" }) => linkable(firstWordOf(name)) === wanted),
    blocks.filter((block) => !link.part || holds(block)),
  ];
  return readings.find((some) => some.length > 0) ?? [];
}

export function candidates<K extends Target>(
  scope: Scope,
  game: GameSyntax,
  kind: K,
  typed: string,
  heir?: Block,
): BlockOf<K>[] {
  const [language, link] = [languageOf({ game, kind }), parseLink(typed)];
  return link ? byLink(scope, language, link) : byName(scope, language, typed, heir);
}

/** Whether an entry under an encounter's `party` is a party. A character wins a link, and a party wins a whole name. */
export function meansParty(scope: Scope, game: GameSyntax, typed: string): boolean {
  const [parties, characters] = [candidates(scope, game, "party", typed), candidates(scope, game, "char", typed)];
  const link = parseLink(typed);
  const wanted = linkable(link ? link.part || noteName(link.path) : typed);
  const hasName = ({ name = "" }: Block): boolean => linkable(name) === wanted;
  const begins = ({ name = "" }: Block): boolean => linkable(firstWordOf(name)) === wanted;
  if (parties.length === 0) return false;
  return link
    ? !characters.some((block) => hasName(block) || begins(block))
    : parties.some(hasName) || characters.length === 0;
}

/** The one thing that a reference leads to now, whatever it meant before. */
export function targetOf(scope: Scope, { game, typed, role, heir }: Reference): Meaning["target"] | undefined {
  const { vault } = scope;
  if (role === "note") {
    const path = vault.linkTarget(parseLink(typed)?.path ?? "", scope.path);
    return path === undefined ? undefined : vault.vaultIndex.places.at(path);
  }
  const kind = role === "side" && meansParty(scope, game, typed) ? "party" : "char";
  const [block, rival] = candidates(scope, game, kind, typed, heir);
  return block && !rival ? knownAs(block) : undefined;
}

export const blockKnownAs = ({ vault }: Pick<Scope, "vault">, { serial = 0 }: Known): Block | undefined =>
  vault.vaultIndex.lookUp(keys.serial(serial))[0];

/** Whether what a reference meant is what it leads to now. */
export function isSame(meant: Meaning["target"], found: Meaning["target"] | undefined): boolean {
  if (!found || !isKnown(meant) || !isKnown(found)) return meant.path === found?.path;
  if (meant.serial !== undefined) return meant.serial === found.serial;
  // It was missing at start-up, as a note that is still being synced may be.
  return meant.path === found.path && sameName(meant.name, found.name);
}
