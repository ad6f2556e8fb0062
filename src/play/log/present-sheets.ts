/** Whose sheet each actor in a log has now. The ledger has already followed the renames that the log itself holds. */
import { firstWordOf, noteName, type SheetBlock } from "../../index/block";
import { nearest } from "../../index/candidates";
import { roster } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import { sameName } from "../../text/names";
import type { Game } from "../game";
import { isHero, sheetsCalled, sheetsIn } from "./heroes";
import type { Actor } from "./ledger";

/** The notes that an actor's links lead to, with the heading if a link has one. */
const linksOf = ({ vault, path }: Scope, { targets }: Actor): { path: string; part: string }[] =>
  [...new Set(targets)].flatMap((target) => {
    const link = parseLink(`[[${target}]]`);
    const note = link && vault.linkTarget(link.path, path);
    return note ? [{ path: note, part: link.part }] : [];
  });

const wasCalled = ({ value }: SheetBlock, actor: Actor): boolean =>
  value?.formerly?.some((name) => sameName(name, actor.name)) === true;

/** Those that have the actor's name, or else had it. A link tells namesakes apart. */
function byName(scope: Scope, games: Game[], actor: Actor): SheetBlock[] {
  const isGone = ({ name }: Actor): boolean => sheetsCalled(scope, games, name).length === 0;
  // A fellow hero may have taken the name since.
  const isFellow = (sheet: SheetBlock): boolean =>
    [...actor.fellows].some((fellow) => wasCalled(sheet, fellow) && isGone(fellow));
  const called = sheetsCalled(scope, games, actor.name).filter((sheet) => !isFellow(sheet));
  const everyone = scope.vault.remember(games, () => games.flatMap((game) => roster(scope, game, "char")));
  const renamed = everyone.filter((sheet) => wasCalled(sheet, actor));
  const paths = linksOf(scope, actor).map(({ path }) => path);
  const linked = [called, renamed].map((sheets) => sheets.filter(({ path }) => paths.includes(path)));
  // A hero's link to another note, or to one that has been retitled, is not to a stranger who has their name now.
  const heroes = actor.isHero ? [called, renamed].map((all) => all.filter((each) => isHero(scope.vault, each))) : [];
  const found = [...linked, ...heroes, called, renamed].find(({ length }) => length > 0);
  return nearest(found ?? [], scope.path);
}

/** A name that was typed over is found where the log links it, if only one sheet there can be meant. */
function typedOver(scope: Scope, games: Game[], actor: Actor): SheetBlock[] {
  const { vault } = scope;
  const taken = [...actor.fellows].flatMap((fellow) => byName(scope, games, fellow));
  const links = actor.targets.length > 0 ? linksOf(scope, actor) : [{ path: scope.path, part: "" }];
  const sheets = links.flatMap(({ path, part }) => {
    const there = sheetsIn(vault, path).filter(({ anchors }) => !part || anchors?.some((at) => sameName(at, part)));
    const isOwn = [actor.name, firstWordOf(actor.name)].some((name) => sameName(name, part || noteName(path)));
    if (actor.isHero) return there.filter((sheet) => !taken.includes(sheet) && isHero(vault, sheet));
    return actor.isHero === undefined && isOwn ? there : [];
  });
  return new Set(sheets).size === 1 ? sheets.slice(0, 1) : [];
}

/** For the log at `scope.path`. There are several where namesakes are equally near, and none once a sheet is gone. */
export function presentSheets(scope: Scope, games: Game[], actor: Actor): SheetBlock[] {
  const named = byName(scope, games, actor);
  return named.length > 0 ? named : typedOver(scope, games, actor);
}
