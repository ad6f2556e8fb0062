/** All that the player view may draw of play. Nothing gets in that is not known to be public. */
import type { FightBlock, PartyBlock } from "../../index/block";
import { optional } from "../../index/refusal";
import type { Scope, VaultReader } from "../../index/vault-reader";
import type { Line } from "../../markdown/line";
import { type Fight, isStalled, type Row } from "../fights/contract";
import type { Team } from "../fights/entrants";
import { healthInWords } from "../fights/fight";
import { isRunning } from "../place/where";
import type { Headline } from "../rolls/headline";
import { type Character, characterIn } from "../sheets/character";
import type { Gauge } from "../sheets/contract";
import type { Result } from "../transactions/transaction";
import type { Blow } from "./blow";
import { isPublic, knownAs, readable, standingOf } from "./known";
import { partyNear } from "./party-on-show";
import { pictureAt } from "./pictures";
import { type Public, publicValue, publicWords, type PublicWords } from "./public-text";

export { standingOf };

export interface PublicCharacter {
  name: PublicWords;
  team: Team;
  up: boolean;
  /** Why they cannot act. */
  down?: string;
  conditions: PublicWords[];
  /** Numbers for the party, and a word for anyone else. */
  health: Public<Gauge[]> | string;
  /** The path of a picture. Only the party's are shown. */
  portrait?: string;
}

export interface PublicRoll extends Pick<Result, "dice" | "total" | "success"> {
  who?: PublicWords;
  line: PublicWords[];
  headline: Public<Pick<Headline, "verdict" | "twists" | "opposing">>;
}

export interface PublicBlow {
  target: PublicWords;
  name: PublicWords;
}

export interface PublicView {
  game?: { id: string; title: string };
  /** How the fight stands, if one is running. */
  title?: string;
  /** In turn order. Empty outside a fight. */
  combatants: PublicCharacter[];
  /** Empty during a fight. */
  party: PublicCharacter[];
  /** The rolls of one step: several when the whole party rolled. */
  rolls: PublicRoll[];
  blows: PublicBlow[];
  /** What the table is asked to do, and for which of the party. `serials` are their sheets'. */
  plea?: { words: string; for: PublicCharacter[]; serials: number[] };
}

/** What one step did. */
export interface Moment {
  results: Result[];
  blows: Blow[];
}

/** The part of a step that the players may see, if there is any. */
export function publicPart(vault: VaultReader, moment: Moment): Moment | undefined {
  const results = moment.results.filter((result) => isPublic(vault, result));
  const blows = moment.blows.filter(({ target }) => knownAs(vault, target));
  return results.length + blows.length > 0 ? { results, blows } : undefined;
}

/** Part by part, so that a comment left open in one name does not close in another. */
const wordsOf = (line: Line): PublicWords[] =>
  line.map((part) => publicWords(typeof part === "string" ? part : part.bold, { trim: false }));

export function rollOf({ bareLine = [], roller, dice, total, success, headline = {} }: Result): PublicRoll {
  const { verdict, twists, opposing } = headline;
  const who = roller && publicWords(roller.name);
  return { line: wordsOf(bareLine), who, dice, total, success, headline: publicValue({ verdict, twists, opposing }) };
}

function shown(vault: VaultReader, { game, name, sheet, rules, path }: Character, team: Team): PublicCharacter {
  const health = game.health(sheet, rules);
  const conditions = sheet.conditions.map((condition) => publicWords(condition)).filter(Boolean);
  const listed = { name: publicWords(name), team, up: false, down: health.down, conditions };
  if (team !== "party") return { ...listed, health: healthInWords(health) };
  return {
    ...listed,
    health: publicValue(game.gauges(sheet)),
    portrait: sheet.image && pictureAt({ vault, path }, sheet.image),
  };
}

/** While someone hidden is up, the mark stays on the last who was seen to act, so that no gap gives them away. */
function combatantsOf(vault: VaultReader, { rows, up }: Fight): PublicCharacter[] {
  const seen = (row: Row): boolean => !row.hidden && (!isStalled(row) || row.marks.id !== undefined);
  const standing = (row: Row): boolean => seen(row) && !isStalled(row) && !row.health.down;
  const marked = !up || seen(up) ? up : (rows.slice(0, rows.indexOf(up)).findLast(standing) ?? rows.find(standing));
  return rows.filter(seen).map((row) => ({
    ...(isStalled(row)
      ? { name: publicWords(row.name), team: row.team, conditions: [], health: "" }
      : shown(vault, row, row.team)),
    up: row === marked,
  }));
}

export const pleaOf = ({ game, sheet, rules }: Character): string | undefined => game.health(sheet, rules).plea;

function pleaFor(vault: VaultReader, heroes: Character[], letGo: number[]): PublicView["plea"] {
  const fallen = new Map(heroes.filter(pleaOf).map((hero) => [hero.block?.serial ?? 0, hero]));
  for (const serial of letGo) fallen.delete(serial);
  const [words] = [...fallen.values()].map(pleaOf);
  if (!words) return undefined;
  return { words, for: [...fallen.values()].map((hero) => shown(vault, hero, "party")), serials: [...fallen.keys()] };
}

/** The latest public step. Damage that was rated in a step of its own keeps the hit that it came from. */
function latest(vault: VaultReader, moments: Moment[]): Moment {
  const last = moments.findLastIndex((moment) => publicPart(vault, moment));
  const [now, before] = [moments[last], moments[last - 1]].map((moment) => moment && publicPart(vault, moment));
  const { results = [], blows = [] } = now ?? {};
  const landed = ({ success, opponent }: Result): boolean =>
    success === true && blows.some(({ target }) => target.name === opponent?.name);
  const hits = before?.blows.length === 0 ? before.results.filter(landed) : [];
  return { results: results.length > 0 ? results : hits, blows };
}

/**
 * `scope` is where the party is looked for outside a fight. `fights` starts with the one to show if it is running,
 * and `moments` ends with the latest. `letGo` has the serials of the sheets that no plea is to be made for.
 */
export function publicView(
  { vault, path, party: inPlay }: Scope & { party?: PartyBlock },
  fights: FightBlock[],
  moments: Moment[],
  letGo: number[] = [],
): PublicView {
  const block = fights.find(isRunning);
  const fight = block && readable(vault, block);
  const { results, blows } = latest(vault, moments);
  const party = partyNear({ vault, path: block?.path ?? path }, inPlay, (block ?? results[0]?.roller)?.game.id).filter(
    (member) => standingOf(vault, member) === "party",
  );
  const fighting = fight?.fighters.filter(({ team, hidden, copy }) => team === "party" && !hidden && !copy) ?? [];
  const struck = blows.flatMap(({ target: { block: sheet, game } }) => {
    const now = sheet && optional(() => characterIn(vault, game, vault.current(sheet)));
    return now && standingOf(vault, now) === "party" ? [now] : [];
  });
  const game = (block ?? party[0] ?? results[0]?.roller ?? blows[0]?.target)?.game;
  return {
    game: game && { id: game.id, title: game.title },
    title: fight?.state ? `Round ${fight.state.round}` : block && "The fight is paused",
    combatants: fight ? combatantsOf(vault, fight) : [],
    party: fight ? [] : party.map((member) => shown(vault, member, "party")),
    rolls: results.map(rollOf),
    blows: blows.map(({ target, name }) => ({ target: publicWords(target.name), name: publicWords(name) })),
    plea: pleaFor(vault, [...party, ...fighting, ...struck], letGo),
  };
}
