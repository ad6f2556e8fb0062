import type { FencePlace, Heading, Note } from "./note";

/** A block id after a fence, or after the callout that holds it. */
const BLOCK_ID = /[^\S\n]*(?:\n[ \t]*>.*){0,200}?[\s>]*(\^[\w-]+)[^\S\n]*$/my;

/** Each fence with what a link can name to point at it: the headings that it is under, and its `^id`. */
export function* anchoredFences({ text, fences, headings }: Note): Generator<[FencePlace, string[]]> {
  let above: Heading[] = [];
  let next = 0;
  for (const fence of fences) {
    for (let heading = headings[next]; heading && heading.from < fence.from; heading = headings[++next]) {
      const { level } = heading;
      above = [...above.filter((outer) => outer.level < level), heading];
    }
    BLOCK_ID.lastIndex = fence.to;
    const id = BLOCK_ID.exec(text)?.[1];
    yield [fence, [...above.map(({ title }) => title), ...(id ? [id] : [])]];
  }
}
