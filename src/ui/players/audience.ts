import { isPublic } from "../../play/players/public-view";
import type { Result } from "../../play/transactions/transaction";
import type { Finished } from "../view/dispatcher";
import type { IndexAccess } from "../view/services";

const MOST_KEPT = 20;

/** Keeps the rolls that were public when they were made. The player view asks again before it draws one. */
export class Audience {
  results: Result[] = [];

  constructor(private index: Pick<IndexAccess, "scope">) {}

  record({ report, undone }: Finished): void {
    const { vault } = this.index.scope("");
    const standing = this.results.filter((result) => !undone?.results.includes(result));
    const open = report.results.slice(-MOST_KEPT).filter((result) => isPublic(vault, result));
    this.results = [...standing, ...open].slice(-MOST_KEPT);
  }
}
