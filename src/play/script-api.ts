/** What scripts get. Nothing here writes. */
import { type Block, blockOf } from "../index/block";
import { type Kind, KINDS, languageOf } from "../index/languages";
import { attempt, optional, Refusal } from "../index/refusal";
import { keys } from "../index/vault-index";
import type { Scope, VaultReader } from "../index/vault-reader";
import { cleanSource } from "../markdown/fence";
import type { WrittenSheet } from "../schema/blocks/sheet-block";
import { type Finding, isError } from "../schema/read-block";
import { quote } from "../text/names";
import { problemsOf } from "./block-problems";
import { isConsequence } from "./consequences/consequence";
import { type Game, gameOf } from "./game";
import { readPhrase, splitPrefix } from "./rolls/phrase";
import { isOpen, type Roll } from "./rolls/roll";
import { characterIn } from "./sheets/character";
import { rulesOrBook } from "./sheets/house-rules";

export interface Checked {
  /** Absent when there are errors. */
  value?: object;
  problems: { severity: "error" | "notice"; line: number; message: string }[];
}

export interface Listed {
  system: string;
  name: string;
  path: string;
  sheet: object;
}

export interface Rolled {
  dice: number[];
  total: number;
  success: boolean | null;
  text: string;
}

export interface Api {
  version: 1;
  check(language: string, source: string, fromPath?: string): Checked;
  characters(): Promise<Listed[]>;
  odds(phrase: string, fromPath?: string): Promise<number>;
  roll(phrase: string, fromPath?: string): Promise<Rolled>;
}

/** A script may change what it is given, and the index's own values must not change with it. */
const copy = (value: object): object => JSON.parse(JSON.stringify(value)) as object;

export function parseLanguage(games: Game[], language: string): { game: Game; kind: Kind } | undefined {
  return games.flatMap((game) => KINDS.map((kind) => ({ game, kind }))).find((each) => languageOf(each) === language);
}

function examine(scope: Scope, block: Block, written: WrittenSheet): { value: object; findings?: Finding[] } {
  const [game, { kind }] = [gameOf(block), block];
  if (kind === "roll") {
    const offer = attempt(() => game.readRollBlock(written, scope, []));
    return { value: written, findings: offer instanceof Refusal ? offer.details.findings : offer.notices };
  }
  if (kind !== "char" || written.character || written.basedOn) return { value: written };
  const rules = rulesOrBook(scope, game);
  const sheet = game.complete(written, rules);
  return { value: sheet, findings: game.audit(sheet, rules) };
}

/** Scripts have no type checks, so any argument may be anything. */
export function textArgument(value: unknown, name: string, example: string): string {
  if (typeof value === "string") return value;
  throw new Refusal(`${quote(name)} must be text, such as ${quote(example)}.`);
}

export const notChecked = ({ message }: Refusal): Checked => ({ problems: [{ severity: "error", line: 1, message }] });

export function check(games: Game[], scope: Scope, language: string, source: string): Checked {
  const found = parseLanguage(games, language);
  if (!found) return notChecked(new Refusal(`${quote(language)} is not one of our block languages.`));
  const block = blockOf(found.game, found.kind, "", cleanSource(source));
  const { value, findings } = block.value ? examine(scope, block, block.value) : { value: undefined, findings: [] };
  const problems = problemsOf(block, findings).map(({ severity, line, message }) => ({ severity, line, message }));
  return { value: value && !problems.some(isError) ? copy(value) : undefined, problems };
}

export function characters(games: Game[], vault: VaultReader): Listed[] {
  const blocks = games.flatMap((game) => vault.lookUp(keys.all(languageOf({ game, kind: "char" }))));
  const listed = blocks.flatMap((block) => {
    const character = optional(() => characterIn(vault, gameOf(block), block));
    return character
      ? [{ system: block.game.id, name: character.name, path: block.path, sheet: copy(character.sheet) }]
      : [];
  });
  const order = ({ path, name }: Listed): string => `${path}\n${name}`;
  return listed.sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

export function rollIn(games: Game[], scope: Scope, phrase: string): Roll {
  const found = splitPrefix(games, phrase.replace(/^\s*`(.*)`\s*$/, "$1"));
  if (!found) throw new Refusal(`A phrase starts with ${games.map(({ id }) => quote(`${id}:`)).join(" or ")}.`);
  const prepared = readPhrase(scope, found.game, found.rest, games);
  if (isConsequence(prepared))
    throw new Refusal(`${quote(found.rest)} is a consequence, not a roll. Scripts cannot change a character.`);
  if (isOpen(prepared)) throw new Refusal(`Say who rolls, as in ${quote(`Name rolls ${found.rest}`)}.`);
  return prepared;
}
