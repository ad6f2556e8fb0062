/** From a name or link to the sheet or party that it means. */
import { type Link, linktextOf, parseLink } from "../markdown/links";
import { nearMiss, quote, sameName } from "../text/names";
import { type Block, type BlockOf, firstWordOf, noteName } from "./block";
import { blocksIn, candidates, distance, namesakes, type Target, visible } from "./candidates";
import { requireSameMeaning } from "./changed-meaning";
import { type GameSyntax, languageOf } from "./languages";
import { didYouMean, type Offer, optional, Refusal } from "./refusal";
import { keys } from "./vault-index";
import type { Scope, VaultReader } from "./vault-reader";

const NOUNS = { char: "character", party: "party" };

/** `spelledOut` names the block even where it is alone in its note. */
export function linkFor(scope: Scope, block: Block, spelledOut = false): Link {
  const alone = !spelledOut && blocksIn(scope, languageOf(block), block.path).length === 1;
  const part = alone ? "" : (block.name ?? "").replace(/[[\]|#]/g, "");
  return { path: scope.vault.files.linkText(block.path, scope.path), part };
}

export const linkTo = (scope: Scope, block: Block, spelledOut = false): string =>
  `[[${linktextOf(linkFor(scope, block, spelledOut))}]]`;

/** The plainest way to name a block from here. */
export function referenceTo(scope: Scope, block: Block): string {
  const name = block.name ?? "";
  const found = optional(() => resolve(scope, block.game, block.kind as Target, name));
  return found?.path === block.path && sameName(found.name ?? "", name) ? name : linkTo(scope, block);
}

function only<B extends Block>(scope: Scope, typed: string, candidates: B[]): B {
  const [first] = candidates;
  if (first && candidates.length === 1) return first;
  const shown = candidates.slice(0, 6);
  const describe = (block: Block): string => `${block.name} in ${block.path.replace(/\.md$/, "")}`;
  if (first && shown.every((block) => describe(block) === describe(first)))
    throw new Refusal(`${quote(typed)} is written twice in ${noteName(first.path)}. Rename one.`, {
      about: typed,
      elsewhere: first.path,
    });
  const offers = shown.map((block) => ({ label: `Use ${describe(block)}`, text: linkTo(scope, block) }));
  throw new Refusal(`${quote(typed)} could be ${shown.map(describe).join(" or ")}.`, { about: typed, offers });
}

const deadLink = (typed: string, link: Link, offers: Offer[] = []): Refusal =>
  new Refusal(`No note is named ${quote(link.path)}.`, { about: typed, offers });

/** The path of the note that a link leads to. */
export function linkedNote(scope: Scope, typed: string, link: Link): string {
  scope.vault.requireIndex(typed);
  const [game] = scope.vault.vaultIndex.games;
  if (game) requireSameMeaning(scope, { game, typed, role: "note" });
  const path = scope.vault.linkTarget(link.path, scope.path);
  if (path === undefined) throw deadLink(typed, link);
  return path;
}

function unmatchedLink(scope: Scope, game: GameSyntax, kind: Target, typed: string, link: Link): Refusal {
  const path = scope.vault.linkTarget(link.path, scope.path);
  const inNote = path === undefined ? [] : blocksIn(scope, languageOf({ game, kind }), path);
  const offers = [...namesakes(scope, game, kind, link.part || noteName(link.path)), ...inNote]
    .slice(0, 6)
    .map((block) => linkTo(scope, block, block.path === path))
    .map((text) => ({ label: `Update the link to ${text}`, text }));
  if (path === undefined) return deadLink(typed, link, offers);
  const lack =
    inNote.length > 0
      ? `${NOUNS[kind]} named ${quote(link.part)}, or under a heading of that name`
      : `${languageOf({ game, kind })} block with a ${NOUNS[kind]} in it`;
  return new Refusal(`${noteName(path)} has no ${lack}.`, { about: typed, offers, elsewhere: path });
}

function unmatchedName(scope: Scope, game: GameSyntax, kind: Target, typed: string): Refusal {
  const names = roster(scope, game, kind)
    .slice(0, 200)
    .flatMap(({ name = "" }) => [name, firstWordOf(name)]);
  const meant = nearMiss(names, typed);
  const hint = meant ? ` Did you mean ${quote(meant)}?` : "";
  return new Refusal(`No ${game.title} ${NOUNS[kind]} is named ${quote(typed)}.${hint}`, didYouMean(typed, meant));
}

/** Every sheet or party of a game, nearest first. Depends on who exists, not on their state. */
export function roster<K extends Target>(scope: Scope, game: GameSyntax, kind: K): BlockOf<K>[] {
  const language = languageOf({ game, kind });
  return visible(scope, keys.all(language), keys.roster(language))
    .map((block) => ({ block, far: distance(scope.path, block.path), name: block.name ?? "" }))
    .sort((a, b) => a.far - b.far || (a.name < b.name ? -1 : 1))
    .map(({ block }) => block);
}

export const namesInUse = (scope: Scope, game: GameSyntax): string[] =>
  roster(scope, game, "char").map(({ name }) => name ?? "");

/** `heir` is the sheet whose `based on` this is, which the name cannot mean by its first word alone. */
export function resolve<K extends Target>(
  scope: Scope,
  game: GameSyntax,
  kind: K,
  typed: string,
  heir?: Block,
): BlockOf<K> {
  const link = parseLink(typed);
  const found = candidates(scope, game, kind, typed, heir);
  // Until the index is whole, only a full name in the same note is sure to be the nearest, and to mean what it did.
  const isSure = found[0]?.path === scope.path && sameName(found[0].name ?? "", typed);
  if (!isSure) scope.vault.requireIndex(link ? typed : quote(typed));
  requireSameMeaning(scope, { game, typed, role: "character", heir });
  if (found.length > 0) return only(scope, typed, found);
  throw link ? unmatchedLink(scope, game, kind, typed, link) : unmatchedName(scope, game, kind, typed);
}

/** `name`, with a number after it if a block of the same kind in the same note has it. */
export function unusedName(vault: VaultReader, block: Block, name: string): string {
  for (let number = 1; ; number++) {
    const candidate = number > 1 ? `${name} ${number}` : name;
    if (vault.lookUp(keys.id({ ...block, name: candidate })).length === 0) return candidate;
  }
}
