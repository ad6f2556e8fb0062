import type * as z from "zod/mini";
import { CONFLICT, lineNumber } from "../text/edits";
import { nearMiss, quote, spellKey } from "../text/names";
import { isTable } from "../text/values";
import { Unreadable } from "../yaml/draft";
import { repair } from "../yaml/repair";
import { parseYaml, type YamlNode } from "../yaml/tree";
import {
  type Field,
  offsetOf,
  outlineOf,
  type Path,
  type Problem,
  type Reader,
  type Severity,
  type Spot,
} from "./field";

const MAX_BYTES = 100 * 1024;
const MAX_PROBLEMS = 20;

export interface Reading<T> {
  /** What the block says, without defaults. Absent when it has errors. */
  value?: T;
  /** The block's name, as far as it can be made out even among errors. */
  name?: string;
  problems: Problem[];
  root: Spot;
}

/** Something amiss in a value, said by its path and with no knowledge of the text. `locate` makes a `Problem` of it. */
export interface Finding {
  severity: Severity;
  path: Path;
  message: string;
  /** Text that would mend it, in place of the value or else the name at `path`. */
  mend?: string;
  /** The mend is for the name at `path`, and not its value. */
  renames?: boolean;
  /** Points at the first line of the map at `path`, and not at its key. */
  inside?: boolean;
}

/** What a refinement's zod issue carries besides its path and message. */
export interface IssueParams extends Partial<Finding> {
  /** The path of the map that was checked is this much shorter. Its first line stands in for a key that is absent. */
  depth?: number;
  /** Words the message round the key as it was typed. A key that is only implied gets no message. */
  wordWith?: (typedKey: string) => string;
}

export const isError = (problem: { severity: Severity }): boolean => problem.severity === "error";

/** Errors first, each kind in line order, and no more than a person would read. */
export const shortlist = (problems: Problem[]): Problem[] =>
  [...problems].sort((a, b) => Number(isError(b)) - Number(isError(a)) || a.line - b.line).slice(0, MAX_PROBLEMS);

function follow(root: Spot, path: Path): { spot: Spot; exact: boolean } {
  let spot = root;
  for (const key of path) {
    const child = spot.children?.get(key);
    if (!child) return { spot, exact: false };
    spot = child;
  }
  return { spot, exact: true };
}

/** Gives a finding its line, and turns its mend into a fix. */
export function locate(source: string, root: Spot, finding: Finding): Problem {
  const { severity, path, message, mend, renames, inside } = finding;
  const { spot, exact } = follow(root, path);
  const target = renames ? spot.item?.key : (spot.node ?? spot.item?.key);
  const offset = inside && spot.node ? spot.node.from : spot === root ? 0 : offsetOf(spot);
  const problem: Problem = { severity, line: lineNumber(source, offset), message };
  if (mend === undefined || !exact || target?.kind !== "scalar") return problem;
  // What else the text says is kept: the most in `20/15`, or the star on a skill.
  const kept = (renames ? /[*★☆⭐]/ : /^\d+\s*(\/\s*\d+)$/).exec(target.text)?.at(-1) ?? "";
  problem.fixes = [{ label: `Change to ${mend}`, edit: { from: target.from, to: target.to, insert: mend + kept } }];
  return problem;
}

function explainRefinement(root: Spot, path: Path, message: string, params: IssueParams = {}): Finding[] {
  const { depth, wordWith, ...details } = params;
  const finding: Finding = { severity: "error", ...details, path, message };
  if (depth === undefined) return [finding];
  const { spot, exact } = follow(root, path);
  const typedKey = exact ? spot.item?.key?.text : undefined;
  if (wordWith) return typedKey ? [{ ...finding, message: wordWith(typedKey) }] : [];
  return [exact && depth > 0 ? finding : { ...finding, path: path.slice(0, path.length - depth), inside: true }];
}

/** Puts one of zod's issues in the game's words. */
function explain(field: Field, root: Spot, issue: z.core.$ZodIssue, base: Path = []): Finding[] {
  const path = [...base, ...(issue.path as Path)];
  if (issue.code === "custom") return explainRefinement(root, path, issue.message, issue.params);
  const { spot, exact } = follow(root, path);
  if (issue.code === "invalid_union" && spot.children)
    return (issue.errors[1] ?? []).flatMap((inner) => explain(field, root, inner, path));
  const part = path.reduce<Field | undefined>((outer, key) => outer?.child?.(key), field) ?? field;
  const lastName = String(path.findLast((key) => typeof key === "string") ?? "block");
  const label = quote((exact && spot.item?.key?.text) || spellKey(lastName));
  const typed = exact && spot.node?.kind === "scalar" ? spot.node.text : undefined;
  const message =
    exact && spot.node && typed !== ""
      ? `${label} must be ${part.expects}${typed ? `, not ${quote(typed)}` : ""}.`
      : `${label} is missing. It must be ${part.expects}.`;
  return [{ severity: "error", path, message, mend: typed && part.mend?.(typed) }];
}

