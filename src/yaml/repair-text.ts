/** Repairs the indentation of text that keeps its lines. */
import { lineEnd } from "../text/edits";
import { type Draft, type ScalarStyle, widthOf } from "./draft";

export interface Line {
  start: number;
  /** Where its text starts, which is its end if it is blank. */
  at: number;
  end: number;
  indent: string;
  width: number;
}

export const isBlank = ({ at, end }: Line): boolean => at === end;

/** The lines after the one that holds `at`, for as long as they are blank or indented past `width`. */
export function* linesUnder(draft: Draft, at: number, width: number): Generator<Line> {
  const { source } = draft;
  for (let start = lineEnd(source, at) + 1; start < source.length;) {
    const at = draft.skipSpaces(start);
    const indent = source.slice(start, at);
    const line = { start, at, end: lineEnd(source, at), indent, width: widthOf(indent) };
    if (line.width <= width && !isBlank(line)) return;
    yield line;
    start = line.end + 1;
  }
}

/** The lines without their margin, which tabs may make up, and which a later line may narrow. */
function withoutMargin(draft: Draft, lines: Line[], margin: number): string[] {
  return lines.map((line) => {
    if (line.indent.startsWith(" ".repeat(margin))) return draft.typed.slice(line.start + margin, line.end);
    if (isBlank(line)) return "";
    margin = Math.min(margin, line.width);
    return " ".repeat(line.width - margin) + draft.typed.slice(line.at, line.end);
  });
}

/** Adds `lines` as one block scalar, which starts at `from`. Returns the offset after it. */
export function keepLines(draft: Draft, from: number, style: ScalarStyle, lines: Line[], margin: number, mark = "|") {
  const text = withoutMargin(draft, lines, margin).join("\n");
  return draft.scalar(from, lines.at(-1)?.end ?? from, style, `${mark}2\n${text}`);
}

/** YAML counts only spaces as indentation, and a tab after them as text. */
export const marginOf = ({ indent, width }: Line, parentWidth: number): number =>
  indent.indexOf("\t") > parentWidth ? indent.indexOf("\t") : width;

/** Text after a header such as `|` or `>2-`, under a key or a dash at `width`. Returns the offset after it. */
export function repairBlockText(draft: Draft, from: number, header: string, width: number): number {
  const stated = Number(/[1-9]/.exec(header)?.[0] ?? 0);
  let margin = stated && width + stated;
  const lines: Line[] = [];
  for (const line of linesUnder(draft, from, width)) {
    if (!isBlank(line)) {
      margin ||= marginOf(line, width);
      if (line.width < margin && draft.source[line.at] === "#") break;
    }
    lines.push(line);
  }
  lines.length = lines.findLastIndex((line) => !isBlank(line)) + 1;
  if (lines.length === 0) return draft.scalar(from, from + header.length, "lines", "''");
  return keepLines(draft, from, "lines", lines, margin, header.replace(/\d/, ""));
}
