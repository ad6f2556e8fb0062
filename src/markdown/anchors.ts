import { once } from "../text/values";
import { type FencePlace, type Heading, type Note, rangeAt } from "./note";
import { blockIdsOf } from "./note-markup";

/** What may stand between a fence and its id: the rest of the callout that holds it, and empty lines. */
const BEFORE_ID = /[^\S\n]*(?:\n[ \t]*>.*){0,200}?[\s>]*(?=\^)/y;

/** Each fence with what a link can name to point at it: the headings that it is under, and its `^id`. */
export function* anchoredFences(note: Note): Generator<[FencePlace, string[]]> {
  const { text, fences, headings } = note;
  const ids = once(() => blockIdsOf(note));
  let above: Heading[] = [];
  let next = 0;
  for (const fence of fences) {
    for (let heading = headings[next]; heading && heading.from < fence.from; heading = headings[++next]) {
      const { level } = heading;
      above = [...above.filter((outer) => outer.level < level), heading];
    }
    BEFORE_ID.lastIndex = fence.to;
    const id = BEFORE_ID.test(text) && rangeAt(ids(), BEFORE_ID.lastIndex)?.id;
    yield [fence, [...above.map(({ title }) => title), ...(id ? [`^${id}`] : [])]];
  }
}
