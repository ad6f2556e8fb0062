/** From an encounter's `party` and `foes` to who is in the fight, and under which label. */
import { fold, parseLink, quote } from "../markdown/names";
import { equal } from "../markdown/plain";
import { blockId, languageOf, noteName } from "./block";
import { type Character, findCharacter, inherit, without } from "./character";
import type { Game, GameTypes } from "./game";
import { keys } from "./library";
import { presentIn } from "./party";
import { Refusal } from "./refusal";
import { namesakes, resolve } from "./resolve";
import type { Scope } from "./world";

export type Team = "party" | "foes";

interface Entrant<T extends GameTypes> {
  team: Team;
  character: Character<T>;
  /** What a copy starts from. Those with a sheet of their own have none. */
  template?: T["written"];
  /** Given as `x3`. */
  count?: number;
}

export function splitCount(typed: string): [string, number | undefined] {
  const [, before, after] = /^(.*\S)\s+[x×*]\s?(\d+)$/i.exec(typed) ?? [];
  const [, leading, rest] = /^(\d+)\s?[x×]\s+(.+)$/i.exec(typed) ?? [];
  return before ? [before, Number(after)] : rest ? [rest, Number(leading)] : [typed, undefined];
}

export function nameIn(typed: string): string {
  const link = parseLink(typed);
  return link ? link.part || noteName(link.path) : typed;
}

function namesParty(scope: Scope, game: Game, typed: string): boolean {
  const link = parseLink(typed);
  const language = languageOf({ game, kind: "party" });
  if (!link) {
    if (scope.world.lookUp(keys.named(language, typed)).length > 0) return true;
    return namesakes(scope, game, "char", typed).length === 0 && namesakes(scope, game, "party", typed).length > 0;
  }
  const path = scope.world.linkTarget(link.path, scope.path) ?? "";
  return (
    scope.world.lookUp(keys.inNote(language, path)).length > 0 &&
    !namesakes(scope, game, "char", nameIn(typed)).some((sheet) => sheet.path === path)
  );
}

export function entrantsFor<T extends GameTypes>(
  scope: Scope,
  game: Game<T>,
  team: Team,
  entry: string | T["written"],
): Entrant<T>[] {
  const [typed, count] = splitCount(typeof entry === "string" ? entry : (entry.name ?? ""));
  if (typeof entry !== "string") {
    const written = { ...entry, name: typed };
    return [{ team, count, character: findCharacter(scope, game, written), template: inherit(scope, game, written) }];
  }
  if (count === undefined && team === "party" && namesParty(scope, game, typed))
    return presentIn(scope.world, game, resolve(scope, game, "party", typed)).map((character) => ({ team, character }));
  const character = findCharacter(scope, game, typed);
  const { block, path } = character;
  if (!block || (count === undefined && (team === "party" || parseLink(typed)))) return [{ team, character }];
  const template = without(inherit({ ...scope, path }, game, scope.world.read(block)), game.playState);
  return [{ team, count, character, template }];
}

/** Gives everyone a label that survives reordering: a name, with a number for copies. */
export function labelled<T extends GameTypes>(entrants: Entrant<T>[]): [string, Entrant<T>][] {
  const taken = new Map<string, Entrant<T>>();
  const labels = new Map<Entrant<T>, string[]>();
  const sheets = new Set<string>();
  const templates = new Map<string, object>();
  const claimOrder = (entrant: Entrant<T>): number => (!entrant.template ? 0 : entrant.count === undefined ? 1 : 2);
  for (const entrant of [...entrants].sort((a, b) => claimOrder(a) - claimOrder(b))) {
    const { character, template, count } = entrant;
    const { name, block } = character;
    if (template && !equal(templates.get(fold(name)) ?? template, template))
      throw new Refusal(`Two different combatants are named ${quote(name)}. Rename one.`, { about: name });
    if (template) templates.set(fold(name), template);
    else if (block && sheets.size === sheets.add(blockId(block)).size)
      throw new Refusal(`${quote(name)} is in this fight twice.`, { about: name });
    const own: string[] = [];
    for (let number = count === undefined ? 0 : 1; own.length < (count ?? 1); number += number ? 1 : 2) {
      const label = number ? `${name} ${number}` : name;
      if (taken.has(fold(label))) continue;
      taken.set(fold(label), entrant);
      own.push(label);
    }
    labels.set(entrant, own);
  }
  return entrants.flatMap((entrant) =>
    (labels.get(entrant) ?? []).map((label): [string, Entrant<T>] => [label, entrant]),
  );
}
