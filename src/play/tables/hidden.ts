/** What is hidden in a row or an outcome, and would read as prose once its markup is gone. */
import { withSpaceBefore } from "../../markdown/comments";
import { type Range, textOutside } from "../../text/edits";
import { unseenElements } from "../players/withheld";

/** An item's lines are joined, so nothing says where a fold under it ends. */
const FOLD = /\[![^[\]\n]+\]-[^]*/g;

export function hiddenIn(markdown: string): Range[] {
  const folds = [...markdown.matchAll(FOLD)].map(({ index }) => ({ from: index, to: markdown.length }));
  return [...unseenElements(markdown), ...folds].map((range) => withSpaceBefore(markdown, range));
}

export const withoutHidden = (markdown: string): string => textOutside(markdown, hiddenIn(markdown));
