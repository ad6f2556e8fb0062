/** Reads a block as its view would, for what is wrong with it and what it holds. */
import { type Block, isNamed } from "../../index/block";
import { attempt, Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import type { Problem } from "../../schema/field";
import { type Finding, isError } from "../../schema/read-block";
import { problemsFrom, problemsOf, twinProblem } from "../block-problems";
import type { Fight } from "../fights/contract";
import { TEAMS } from "../fights/entrants";
import { fightAsItIs } from "../fights/fight";
import { gameOf } from "../game";
import { membersOf } from "../party/party";
import type { RollBlock } from "../rolls/roll";
import { type Character, findCharacter, ownCharacter } from "../sheets/character";
import { writtenRules } from "../sheets/house-rules";

interface Contents {
  character?: Character;
  offer?: RollBlock;
  fight?: Fight;
}

export interface BlockReading extends Contents {
  /** Each with the refusal that it comes from, if any. */
  problems: (Problem & { refusal?: Refusal })[];
}

/** The keys that hold Markdown, whose phrases and links are live. */
const PROSE_KEYS = ["success", "failure", "notes", "secrets", "image"];

export const proseIn = ({ value = {} }: Block): string[] =>
  Object.entries(value).flatMap(([key, text]) => (PROSE_KEYS.includes(key) && typeof text === "string" ? text : []));

function contentsOf(vault: VaultReader, block: Block): Contents {
  const [game, scope] = [gameOf(block), { vault, path: block.path }];
  if (block.kind === "roll") return { offer: game.readRollBlock(vault.read(block), scope, []) };
  if (block.kind === "encounter") return { fight: fightAsItIs(vault, game, block) };
  if (block.kind === "party") membersOf(vault, game, block);
  if (block.kind === "rules") writtenRules(scope, game, block);
  if (block.kind !== "char") return {};
  const shown = vault.read(block).character;
  if (shown) findCharacter(scope, game, shown);
  return shown ? {} : { character: ownCharacter(vault, game, block) };
}

/** A sheet's notices, such as an overspent budget, stop nothing in play. Those of a roll or fight change what happens. */
const noticesOf = ({ offer, fight }: Contents): Finding[] =>
  offer?.notices ?? fight?.notices.filter(({ path }) => path[0] === "hidden") ?? [];

const EMPTY_SIDE = "A fight needs someone on each side.";

const hasEmptySide = ({ state, rows, waiting, unrolled }: Fight): boolean =>
  !state && TEAMS.some((side) => ![...rows, ...waiting, ...unrolled].some(({ team }) => team === side));

export function readAsPlayed(vault: VaultReader, block: Block): BlockReading {
  if (!block.value) return { problems: block.problems.filter(isError) };
  const refused = (refusal: Refusal): BlockReading["problems"] =>
    problemsFrom(block, refusal)
      .filter(isError)
      .map((problem) => ({ ...problem, refusal }));
  const contents = attempt(() => contentsOf(vault, block));
  if (contents instanceof Refusal) return { problems: refused(contents) };
  const isTwin = isNamed(block) && !block.isDraft && vault.lookUp(keys.id(block)).length > 1;
  return {
    ...contents,
    problems: [
      ...(isTwin ? [twinProblem(block, unusedName(vault, block, block.name))] : []),
      ...(contents.fight && hasEmptySide(contents.fight) ? refused(new Refusal(EMPTY_SIDE)) : []),
      ...[...new Set(contents.fight?.mistakes)].flatMap(refused),
      ...problemsOf({ ...block, problems: [] }, noticesOf(contents)),
    ],
  };
}
