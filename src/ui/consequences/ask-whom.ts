import { type Block, noteName } from "../../index/block";
import { distance } from "../../index/candidates";
import { optional } from "../../index/refusal";
import { roster } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import type { OpenConsequence } from "../../play/consequences/consequence";
import { aimedAt } from "../../play/consequences/read-consequence";
import { copiesNear } from "../../play/consequences/subjects";
import { type Game, gameOf } from "../../play/game";
import { partyAt } from "../../play/party/party";
import { type Character, characterIn } from "../../play/sheets/character";
import type { Action } from "../../play/transactions/transaction";
import { type Choice, fuzzyFilter, MOST_CHOICES, Picker } from "../controls/pickers";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";

export interface Question {
  text: string;
  /** The note whose party comes first. */
  path: string;
  games: Game[];
  /** Offers the whole party and the copies in a fight too, who cannot share one thing or keep it. */
  isForAnyone: boolean;
  action: (chosen: Character[]) => Action;
}

/** The nearest party's members, then every other sheet, the nearest first. */
function sheetsFrom(scope: Scope, games: Game[], parties: Character[][]): Block[] {
  const byDistance = (blocks: Block[]): Block[] =>
    blocks.sort((a, b) => distance(scope.path, a.path) - distance(scope.path, b.path));
  const members = parties.flat().flatMap(({ block }) => block ?? []);
  return [...new Set([...byDistance(members), ...byDistance(games.flatMap((game) => roster(scope, game, "char")))])];
}

export function ask(services: Services, origin: Origin, { text, path, games, isForAnyone, action }: Question): void {
  const scope = services.index.scope(path);
  const choice = (name: string, note: string, chosen: Character[]): Choice => ({
    text: name,
    note,
    choose: () => void services.dispatcher.act(origin, action(chosen)),
  });
  const parties = games.map((game) => optional(() => partyAt(scope, game)) ?? []);
  const sheets = sheetsFrom(scope, games, parties);
  const others = [
    ...parties.flatMap((party) => (party.length > 1 ? choice("The party", `${party.length} present`, party) : [])),
    ...games
      .flatMap((game) => copiesNear(scope, game))
      .map((copy) => choice(copy.name, `In ${copy.encounter.name ?? "a fight"}`, [copy])),
  ];
  const members = parties.flat().length;
  const sheetChoice = (block: Block): Choice[] => {
    const character = optional(() => characterIn(scope.vault, gameOf(block), block, path));
    return character ? [choice(character.name, `${block.game.title} · ${noteName(block.path)}`, [character])] : [];
  };
  // A sheet is read only if it is to be listed.
  const entries = sheets.map((block) => ({ name: block.name ?? "", choices: () => sheetChoice(block) }));
  if (isForAnyone) entries.splice(members, 0, ...others.map((other) => ({ name: other.text, choices: () => [other] })));
  new Picker(services, text, (query) =>
    fuzzyFilter(entries, query, ({ name }) => name)
      .slice(0, MOST_CHOICES)
      .flatMap(({ choices }) => choices()),
  ).open();
}

/** Asks whom a consequence with no subject falls on, and applies it. */
export const askWhom = (services: Services, origin: Origin, consequence: OpenConsequence): void =>
  ask(services, origin, {
    text: `Who ${consequence.deed}?`,
    path: consequence.path,
    games: [consequence.game],
    isForAnyone: true,
    action: (chosen) => aimedAt(consequence, chosen).perform,
  });
