/** Rolls and consequences typed as one phrase: inline, in the quick-roll command and in the API. */
import { namesakes } from "../../index/candidates";
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { parseLink, withLinksBlanked } from "../../markdown/links";
import { parseWhole } from "../../schema/scalar-fields";
import type { Range } from "../../text/edits";
import { fold, quote, tidy, valueNamed } from "../../text/names";
import { readConsequence } from "../consequences/read-consequence";
import { staysRoll } from "../consequences/roll-or-consequence";
import { isParty, type Wording, wordingOf } from "../consequences/wording";
import { plainDice } from "../dice/plain-dice";
import { unnumbered } from "../fights/labels";
import type { Game } from "../game";
import { type Character, findCharacter } from "../sheets/character";
import type { InlineReader } from "../tables/nested";
import { tablePick } from "../tables/pick";
import { readPickPhrase } from "../tables/pick-phrase";
import type { Side, Word } from "./contract";
import type { Prepared } from "./roll";

export const MAX_PHRASE = 500;
const MAX_PIECES = 12;
const MAX_READINGS = 64;

interface Piece {
  from: number;
  to: number;
  /** The separator before it. */
  after: string;
}

const QUOTED = /(^| )["“].*?["”](?= |$)/g;
const SEPARATOR = / (rolls|vs\.?|versus|[+\-−–])(?: |$)| ([+\-−–])(?=\d)/gi;

function piecesOf(text: string): Piece[] {
  const visible = withLinksBlanked(text).replace(QUOTED, (span, gap: string) => gap.padEnd(span.length, "_"));
  const pieces: Piece[] = [];
  let next = { from: 0, after: "" };
  for (const match of visible.matchAll(SEPARATOR)) {
    pieces.push({ ...next, to: match.index });
    const after = (match[1] ?? match[2] ?? "").toLowerCase().replace(/^v.*/, "vs").replace(/[−–]/, "-");
    next = { from: match.index + match[0].length, after };
  }
  if (next.from >= text.length)
    throw new Refusal(next.after ? `Something is missing after ${quote(next.after)}.` : "The roll is empty.");
  return [...pieces, { ...next, to: text.length }];
}

function wordAt(text: string, from: number, to: number, joined: boolean): Word {
  const typed = text.slice(from, to);
  const inner = /^["“]([^"“”]*|.*\S["”] .*)["”]$/.exec(typed)?.[1];
  return { typed, text: inner?.trim() ?? typed, quoted: inner !== undefined, joined };
}

/** Every way to read the pieces, with none joined first. Pieces are joined only into names that exist. */
function readings(scope: Scope, game: Game, text: string, pieces: Piece[]): (Word & Piece)[][] {
  const runs = pieces.map((first, i) =>
    pieces
      .slice(i, i + 4)
      .map(({ to }, more) => ({ ...first, to, ...wordAt(text, first.from, to, more > 0), length: more + 1 })),
  );
  const isCharacter = (word: Word): boolean => namesakes(scope, game, "char", word.text).length > 0;
  const known = new Set<string>();
  for (const word of runs.flat()) {
    if (!isCharacter(word) && !parseLink(word.text)) continue;
    const sheet = optional(() => findCharacter(scope, game, word.text))?.sheet;
    const { ratings = [], modifiers = [] } = sheet ? game.rollable(sheet) : {};
    for (const name of [...ratings, ...modifiers])
      for (const part of [name, ...name.split(" / ")]) known.add(fold(part));
  }
  const from = (index: number): (Word & Piece)[][] =>
    runs[index]
      ?.filter((run) => !run.joined || known.has(fold(run.text)) || isCharacter(run))
      .flatMap((run) => from(index + run.length).map((rest) => [run, ...rest]))
      .slice(0, MAX_READINGS) ?? [[]];
  return from(0);
}

function sidesOf(words: (Word & Piece)[]): Side[] {
  const sides: Side[] = [];
  for (const word of words) {
    const side = sides.at(-1);
    if (!side || word.after === "vs") sides.push({ first: word, terms: [] });
    else if (word.after !== "rolls") side.terms.push({ ...word, minus: word.after === "-" });
    else if (side.who || side.terms.length > 0)
      throw new Refusal(`“rolls” is out of place before ${quote(word.text)}.`);
    else Object.assign(side, { who: side.first, first: word });
  }
  if (sides.length > 2) throw new Refusal("A roll takes only one “vs”.");
  return sides;
}

export function splitPrefix(games: Game[], phrase: string): { game: Game; rest: string } | undefined {
  const [, prefix = "", rest = ""] = /^\s*(\w+)\s*:([^]*)$/.exec(phrase) ?? [];
  const game = games.find((each) => each.prefixes.includes(prefix.toLowerCase()));
  return game && { game, rest: rest.trim() };
}

const inlineReader =
  (games: Game[], playedIn: string): InlineReader =>
  (code) => {
    const found = splitPrefix(games, code);
    return found && { phrase: found.rest, read: (scope) => readPhrase(scope, found.game, found.rest, games, playedIn) };
  };

