/** Before a fight starts, labels shift with every edit of its lists. Hiding has to stay with the combatant. */
import type { Scope } from "../../index/vault-reader";
import type { WrittenFight } from "../../schema/blocks/fight-block";
import { sameName } from "../../text/names";
import { equal } from "../../text/values";
import { mostOf } from "../dice/notation";
import type { GameSheets } from "../sheets/contract";
import { type Entrant, entrantsOf } from "./entrants";
import { withCounts } from "./foe-counts";
import { type Hideable, listAfterEdit, readHiding } from "./hiding";
import { rosterOf } from "./roster";

type Entry = Entrant & { copies: Hideable[] };

/** Dice count as their most, since `hidden` can name any label that they could give. */
function entriesOf(scope: Scope, game: GameSheets, written: WrittenFight): Entry[] {
  const { entrants } = entrantsOf(scope, game, written);
  const most = withCounts(entrants).unrolled.map(({ key, dice }) => [key, mostOf(dice)] as const);
  const { counted } = withCounts(entrants, Object.fromEntries(most));
  const roster = rosterOf(counted);
  const everyone = readHiding(written.hidden ?? [], roster, []);
  return counted.map((entrant) => ({
    ...entrant,
    copies: everyone.filter((_, i) => roster.members[i]?.entrant === entrant),
  }));
}

/** The entries that this one may have been. There are several if one of its namesakes has been removed. */
function earlierEntries(entry: Entry, before: Entry[], after: Entry[]): Entry[] {
  const isAlike = ({ name, team, waits }: Entry): boolean =>
    sameName(name, entry.name) && team === entry.team && waits === entry.waits;
  const [were, are] = [before.filter(isAlike), after.filter(isAlike)];
  const place = are.indexOf(entry);
  return were.slice(place, place + 1 + Math.max(0, were.length - are.length));
}

/** `after`, with a `hidden` list that keeps from the players whoever that of `before` did. */
export function keepingHidden(scope: Scope, game: GameSheets, before: WrittenFight, after: WrittenFight): WrittenFight {
  if (!before.hidden || before.state || equal(before, after)) return after;
  const [were, are] = [entriesOf(scope, game, before), entriesOf(scope, game, after)];
  const places = are.flatMap((entry) => {
    const earlier = earlierEntries(entry, were, are);
    const joinsHidden = earlier.some(({ copies }) => copies.length > 0 && copies.every(({ hidden }) => hidden));
    return entry.copies.map((who, i) => ({
      who,
      name: entry.name,
      joinsHidden,
      was: earlier.flatMap(({ copies }) => copies[i] ?? []),
    }));
  });
  // Someone who has left one entry may be the newcomer in another.
  const placed = new Set(places.flatMap(({ was }) => was));
  for (const { name, was } of places.filter((place) => place.was.length === 0)) {
    const namesakes = were.flatMap((entry) => (sameName(entry.name, name) ? entry.copies : []));
    const moved = namesakes.find((who) => !placed.has(who));
    if (!moved) continue;
    was.push(moved);
    placed.add(moved);
  }
  const everyone = places.map(({ who, was, joinsHidden }) => ({
    ...who,
    label: (was.find(({ hidden }) => hidden) ?? was[0])?.label ?? "",
    hidden: joinsHidden || was.some(({ hidden }) => hidden),
  }));
  const earlier = were.flatMap(({ copies }) => copies);
  return { ...after, hidden: listAfterEdit(earlier, everyone, before.hidden) };
}
