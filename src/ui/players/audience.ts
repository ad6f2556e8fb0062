import type { Runtime } from "../../app/runtime";
import { isPublic } from "../../play/players/public-view";
import type { Result } from "../../play/transactions/transaction";

const MOST_KEPT = 20;

/** Keeps the rolls that were public when they were made. The player view asks again before it draws one. */
export class Audience {
  results: Result[] = [];

  constructor(private runtime: Runtime) {}

  record(results: Result[]): void {
    const { vault } = this.runtime.scope("");
    const open = results.slice(-MOST_KEPT).filter((result) => isPublic(vault, result));
    this.results = [...this.results, ...open].slice(-MOST_KEPT);
  }

  /** The step that made these results was undone. */
  retract(results: Result[]): void {
    this.results = this.results.filter((result) => !results.includes(result));
  }
}
