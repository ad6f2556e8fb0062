import { type Moment, publicPart } from "../../play/players/public-view";
import type { Result } from "../../play/transactions/transaction";
import type { Finished } from "../view/dispatcher";
import type { IndexAccess } from "../view/services";

const MOST_KEPT = 20;
const MOST_ROLLS_AT_ONCE = 24;

/** Keeps what was public when it happened. The player view asks again before it draws any of it. */
export class Audience {
  /** Each is kept under its step's own list of results, by which an undo names the step. */
  private byStep = new Map<Result[], Moment & { at: number }>();
  private undoneResults = new WeakSet<Result>();

  constructor(private index: Pick<IndexAccess, "scope">) {}

  /** The latest last. */
  since(time: number): Moment[] {
    return [...this.byStep.values()].filter(({ at }) => at >= time);
  }

  wasUndone(result: Result): boolean {
    return this.undoneResults.has(result);
  }

  record({ outcome: { saved, transaction }, report: { at }, undone }: Finished): void {
    if (undone) this.byStep.delete(undone.results);
    for (const result of undone?.results ?? []) this.undoneResults.add(result);
    if (!saved || !transaction) return;
    const { results, blows } = transaction;
    const moment = publicPart(this.index.scope("").vault, {
      results: results.slice(-MOST_ROLLS_AT_ONCE),
      blows: blows.slice(-MOST_ROLLS_AT_ONCE),
    });
    if (moment) this.byStep = new Map([...this.byStep, [results, { ...moment, at }] as const].slice(-MOST_KEPT));
  }
}
