import { anchoredFences } from "../markdown/anchors";
import { type CodeSpan, findCode } from "../markdown/markup";
import type { Note } from "../markdown/note";
import { everyCodeSpanOf } from "../markdown/note-markup";
import { outlineOf } from "../markdown/outline";
import { equal } from "../text/values";
import { type Block, blockOf } from "./block";
import { type GameName, type GameSyntax, KINDS, prefixPattern } from "./languages";
import { marksOf, SESSION_ENDED } from "./note-marks";
import type { NoteContents } from "./vault-index";

const rollStart = (games: GameName[]): RegExp => new RegExp(`^\\s*${prefixPattern(games)}`, "i");

/** The inline rolls of a note, with those that are commented out. */
export function phrasesOf(note: Note, games: GameName[]): CodeSpan[] {
  const isRoll = rollStart(games);
  return everyCodeSpanOf(note).filter(({ code }) => isRoll.test(code));
}

/** Turns notes into what the index keeps of them. */
export class NoteReader {
  private fenceStart: RegExp;
  private rollOpening: RegExp;
  private isRoll: RegExp;
  /** A click has the same version of its note indexed several times over. */
  private lastRead = new WeakMap<Note, NoteContents>();

  constructor(private games: GameSyntax[]) {
    this.fenceStart = new RegExp(`(?:\`\`\`|~~~)[ \\t]*(?:${games.map((game) => game.id).join("|")})-`);
    this.isRoll = rollStart(games);
    this.rollOpening = new RegExp(`\`\\s*${prefixPattern(games)}`, "i");
  }

  /** Most notes have no block, and nothing that could run on from one paragraph over a roll in another. */
  needsParsing(text: string): boolean {
    return (
      this.fenceStart.test(text) ||
      (this.rollOpening.test(text) && /```|~~~|%%|\$\$|<!--/.test(text)) ||
      text.includes(SESSION_ENDED)
    );
  }

  /** Of a note that needs no parsing, only the passages with a roll are read. */
  private phrasesIn(text: string, note?: Note): string[] {
    if (!this.rollOpening.test(text)) return [];
    if (note) return phrasesOf(note, this.games).map(({ code }) => code);
    const passages = text
      .split(/\n\r?\n(?=\S)/)
      .filter((passage) => this.rollOpening.test(passage))
      .join("\n\n");
    return findCode(passages, outlineOf(passages).prose).flatMap(({ code }) => (this.isRoll.test(code) ? code : []));
  }

  /** Pauses after each block that it has to read. Blocks of `old` that have not changed are kept as they are. */
  *readContents(
    path: string,
    text: string,
    note: Note | undefined,
    old?: NoteContents,
  ): Generator<void, NoteContents | undefined> {
    if (note && old && this.lastRead.get(note) === old) return old;
    const unchanged = new Map<string, Block[]>();
    for (const block of old?.blocks ?? []) unchanged.set(block.source, [...(unchanged.get(block.source) ?? []), block]);
    const blocks = new Set<Block>();
    for (const [place, allAnchors] of note ? anchoredFences(note) : []) {
      const game = this.games.find(({ id }) => place.language.startsWith(`${id}-`));
      const kind = KINDS.find((each) => place.language === `${game?.id}-${each}`);
      if (!game || !kind) continue;
      const { source } = place;
      const anchors = kind === "char" || kind === "party" ? allAnchors : undefined;
      const kept = unchanged
        .get(source)
        ?.find((block) => block.game === game && block.kind === kind && !blocks.has(block));
      blocks.add(kept && equal(kept.anchors, anchors) ? kept : { ...blockOf(game, kind, path, source), anchors });
      if (!kept) yield;
    }
    const marks = marksOf(text, note);
    const phrases = new Set(this.phrasesIn(text, note));
    if (blocks.size + phrases.size === 0 && !marks) return undefined;
    const contents = { blocks: [...blocks], marks, phrases: [...phrases] };
    if (note) this.lastRead.set(note, contents);
    return contents;
  }
}

export function finish<T>(steps: Generator<void, T>): T {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
