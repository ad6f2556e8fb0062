/** Whom a consequence falls on: a sheet, a copy in a running fight, or the party. */
import { type FightBlock, noteName, titleOf } from "../../index/block";
import { distance, nearest, visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import { either, quote, sameName } from "../../text/names";
import { type Fight, type Fighter, isFighter } from "../fights/contract";
import { fightOf } from "../fights/fight";
import { isLabelFor } from "../fights/labels";
import { type Game, gameOf } from "../game";
import { partyAt } from "../party/party";
import { isInReach } from "../place/where";
import { type Character, findCharacter } from "../sheets/character";

const MOST_OFFERS = 6;

/** The nearest first. */
function runningFights(scope: Scope, game: Game): Fight[] {
  const far = ({ path }: FightBlock): number => distance(scope.path, path);
  return visible(scope, keys.all(languageOf({ game, kind: "encounter" })))
    .filter((block) => block.value?.state)
    .sort((a, b) => far(a) - far(b))
    .flatMap((block) => optional(() => fightOf(scope.vault, game, block)) ?? []);
}

/** The copies in running fights that have this label, with or without a number after it. */
export const copiesLabelled = (scope: Scope, game: Game, label: string): Fighter[] =>
  runningFights(scope, game)
    .flatMap(({ fighters }) => fighters.filter(({ copy, name }) => copy && isLabelFor(name, label)))
    .filter(({ encounter }) => isInReach(scope, encounter));

/** The copies in the nearest running fight. */
export const copiesNear = (scope: Scope, game: Game): Fighter[] =>
  runningFights(scope, game)
    .find(({ block }) => isInReach(scope, block))
    ?.fighters.filter(({ copy }) => copy) ?? [];

/** The character as a combatant of the nearest running fight that has them. */
export function fighterFor(scope: Scope, character: Character): Fighter | undefined {
  if (isFighter(character)) return character;
  return runningFights(scope, gameOf(character))
    .flatMap(({ fighters }) => fighters)
    .find(({ copy, block }) => !copy && block !== undefined && block === character.block);
}

/** A fight in another campaign does not capture a name that means somebody here. */
function standsIn(scope: Scope, game: Game, { encounter }: Fighter, sheet: Character, name: string): boolean {
  if (distance(scope.path, encounter.path) <= distance(scope.path, sheet.path)) return true;
  return optional(() => findCharacter({ ...scope, path: encounter.path }, game, name))?.block === sheet.block;
}

function onlyCopy(copies: Fighter[], name: string, about: string): Fighter | undefined {
  const exact = copies.filter((copy) => sameName(copy.name, name));
  const [first, ...others] = exact.length > 0 ? exact : copies;
  if (!first || others.length === 0) return first;
  const shown = [first, ...others].slice(0, MOST_OFFERS);
  if (exact.length > 0) {
    const fights = shown.map(({ encounter }) => `${titleOf(encounter)} in ${noteName(encounter.path)}`);
    throw new Refusal(`${quote(name)} could be in ${either(fights)}. End the fight that is over.`);
  }
  const offers = shown.map((copy) => ({ label: `Use ${copy.name}`, text: copy.name }));
  throw new Refusal(`${quote(name)} could be ${either(shown.map((copy) => copy.name))}.`, { about, offers });
}

/** While a fight has copies of a sheet, its name means a copy. A link always means the sheet. */
export function findSubject(scope: Scope, game: Game, name: string, typed = name): Character {
  const sheet = attempt(() => findCharacter(scope, game, name));
  if (sheet instanceof Waiting) throw sheet;
  const found = sheet instanceof Refusal ? undefined : sheet;
  const isInPerson = found && fighterFor(scope, found);
  const labelled = parseLink(name) || isInPerson ? [] : [name, ...(found ? [found.name] : [])];
  const copies = [...new Set(labelled.flatMap((label) => copiesLabelled(scope, game, label)))].filter(
    (copy) => !found || standsIn(scope, game, copy, found, name),
  );
  if (labelled.length > 0) scope.vault.requireIndex("running fights");
  const fights = nearest(
    copies.map(({ encounter }) => encounter),
    scope.path,
  );
  const near = copies.filter(({ encounter }) => fights.includes(encounter));
  const subject = onlyCopy(near, name, typed) ?? sheet;
  if (!(subject instanceof Refusal)) return subject;
  if (subject.details.about === undefined) throw subject;
  if (/ \d+$/.test(name) && !subject.details.remedies)
    throw new Refusal(`No ${game.title} character is named ${quote(name)}, and nor is anyone in a running fight.`);
  throw new Refusal(subject.message, { ...subject.details, about: typed });
}

/** Those present in the nearest party. */
export function partyAsSubject(scope: Scope, game: Game): Character[] {
  const party = partyAt(scope, game);
  if (party.length > 0) return party;
  throw new Refusal(`No ${game.title} party with anyone present is near this note. Add one, or name a character.`);
}

/** The same for one character, however often they are looked up or renamed. */
export function identityOf(character: Character): string {
  if (isFighter(character) && character.copy) return `${character.encounter.serial} ${character.name}`;
  return String(character.block?.serial ?? character.name);
}
