/** Finds where in its note a drawn roll is written. Obsidian has no single way to tell, so three are tried. */
import { EditorView } from "@codemirror/view";
import type { MarkdownSectionInformation } from "obsidian";
import { lineBreakOf, type Range } from "../../text/edits";

/** What Obsidian tells us about an element that it has asked us to draw in. */
export interface Surroundings {
  /** The rendered section around it. An inline roll in an editor's own text has none. */
  section?: HTMLElement;
  sectionInfo?: () => MarkdownSectionInformation | null;
}

export interface Drawn extends Surroundings {
  element: HTMLElement;
}

/** Each of these shows one note, or a part of one. */
const SURFACE = ".markdown-preview-view, .internal-embed, .cm-editor";
const EDITOR_WIDGET = ".cm-embed-block";

const anchorOf = ({ element, section }: Drawn): HTMLElement => (element.isConnected ? element : (section ?? element));

function inPageOrder(a: Drawn, b: Drawn): number {
  if (anchorOf(a) === anchorOf(b)) return 0;
  return anchorOf(a).compareDocumentPosition(anchorOf(b)) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

export function groupBy<D, K>(drawn: Iterable<D>, keyOf: (each: D) => K): Map<K, D[]> {
  const groups = new Map<K, D[]>();
  for (const each of drawn) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return groups;
}

/** The part of the note that an editor draws as this element, or as the callout, table or block around it. */
function rangeInEditor(editor: EditorView, element: HTMLElement): Range {
  const at = editor.posAtDOM(element);
  return element.matches(EDITOR_WIDGET) ? editor.lineBlockAt(at) : { from: at, to: at + 1 };
}

/** Section info may be about an older text, or about just the embedded part. Either will do if the note has it once. */
function rangeOfSection(text: string, info: MarkdownSectionInformation): Range | undefined {
  const part = text.includes(info.text) ? info.text : info.text.replace(/\r?\n/g, lineBreakOf(text));
  const start = text.indexOf(part);
  if (start < 0 || text.includes(part, start + 1)) return undefined;
  const after = (lines: number, from: number): number => {
    let at = from;
    for (let i = 0; i < lines; i++) at = text.indexOf("\n", at) + 1 || text.length;
    return at;
  };
  const from = after(info.lineStart, start);
  return { from, to: after(info.lineEnd - info.lineStart + 1, from) };
}

/** Twins in the order that each pane or embed shows them. */
export const bySurface = <D extends Drawn>(drawn: D[]): Map<HTMLElement | null, D[]> =>
  groupBy([...drawn].sort(inPageOrder), (each) => anchorOf(each).closest<HTMLElement>(SURFACE));

/** Pairs drawn twins with the written ones. Only a stretch of the note that has as many of each is trusted. */
export function place<W extends Range>(drawn: Drawn[], written: W[], text: string): Map<Drawn, W> {
  const placed = new Map<Drawn, W>();
  const pair = (group: Drawn[], range: Range | undefined): boolean => {
    const inside = range ? written.filter(({ from }) => range.from <= from && from < range.to) : [];
    if (inside.length !== group.length) return false;
    group.forEach((each, i) => placed.set(each, inside[i] as W));
    return true;
  };
  for (const [surface, shown] of bySurface(drawn)) {
    if (surface && pair(shown, { from: 0, to: text.length })) continue;
    const editor = surface?.matches(".cm-editor") ? EditorView.findFromDOM(surface) : null;
    if (editor?.state.doc.length === text.length) {
      const widgets = groupBy(shown, ({ element }) => element.closest<HTMLElement>(EDITOR_WIDGET) ?? element);
      for (const [widget, group] of widgets) if (widget.isConnected) pair(group, rangeInEditor(editor, widget));
    } else
      for (const group of groupBy(shown, ({ section }) => section).values()) {
        const info = group[0]?.sectionInfo?.();
        pair(group, info ? rangeOfSection(text, info) : undefined);
      }
  }
  return placed;
}
