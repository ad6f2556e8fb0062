/** What could come next in a consequence. */
import { namesakes } from "../../index/candidates";
import { optional } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import type { Game } from "../game";
import { findCharacter } from "../sheets/character";

const VERBS = {
  rolls: "A roll",
  takes: "Damage",
  heals: "Healing",
  gains: "A counter",
  loses: "A counter",
  gets: "Loot",
};

interface Endings {
  /** What is typed of the word so far. */
  typed: string;
  options: [text: string, note: string][];
}

export function consequenceEndings(scope: Scope, game: Game, phrase: string): Endings | undefined {
  const [, unit] = /(?:^| )(?:gain|lose)s? \S*\d\S* (\D*)$/i.exec(phrase) ?? [];
  if (unit !== undefined) return { typed: unit, options: game.consequences.counters.map(({ name }) => [name, ""]) };
  const [, sufferer, condition = ""] = /^(.+) is no longer (.*)$/i.exec(phrase) ?? [];
  if (sufferer) {
    const conditions = optional(() => findCharacter(scope, game, sufferer))?.sheet.conditions ?? [];
    return { typed: condition, options: conditions.map((name) => [name, "Condition"]) };
  }
  // A first letter may still be that of a second name.
  const [, name = "", typed = ""] = /^(.+) ((?!is$)[a-z]{2,})$/.exec(phrase) ?? [];
  const isParty = /^party$/i.test(name);
  const verbs = Object.entries(VERBS).filter(([verb]) => verb.startsWith(typed) && !(isParty && verb === "rolls"));
  const isSubject = name && (isParty || parseLink(name) || namesakes(scope, game, "char", name).length > 0);
  return isSubject ? { typed, options: verbs } : undefined;
}
