/** From a name or link to the sheet or party that it means. */
import { fold, type Link, nearMiss, parseLink, quote, sameName } from "../markdown/names";
import { type Block, blockId, folderOf, languageOf, noteName } from "./block";
import type { Game } from "./game";
import { keys } from "./library";
import { didYouMean, type Offer, optional, Refusal } from "./refusal";
import type { Scope, World } from "./world";

type Target = "char" | "party";
const NOUNS = { char: "character", party: "party" };

/** The same note, then the fewest folders up to a shared one, then the fewest down from it. */
export function distance(from: string, to: string): number {
  if (from === to) return -1;
  const [here, there] = [from, to].map((path) => folderOf(path).split("/").filter(Boolean)) as [string[], string[]];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return (here.length - shared) * 1000 + there.length - shared;
}

export function nearest(blocks: readonly Block[], from: string): Block[] {
  const distances = blocks.map((block) => distance(from, block.path));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return blocks.filter((_, i) => distances[i] === least);
}

export function linkTo({ world, path }: Scope, block: Block): string {
  const alone = world.lookUp(keys.inNote(languageOf(block), block.path), keys.roster(languageOf(block))).length === 1;
  const part = alone ? "" : `#${block.name?.replace(/[[\]|#]/g, "")}`;
  return `[[${world.files.linkText(block.path, path)}${part}]]`;
}

/** The plainest way to name a block from here. */
export function referenceTo(scope: Scope, block: Block): string {
  const name = block.name ?? "";
  const found = optional(() => resolve(scope, block.game, block.kind as Target, name));
  return found?.path === block.path && sameName(found.name ?? "", name) ? name : linkTo(scope, block);
}

function only(scope: Scope, typed: string, candidates: Block[]): Block {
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

const linkable = (name: string): string => fold(name.replace(/[[\]|#]/g, ""));

export function deadLink(scope: Scope, typed: string, link: Link, guesses: Offer[] = []): Refusal {
  const moved = scope.world.files.movedTo(link.path);
  const text = moved && typed.replace(link.path, () => scope.world.files.linkText(moved, scope.path));
  const offers = text ? [{ label: `Update the link to ${text}`, text }] : guesses;
  return new Refusal(`No note is named ${quote(link.path)}${moved ? " any more" : ""}.`, { about: typed, offers });
}

/** The path of the note that a link leads to. */
export function linkedNote(scope: Scope, typed: string, link: Link): string {
  const path = scope.world.linkTarget(link.path, scope.path);
  if (path !== undefined) return path;
  scope.world.requireIndex(typed);
  throw deadLink(scope, typed, link);
}

function followLink(scope: Scope, language: string, noun: string, typed: string, link: Link): Block {
  const { world } = scope;
  const path = world.linkTarget(link.path, scope.path);
  if (path === undefined) {
    world.requireIndex(typed);
    const namesakes = world.lookUp(keys.named(language, link.part || noteName(link.path)));
    const texts = namesakes.slice(0, 6).map((block) => linkTo(scope, block));
    throw deadLink(
      scope,
      typed,
      link,
      texts.map((text) => ({ label: `Update the link to ${text}`, text })),
    );
  }
  const blocks = [...world.lookUp(keys.inNote(language, path), keys.roster(language))];
  if (blocks.length === 0) {
    world.requireIndex(typed);
    throw new Refusal(`${noteName(path)} has no ${language} block with a ${noun} in it.`, {
      about: typed,
      elsewhere: path,
    });
  }
  const wanted = linkable(link.part || noteName(path));
  const named = blocks.filter((block) => linkable(block.name ?? "") === wanted);
  const begun = blocks.filter((block) => linkable(block.name?.split(" ")[0] ?? "") === wanted);
  return only(scope, typed, [named, begun].find((some) => some.length > 0) ?? blocks);
}

export function namesakes({ world }: Scope, game: Game, kind: Target, name: string): readonly Block[] {
  const language = languageOf({ game, kind });
  const exact = world.lookUp(keys.named(language, name), keys.roster(language));
  return exact.length > 0 ? exact : world.lookUp(keys.firstWord(language, name), keys.roster(language));
}

/** Every sheet or party of a game, nearest first. Depends on who exists, not on their state. */
export function roster({ world, path }: Scope, game: Game, kind: Target): Block[] {
  const language = languageOf({ game, kind });
  return world
    .lookUp(keys.all(language), keys.roster(language))
    .map((block) => ({ block, far: distance(path, block.path), name: block.name ?? "" }))
    .sort((a, b) => a.far - b.far || (a.name < b.name ? -1 : 1))
    .map(({ block }) => block);
}

export const namesInUse = (scope: Scope, game: Game): string[] =>
  roster(scope, game, "char").map(({ name }) => name ?? "");

/** `asker` is a sheet that the name cannot mean by its first word alone. */
export function resolve(scope: Scope, game: Game, kind: Target, typed: string, asker?: Block): Block {
  const language = languageOf({ game, kind });
  const link = parseLink(typed);
  if (link) return followLink(scope, language, NOUNS[kind], typed, link);
  const isAsker = (block: Block): boolean =>
    !!asker && blockId(block) === blockId(asker) && !sameName(block.name ?? "", typed);
  const candidates = nearest(
    namesakes(scope, game, kind, typed).filter((block) => !isAsker(block)),
    scope.path,
  );
  // Until the index is whole, only a full name in the same note is sure to be the nearest.
  if (candidates[0]?.path !== scope.path || !sameName(candidates[0].name ?? "", typed))
    scope.world.requireIndex(quote(typed));
  if (candidates.length > 0) return only(scope, typed, candidates);
  const names = roster(scope, game, kind)
    .slice(0, 200)
    .flatMap(({ name = "" }) => [name, name.split(" ")[0] ?? ""]);
  const meant = nearMiss(names, typed);
  const hint = meant ? ` Did you mean ${quote(meant)}?` : "";
  throw new Refusal(`No ${game.title} ${NOUNS[kind]} is named ${quote(typed)}.${hint}`, didYouMean(typed, meant));
}

/** `name`, with a number after it if a block of the same kind in the same note has it. */
export function unusedName(world: World, block: Block, name: string): string {
  for (let number = 1; ; number++) {
    const candidate = number > 1 ? `${name} ${number}` : name;
    if (world.lookUp(keys.id({ ...block, name: candidate })).length === 0) return candidate;
  }
}