function readCheck(scope: Scope, game: Game, text: string): Prepared {
  const pieces = piecesOf(text);
  if (pieces.length > MAX_PIECES) throw new Refusal(`This roll is past the limit of ${MAX_PIECES} parts.`);
  const tries = readings(scope, game, text, pieces).map((words) =>
    attempt(() => game.readPhrase(sidesOf(words), scope)),
  );
  const waiting = tries.find((each) => each instanceof Waiting);
  const [one, other] = tries.filter((each): each is Prepared => !(each instanceof Refusal));
  if (one && other)
    throw new Refusal(
      "This roll can be read in two ways. Put quotes round the name that has “vs”, “rolls”, + or - in it.",
    );
  if (one && !waiting) return one;
  throw waiting ?? (tries.at(-1) as Refusal);
}

/** Undefined unless the phrase is meant as a consequence. */
function consequenceIn(scope: Scope, game: Game, text: string): Wording | undefined {
  const wording = wordingOf(scope, game, text);
  if (!wording) return undefined;
  const roll = attempt(() => plainDice(text) ?? readCheck(scope, game, text));
  return staysRoll(scope, game, wording, roll) ? undefined : wording;
}

/**
 * Reads a phrase without its prefix. `games` are those whose rolls a picked result may hold, and `playedIn` is the
 * note that called on the table, if the phrase is in one.
 */
export function readPhrase(scope: Scope, game: Game, phrase: string, games = [game], playedIn = scope.path): Prepared {
  if (phrase.length > MAX_PHRASE) throw new Refusal(`This roll is past the limit of ${MAX_PHRASE} characters.`);
  const text = tidy(phrase);
  const pick = tablePick(scope, text, inlineReader(games, playedIn));
  if (pick) return pick;
  const wording = consequenceIn(scope, game, text);
  return wording ? readConsequence(scope, game, wording, playedIn) : (plainDice(text) ?? readCheck(scope, game, text));
}

/** The words of the reading that works, or else of the one that comes nearest. */
function likeliestWords(scope: Scope, game: Game, text: string): (Word & Piece)[] {
  const pieces = optional(() => piecesOf(text)) ?? [];
  if (pieces.length > MAX_PIECES) return [];
  const formed = readings(scope, game, text, pieces).filter((words) => {
    const sides = optional(() => sidesOf(words));
    return sides && (game.opposed || !sides[1]?.who);
  });
  const works = (words: (Word & Piece)[]): unknown => optional(() => game.readPhrase(sidesOf(words), scope));
  const best = (formed.length > 1 && formed.find(works)) || formed.at(-1);
  if (best) return best;
  // A name with a separator in it, which nobody has any more, is all that stands before "rolls".
  const rolls = pieces.findIndex(({ after }) => after === "rolls");
  const name = { from: 0, to: pieces[rolls - 1]?.to ?? 0, after: "" };
  const merged = rolls < 0 ? [] : [name, ...pieces.slice(rolls)];
  return merged.map((piece) => ({ ...piece, ...wordAt(text, piece.from, piece.to, false) }));
}

type NameRange = Range & { text: string };

function namesInRoll(scope: Scope, game: Game, text: string): NameRange[] {
  const words = likeliestWords(scope, game, text);
  const isOpponent = ({ after, text }: Word & Piece): boolean =>
    game.opposed && after === "vs" && (parseWhole(text) ?? valueNamed(game.difficulties, text)) === undefined;
  return words.filter((word, i) => words[i + 1]?.after === "rolls" || isOpponent(word));
}

/** In the label of a copy, such as Goose 2, only Goose is a character's name. */
function namesInConsequence(scope: Scope, game: Game, { subject }: Wording): NameRange[] {
  return (subject === "party" ? [] : subject.filter((name) => !isParty(name))).map((name) => {
    const isWhole = name.text !== name.typed || namesakes(scope, game, "char", name.text).length > 0;
    const text = unnumbered(name.text);
    return isWhole ? name : { from: name.from, to: name.from + text.length, text };
  });
}

/** Where a phrase without its prefix names characters, whether or not they exist. A range includes any quotes. */
export function namesInPhrase(scope: Scope, game: Game, phrase: string): NameRange[] {
  if (phrase.length > MAX_PHRASE) return [];
  // Where each character of the tidied phrase was typed.
  const typedAt = [...phrase.matchAll(/\S|\s+/g)].map(({ index }) => index).slice(/^\s/.test(phrase) ? 1 : 0);
  const tidied = tidy(phrase);
  const wording = optional(() => (readPickPhrase(tidied) ? undefined : consequenceIn(scope, game, tidied)));
  return (wording ? namesInConsequence(scope, game, wording) : namesInRoll(scope, game, tidied)).map(
    ({ from, to, text }) => ({ from: typedAt[from] ?? 0, to: (typedAt[to - 1] ?? 0) + 1, text }),
  );
}

/** A name as a phrase must have it. */
export const protect = (name: string): string => (parseLink(name) || name.search(SEPARATOR) < 0 ? name : `"${name}"`);

export function whoRolls<C extends Character>(word: Word, find: (name: string) => C): C {
  const found = attempt(() => find(word.text));
  if (!(found instanceof Refusal)) return found;
  if (found.details.about === undefined) throw found;
  const offers = found.details.offers?.map((offer) => ({ ...offer, text: protect(offer.text) }));
  throw new Refusal(found.message, { ...found.details, about: word.typed, offers });
}
