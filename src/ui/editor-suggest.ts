import {
  type App,
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestTriggerInfo,
  type TFile,
} from "obsidian";
import type { Completion, Suggestion } from "../play/suggest";
import { type GameName, prefixPattern } from "../play/game";
import type { Runtime } from "./runtime";

const FENCE = /^[\s>]*(?:[-*+] )?(?:`{3,}|~{3,})\s*(\S*)/;
/** How far to look for a block's fences. This runs on every key, in every note. */
const REACH = 300;

export class BlockSuggest extends EditorSuggest<Suggestion> {
  // Obsidian keeps members of its own on this class, such as `suggestions`.
  #found: Suggestion[] = [];
  private inlineStart: RegExp;

  constructor(
    app: App,
    private games: GameName[],
    private runtime: () => Runtime,
  ) {
    super(app);
    this.inlineStart = new RegExp(`^(?:[^\`]*\`[^\`]*\`)*[^\`]*\`(${prefixPattern(games)} [^\`]*)$`, "i");
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const whole = editor.getLine(cursor.line);
    const line = whole.slice(0, cursor.ch);
    // Obsidian's own suggester has links, and the middle of a word is only being passed through.
    if (/\[\[[^\]]*$/.test(line) || /^[^\]`,\s]/.test(whole.slice(cursor.ch)) || FENCE.test(whole)) return null;
    const found = this.complete(editor, cursor.line, line, file?.path ?? "");
    if (!found) return null;
    this.#found = found.suggestions;
    return { start: { line: cursor.line, ch: cursor.ch - found.typed.length }, end: cursor, query: found.typed };
  }

  private complete(editor: Editor, at: number, line: string, path: string): Completion | undefined {
    const phrase = line.includes("`") ? this.inlineStart.exec(line)?.[1] : undefined;
    if (phrase) return this.runtime().completePhrase(path, phrase);
    const linesFrom = (direction: number): { lines: string[]; language?: string } => {
      const lines: string[] = [];
      for (
        let number = at + direction;
        number >= 0 && number < editor.lineCount() && lines.length < REACH;
        number += direction
      ) {
        const text = editor.getLine(number);
        const fence = FENCE.exec(text);
        if (fence) return { lines, language: fence[1] };
        lines.push(text);
      }
      return { lines };
    };
    const { lines, language = "" } = linesFrom(-1);
    if (!this.games.some(({ id }) => language.startsWith(`${id}-`))) return undefined;
    return this.runtime().completeBlock(path, language, lines.reverse(), line, linesFrom(1).lines);
  }

  getSuggestions(): Suggestion[] {
    return this.#found;
  }

  renderSuggestion({ text, note }: Suggestion, element: HTMLElement): void {
    element.addClass("oc-choice");
    element.createSpan({ text });
    if (note) element.createEl("small", { text: ` ${note}` });
  }

  selectSuggestion({ insert }: Suggestion): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    editor.replaceRange(insert, start, end);
    editor.setCursor({ line: start.line, ch: start.ch + insert.length });
  }
}
