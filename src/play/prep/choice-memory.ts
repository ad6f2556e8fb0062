/** A choice in a form can drop other keys. Going back to the earlier option brings them back. */
import { own, type Table } from "../../text/values";
import { changesTo, pick } from "./three-way";

/** What one choice remembers while its form is open. */
export class ChoiceMemory {
  /** The form as it was when each option was left. */
  private left = new Map<string, Table>();
  /** The keys that this choice has changed. */
  private changed = new Set<string>();

  /** The edits for going from one option to another. A key that has been given a value meanwhile keeps it. */
  choose(written: object, from: string, to: string, edits: Table): Table {
    const now = { ...written };
    for (const key of Object.keys(changesTo(now, { ...now, ...edits }))) this.changed.add(key);
    this.left.set(from, now);
    const earlier = this.left.get(to);
    const restored = [...this.changed].filter((key) => key in edits || own(now, key) === undefined);
    return { ...edits, ...(earlier && pick(earlier, restored)) };
  }
}
