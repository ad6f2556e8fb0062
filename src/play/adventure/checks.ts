/** How the party would fare at a check. */
import { attempt, Refusal } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import type { Game } from "../game";
import { partyAt } from "../party/party";
import { isOpen, type Prepared, type Roll } from "../rolls/roll";
import type { Character } from "../sheets/character";
import { idOf } from "./people";

export interface Prospects {
  /** Every way that it might be rolled. */
  rolls: Roll[];
  chance?: number;
  best?: string;
  /** Why some of the party cannot roll it. */
  refusals: Refusal[];
  /** Why there is no telling who the party is. */
  noParty?: Refusal;
  /** Says who has no chance, if that is the party. */
  hopeless?: string;
}

const rollerOf = (roll: Roll): Character | undefined => roll.rollers?.[0]?.character;

function bestOf(rolls: Roll[]): number | undefined {
  const chances = rolls.flatMap(({ chance }) => chance ?? []);
  return chances.length > 0 ? Math.max(...chances) : undefined;
}

function inWords(names: string[], partySize: number): string {
  if (names.length > 1 && names.length === partySize) return "anyone";
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(" or ");
}

/** `ways` is one roll, or the choices of a block that leaves the rating open. */
export function prospectsOf(scope: Scope, game: Game, ways: Prepared[]): Prospects {
  const found = scope.vault.remember(`party of ${game.id}`, () => attempt(() => partyAt(scope, game)));
  const party = found instanceof Refusal ? [] : found;
  const open = ways.find(isOpen);
  if (open) {
    const tries = party.map((member) => attempt(() => open.rollFor(member)));
    const rolls = tries.filter((each): each is Roll => !(each instanceof Refusal));
    const refusals = tries.filter((each) => each instanceof Refusal);
    const chance = bestOf(rolls);
    const best = rolls.flatMap((roll) => (roll.chance === chance ? (rollerOf(roll)?.name ?? []) : []));
    const hopeless = chance === 0 && refusals.length === 0 ? "Nobody in the party can pass" : undefined;
    const noParty = found instanceof Refusal ? found : undefined;
    return { rolls, chance, refusals, noParty, hopeless, best: chance ? inWords(best, party.length) : undefined };
  }
  const rolls = ways.filter((way): way is Roll => !isOpen(way));
  const [chance, roller] = [bestOf(rolls), rolls[0] && rollerOf(rolls[0])];
  // The referee's own characters may be meant to fail.
  const isPlayed = roller && party.some((member) => idOf(member) === idOf(roller));
  const isBare = !rolls[0]?.rollers?.some(({ character }) => character);
  const who = isPlayed ? `${roller.name} cannot pass` : isBare ? "Nobody can pass" : undefined;
  return { rolls, chance, refusals: [], hopeless: chance === 0 ? who : undefined };
}
