import {
  type App,
  type Editor,
  type EditorPosition,
  EditorSuggest,
  type EditorSuggestTriggerInfo,
  type TFile,
} from "obsidian";
import { type GameName, prefixPattern } from "../index/languages";
import type { Completion, Suggestion } from "../play/suggestions/suggest";
import type { Completer } from "./completer";

const FENCE = /^[\s>]*(?:[-*+] )?(?:`{3,}|~{3,})\s*(\S*)/;
/** How far to look for a block's fences. This runs on every key, in every note. */
const REACH = 300;

export class BlockSuggest extends EditorSuggest<Suggestion> {
  // Obsidian keeps members of its own on this class, such as `suggestions`.
  #found: Completion | undefined;
  #complete: (() => Completion | undefined) | undefined;
  #rows = new Map<HTMLElement, Suggestion>();
  /** Obsidian highlights the first suggestion by itself, which is no sign that anybody wants it. */
  #enterChooses = false;
  #whileOpen: AbortController | undefined;
  private inlineStart: RegExp;

  constructor(
    app: App,
    private games: GameName[],
    private completer: () => Completer,
  ) {
    super(app);
    this.inlineStart = new RegExp(`^(?:[^\`]*\`[^\`]*\`)*[^\`]*\`(${prefixPattern(games)} [^\`]*)$`, "i");
    this.scope.register([], "Tab", (event) => {
      const highlighted =
        [...this.#rows].find(([row]) => row.hasClass("is-selected"))?.[1] ?? this.#found?.suggestions[0];
      if (highlighted) this.selectSuggestion(highlighted, event);
      return false;
    });
  }

  override open(): void {
    super.open();
    if (this.#whileOpen) return;
    const { signal } = (this.#whileOpen = new AbortController());
    const noteArrows = ({ key }: KeyboardEvent): void => {
      if (key === "ArrowDown" || key === "ArrowUp") this.#setEnterChooses(true);
    };
    activeWindow.addEventListener("keydown", noteArrows, { capture: true, signal });
  }

  override close(): void {
    super.close();
    this.#whileOpen?.abort();
    this.#whileOpen = undefined;
  }

  #setEnterChooses(chooses: boolean): void {
    this.#enterChooses = chooses;
    const choose = { command: chooses ? "↵" : "Tab", purpose: "to use" };
    this.setInstructions(chooses ? [choose] : [choose, { command: "↵", purpose: "for a new line" }]);
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const whole = editor.getLine(cursor.line);
    const line = whole.slice(0, cursor.ch);
    // Obsidian's own suggester has links, and the middle of a word is only being passed through.
    if (/\[\[[^\]]*$/.test(line) || /^[^\]`,\s]/.test(whole.slice(cursor.ch)) || FENCE.test(whole)) return null;
    const path = file?.path ?? "";
    const phrase = line.includes("`") ? this.inlineStart.exec(line)?.[1] : undefined;
    this.#complete = () =>
      phrase ? this.completer().inPhrase(path, phrase) : this.completeBlock(editor, cursor.line, line, path);
    this.#found = this.#complete();
    if (!this.#found && !(phrase && this.completer().searching)) return null;
    const query = this.#found?.typed ?? "";
    return { start: { line: cursor.line, ch: cursor.ch - query.length }, end: cursor, query };
  }

  private completeBlock(editor: Editor, at: number, line: string, path: string): Completion | undefined {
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
    return this.completer().inBlock(path, language, lines.reverse(), line, linesFrom(1).lines);
  }

  getSuggestions(): Suggestion[] | Promise<Suggestion[]> {
    const listed = (): Suggestion[] => {
      this.#rows.clear();
      this.#setEnterChooses(this.#found?.unfinished ?? false);
      return this.#found?.suggestions ?? [];
    };
    // The table that is meant may be in a note that has not been read yet.
    const reading = !this.#found && this.completer().searching;
    if (!reading) return listed();
    return reading.then(() => {
      this.#found = this.context ? this.#complete?.() : undefined;
      return listed();
    });
  }

  renderSuggestion(suggestion: Suggestion, element: HTMLElement): void {
    const { text, note } = suggestion;
    this.#rows.set(element, suggestion);
    element.addClass("oc-choice");
    element.createSpan({ text });
    if (note) element.createEl("small", { text: ` ${note}` });
  }

  selectSuggestion(suggestion: Suggestion, event: MouseEvent | KeyboardEvent): void {
    if (!this.context || !this.#found) return this.close();
    const { editor, end } = this.context;
    const start = { line: end.line, ch: end.ch - this.#found.typed.length };
    const { insert } = suggestion;
    if ("key" in event && event.key === "Enter" && !this.#enterChooses && suggestion === this.#found.suggestions[0]) {
      this.close();
      // The editor's own Enter knows how to carry on a callout or an indent.
      const again = new KeyboardEvent("keydown", { key: "Enter", code: "Enter", bubbles: true, cancelable: true });
      if (event.target?.dispatchEvent(again) !== false) editor.replaceSelection("\n");
      return;
    }
    editor.replaceRange(insert, start, end);
    editor.setCursor({ line: start.line, ch: start.ch + insert.length });
  }
}
