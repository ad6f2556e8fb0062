/** Ties what went wrong in using a block to the lines of that block. */
import type { Block } from "../index/block";
import type { Refusal } from "../index/refusal";
import { parseLink } from "../markdown/links";
import { splitCount } from "../schema/blocks/counts";
import type { Problem, Spot } from "../schema/field";
import { type Finding, locate, readBlock, shortlist } from "../schema/read-block";
import { writeText } from "../schema/write-block";
import { lineNumber } from "../text/edits";
import type { Scalar } from "../yaml/tree";

const rootOf = (block: Block): Spot => readBlock(block.game.block(block.kind), block.source).root;

export function problemsOf(block: Block, findings: Finding[] = []): Problem[] {
  if (findings.length === 0) return block.problems;
  const root = rootOf(block);
  return shortlist([
    ...block.problems,
    ...findings.slice(0, 100).map((finding) => locate(block.source, root, finding)),
  ]);
}

function scalarsIn(spot: Spot): Scalar[] {
  const own = spot.node?.kind === "scalar" && !spot.children ? [spot.node] : [];
  return [...own, ...[...(spot.children?.values() ?? [])].flatMap(scalarsIn)];
}

export function problemsFrom(block: Block, { message, details }: Refusal): Problem[] {
  if (details.findings) return problemsOf(block, details.findings);
  const { about, offers = [] } = details;
  const spots = about
    ? [...(rootOf(block).children ?? [])].flatMap(([key, spot]) => (key === "name" ? [] : scalarsIn(spot)))
    : [];
  const scalar = spots.find(({ text }) => text === about || splitCount(text)[0] === about);
  if (!scalar || !about) return [{ severity: "error", line: 0, message }];
  const fixes = offers.map(({ label, text }) => {
    const mended = scalar.text.replace(about, () => text.replace(/^"(.*)"$/, "$1"));
    const bare = scalar.style !== "quoted" && parseLink(splitCount(mended)[0]);
    return { label, edit: { from: scalar.from, to: scalar.to, insert: bare ? mended : writeText(mended, true) } };
  });
  return [{ severity: "error", line: lineNumber(block.source, scalar.from), message, fixes }];
}

export const RENAME_TO = "Rename to ";

/** A new name for one of two blocks that share theirs. */
export function twinProblem(block: Block, name: string): Problem {
  const finding: Finding = {
    severity: "notice",
    path: ["name"],
    mend: writeText(name, true),
    message: "Another block in this note has the same name. Both can roll, but neither can be changed.",
  };
  const problem = locate(block.source, rootOf(block), finding);
  return { ...problem, fixes: problem.fixes?.map((fix) => ({ ...fix, label: RENAME_TO + name })) };
}
