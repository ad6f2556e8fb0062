/** All that the players' recap may tell. It is picked out of the log value by value, and no line is copied. */
import { optional } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { type Game, gameOf } from "../game";
import { type Public, publicValue } from "../players/public-text";
import { standingOf } from "../players/public-view";
import { characterIn } from "../sheets/character";
import { isHero } from "./heroes";
import { type Actor, type Deed, Ledger } from "./ledger";
import { presentSheets } from "./present-sheets";
import { sessionEntries } from "./session-entries";

export type Hero = Public<{
  name: string;
  /** In the order that they happened. */
  deeds: Omit<Deed, "actor">[];
}>;

export interface PublicStory {
  /** Undefined if nothing is logged. */
  date?: Date;
  heroes: Hero[];
  noted: Public<{ who?: string; words: string }>[];
}

/** A hero's present name. Where the log has no record of the heroes, the party as it stands decides. */
function heroName(scope: Scope, games: Game[], actor: Actor): string | undefined {
  if (actor.isHero === false) return undefined;
  const { vault } = scope;
  const sheets = presentSheets(scope, games, actor);
  const members = sheets.filter((sheet) => isHero(vault, sheet));
  const isHidden = members.some((sheet) => {
    const member = optional(() => characterIn(vault, gameOf(sheet), sheet));
    return member && !standingOf(vault, member);
  });
  const isOurs = actor.isHero ?? (sheets.length > 0 && members.length === sheets.length);
  return isOurs && !isHidden ? (sheets[0]?.name ?? actor.name) : undefined;
}

/** The latest session in the note at `scope.path`, or all its log if no session was started there. */
export function publicStory(scope: Scope, games: Game[]): PublicStory {
  const entries = sessionEntries(scope.vault.note(scope.path), games);
  const { actors, deeds, end, speakers } = new Ledger(entries);
  const names = new Map(actors.map((actor) => [actor, heroName(scope, games, actor)]));
  // A session may be wrapped up after its end.
  const told = deeds.filter(({ place, fortune }) => place < (end?.place ?? Infinity) || fortune?.kind === "recap");
  return {
    date: entries[0] && new Date(entries[0].time),
    heroes: [...new Set(told.flatMap(({ actor }) => names.get(actor) ?? []))].map((name) =>
      publicValue({ name, deeds: told.flatMap(({ actor, ...deed }) => (names.get(actor) === name ? deed : [])) }),
    ),
    noted: entries
      .flatMap((entry, place) => {
        if (entry.kind !== "noted") return [];
        // Only a hero goes by their present name. A stranger's new one may be a secret.
        const speaker = speakers.get(place);
        return publicValue({ who: (speaker && names.get(speaker)) ?? entry.who, words: entry.words });
      })
      .filter(({ words }) => words),
  };
}
