/** All that the player view may draw. Nothing gets in that is not known to be public. */
import { type Block, blockId, type BlockOf, type FightBlock, firstWordOf } from "../../index/block";
import { type GameSyntax, type Kind, languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import type { Line } from "../../markdown/line";
import { fold } from "../../text/names";
import { type Fight, isFighter, isStalled, type Row } from "../fights/contract";
import type { Team } from "../fights/entrants";
import { fightAsItIs, healthInWords } from "../fights/fight";
import { gameOf } from "../game";
import type { Character } from "../sheets/character";
import type { Gauge } from "../sheets/contract";
import type { Result, ShownDie } from "../transactions/transaction";

export interface PublicCombatant {
  name: string;
  team: Team;
  up: boolean;
  down: boolean;
  conditions: string[];
  /** Numbers for the party, and a word for anyone else. */
  health: Gauge[] | string;
}

export interface PublicRoll {
  line: Line;
  dice: ShownDie[];
  total: number;
  success: boolean | null;
}

export interface PublicView {
  title: string;
  /** The id of the fight's game. */
  game?: string;
  combatants: PublicCombatant[];
  roll?: PublicRoll;
}

const allOf = <K extends Kind>(vault: VaultReader, game: GameSyntax, kind: K): readonly BlockOf<K>[] =>
  vault.lookUp(keys.all(languageOf({ game, kind })));

const readable = (vault: VaultReader, block: FightBlock): Fight | undefined =>
  optional(() => fightAsItIs(vault, gameOf(block), block));

const looksRunning = ({ value, source }: FightBlock): boolean =>
  value ? value.state !== undefined : /^\s*state\s*:/im.test(source);

/** The rows of a fight in which a sheet takes part, itself or as the model for copies. */
const rowsOf = (fight: Fight | undefined, sheet: Block): Row[] =>
  [...(fight?.rows ?? []), ...(fight?.departed ?? [])].filter((row) =>
    isStalled(row) ? row.sheetName === sheet.name : row.block && blockId(row.block) === blockId(sheet),
  );

function mayBeHidden(vault: VaultReader, sheet: Block): boolean {
  return allOf(vault, sheet.game, "encounter").some((block) => {
    if (block.value && !block.value.hidden) return false;
    const fight = readable(vault, block);
    if (fight) return rowsOf(fight, sheet).some((row) => row.hidden && (row.team === "party" || !row.copy));
    const from = block.source.search(/hid/i);
    return from >= 0 && fold(block.source.slice(from)).includes(fold(firstWordOf(sheet.name ?? "")));
  });
}

function inPartyBlock(vault: VaultReader, sheet: Block): boolean {
  const { game } = sheet;
  return allOf(vault, game, "party").some(({ value, path }) =>
    value?.members?.some((typed) => optional(() => resolve({ vault, path }, game, "char", typed)) === sheet),
  );
}

/** A sheet is the party's if it has a player, or is listed on the party's side and is not known as anything else. */
export function standingOf(vault: VaultReader, { block, sheet: { npc, player } }: Character): "party" | "seen" | undefined {
  const sheet = block && vault.current(block);
  if (!sheet || mayBeHidden(vault, sheet)) return undefined;
  const fights = allOf(vault, sheet.game, "encounter");
  const rowsIn = (fight: FightBlock): Row[] => rowsOf(readable(vault, fight), sheet).filter((row) => !row.copy);
  const [fighting] = fights.filter(looksRunning).flatMap(rowsIn);
  if (fighting) return fighting.team === "party" ? "party" : "seen";
  if (npc) return undefined;
  const listed = player ?? (inPartyBlock(vault, sheet) || fights.some((fight) => rowsIn(fight)[0]?.team === "party"));
  return listed ? "party" : undefined;
}

/** Whether the players know of someone, as one of their own or as a combatant whom they can see. */
function knownAs(vault: VaultReader, character: Character): "party" | "seen" | undefined {
  if (!isFighter(character)) return standingOf(vault, character);
  const fight = readable(vault, character.encounter);
  const fighter = fight?.state && fight.named(character.name);
  if (fighter) return fighter.hidden || fighter.sheetName !== character.sheetName ? undefined : "seen";
  return character.team === "party" && !character.copy ? standingOf(vault, character) : undefined;
}

/** A roll is public if it is the party's, or made in the open in a fight, and names nobody else who is unknown. */
export function isPublic(vault: VaultReader, { roller, opponent, bareLine }: Result): boolean {
  if (!roller || !bareLine) return false;
  const known = knownAs(vault, roller);
  const open = known === "party" || (known === "seen" && isFighter(roller));
  return open && (!opponent || knownAs(vault, opponent) !== undefined);
}

/** While someone hidden is up, the mark stays on the last who was seen to act, so that no gap gives them away. */
function combatantsOf({ rows, up, game }: Fight): PublicCombatant[] {
  const seen = (row: Row): boolean => !row.hidden && (!isStalled(row) || row.seat !== undefined);
  const standing = (row: Row): boolean => seen(row) && !isStalled(row) && !row.health.down;
  const marked = !up || seen(up) ? up : (rows.slice(0, rows.indexOf(up)).findLast(standing) ?? rows.find(standing));
  return rows.filter(seen).map((row) => {
    const listed = { name: row.name, team: row.team, up: row === marked };
    if (isStalled(row)) return { ...listed, down: false, conditions: [], health: "" };
    const down = row.health.down !== undefined;
    const health = row.team === "party" && !down ? game.gauges(row.sheet) : healthInWords(row.health);
    return { ...listed, down, conditions: row.sheet.conditions, health };
  });
}

/** `fights` starts with the one to show if it is running, and `results` ends with the latest. */
export function publicView(vault: VaultReader, fights: FightBlock[], results: Result[]): PublicView {
  const block = fights.find(looksRunning);
  const fight = block && readable(vault, block);
  const latest = results.findLast((result) => isPublic(vault, result));
  return {
    title: fight?.state ? `Round ${fight.state.round}` : block ? "The fight is paused" : "No fight is running",
    game: block?.game.id,
    combatants: fight ? combatantsOf(fight) : [],
    roll: latest?.bareLine && {
      line: latest.bareLine,
      dice: latest.dice,
      total: latest.total,
      success: latest.success,
    },
  };
}