function refuseUnreadable(source: string): void {
  if (
    source.length > MAX_BYTES ||
    (source.length * 3 > MAX_BYTES && new TextEncoder().encode(source).length > MAX_BYTES)
  )
    throw new Unreadable("This block is past the limit of 100 KB.", 0);
  const conflict = source.search(/^(?:<{7}|>{7}|={7}[^\S\n]*$)/m);
  if (conflict >= 0) throw new Unreadable(CONFLICT, conflict);
  const [fence] = /^(?:```|~~~).*\n?/.exec(source) ?? [];
  if (fence)
    throw new Unreadable("This line starts a second code block inside this one.", 0, [
      { label: "Remove the line", edit: { from: 0, to: fence.length, insert: "" } },
    ]);
}

/** Where each name and value under a spot is typed. */
const textsUnder = ({ item, node, children }: Spot): YamlNode[] => [
  ...(item?.key ? [item.key] : []),
  ...(children ? [...children.values()].flatMap(textsUnder) : node ? [node] : []),
];

/** The entries after the first would not be known for part of the comment, and the players would see them. */
function refuseSplitComment(source: string, spot: Spot): void {
  const texts = textsUnder(spot);
  const { from = 0, to = 0 } = spot.node ?? {};
  for (const { 0: comment, index } of source.slice(from, to).matchAll(/%%[^]*?%%|<!--[^]*?-->/g)) {
    const first = texts.find((text) => text.from <= from + index && from + index < text.to);
    if (first?.kind === "scalar" && first.style !== "quoted" && first.to < from + index + comment.length)
      throw new Unreadable(
        "This comment runs on past its entry. Close it there, or put the entry in quotes.",
        from + index,
      );
  }
}

/** A broken block must keep its name, even under a misspelt key, or a namesake elsewhere would be taken for it. */
function roughName(source: string): string | undefined {
  const lines = source
    .replace(/[^\S\n]+/g, " ")
    .matchAll(/^(\w{3,6})(?: ?: ?| )["'“]?(.{1,200}?)["'”]? ?(?: #\s.*)?$/gm);
  for (const [, key = "", name] of lines) if (nearMiss(["name", "title"], key)) return name;
  return undefined;
}

/** A changed block is read to prove the change, then for the index, and again before its next change. */
let last: { field: Field; source: string; reading: Reading<unknown> } | undefined;

/** Reads a block's source, which has LF line ends. Never throws. The reading may be shared, so do not change it. */
export function readBlock<T>(field: Field<T>, source: string): Reading<T> {
  if (last?.field !== field || last.source !== source) last = { field, source, reading: readAfresh(field, source) };
  return last.reading as Reading<T>;
}

function readAfresh<T>(field: Field<T>, source: string): Reading<T> {
  const problems: Problem[] = [];
  const counts = { error: 0, notice: 0 };
  const reader: Reader = {
    source,
    full: () => counts.error >= MAX_PROBLEMS || counts.notice >= MAX_PROBLEMS * 25,
    enclosing: [],
    report(severity, offset, message, ...offered) {
      const fixes = offered.filter((fix) => fix !== undefined);
      if (counts[severity]++ < MAX_PROBLEMS)
        problems.push({ severity, line: lineNumber(source, offset), message, ...(fixes[0] && { fixes }) });
    },
  };
  const root: Spot = {};
  let typed: unknown;
  try {
    refuseUnreadable(source);
    const draft = repair(source, outlineOf(field));
    for (const { offset, message, fix } of draft.doubts) reader.report("notice", offset, message, fix);
    const node = parseYaml(draft) ?? { kind: "map", flow: false, items: [], from: 0, to: 0 };
    typed = field.read(Object.assign(root, { node }), reader);
    if (/%%|<!--/.test(source)) for (const spot of root.children?.values() ?? []) refuseSplitComment(source, spot);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reader.report("error", error.offset, error.message, ...error.fixes);
    return { name: roughName(source), problems, root };
  }
  const parsed = field.schema.safeParse(typed);
  for (const issue of parsed.error?.issues.slice(0, MAX_PROBLEMS) ?? [])
    problems.push(...explain(field, root, issue).map((finding) => locate(source, root, finding)));
  const broken = problems.some(isError);
  const name = isTable(typed) && typeof typed.name === "string" ? typed.name : broken ? roughName(source) : undefined;
  // A rule that gives only a notice fails the parse, but leaves the value good.
  return { value: broken ? undefined : (parsed.data ?? (typed as T)), name, problems: shortlist(problems), root };
}
