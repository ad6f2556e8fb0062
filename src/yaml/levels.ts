/** Works out how deep each line is nested, however unevenly it was indented. */
import { MAX_DEPTH, tooDeep, Unreadable } from "./draft";

/** One depth of nesting: a map or a list whose lines are still being read. */
export interface Level {
  /** The width of its first line's indentation. */
  width: number;
  /** The width of its latest line, which that line's own items must exceed. */
  latest: number;
  tabbed: boolean;
  list: boolean;
  /** The key of its latest line. */
  key?: string;
}

/** The width that a line must pass to be inside a level. A tab before one dash may stand for the others' spaces. */
const reachOf = (outer: Level, line: Level): number =>
  outer.list && !line.list && !line.tabbed && !outer.tabbed ? Math.min(outer.width, outer.latest) : outer.latest;

export class Levels {
  /** Outermost first. */
  readonly stack: Level[] = [];
  /** The last line ended in a colon or dash, so deeper lines belong to it. */
  open = true;

  /** The keys, as typed, that lead to the current line. */
  path(): string[] {
    return this.stack.map((level) => level.key).filter((key) => key !== undefined);
  }

  push(level: Level, at: number): Level {
    if (this.stack.push(level) > MAX_DEPTH) throw tooDeep(at);
    return level;
  }

  /** Finds the line's level. Tabs beside spaces, or a stray extra space, line up with their neighbours. */
  place(typed: Level, at: number): Level {
    const levels = this.stack;
    let level = levels.at(-1);
    if (!level || (this.open && typed.width > level.latest)) return this.push(typed, at);
    const listDepth = typed.list && !this.open ? levels.findLastIndex((outer) => outer.list) : -1;
    if (listDepth >= 0) levels.length = listDepth + 1;
    while (levels.length > 1 && typed.width <= reachOf(levels.at(-2) ?? level, typed)) levels.pop();
    level = levels.at(-1) ?? level;
    const unclear = typed.width < level.width && levels.length > 1 && typed.tabbed === level.tabbed;
    if (unclear && !(typed.list && level.list) && !(typed.tabbed && levels.at(-2)?.list))
      throw new Unreadable("This line's indentation matches none of the lines above it.", at);
    level.list = typed.list;
    level.latest = typed.width;
    // Dashes that line up with a key still belong to it.
    if (!typed.list) level.key = undefined;
    return level;
  }
}
