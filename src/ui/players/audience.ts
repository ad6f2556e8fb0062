import { type Moment, publicPart } from "../../play/players/public-view";
import { isNewScene, revives, type Scene, sceneOf } from "../../play/players/scene";
import type { Result } from "../../play/transactions/transaction";
import type { Finished } from "../view/dispatcher";
import type { Services } from "../view/services";
import { EXHIBIT, PLAYERS } from "./exhibit";

const MOST_KEPT = 20;
const MOST_ROLLS_AT_ONCE = 24;

/** Keeps what was public when it happened. The player view asks again before it draws any of it. */
export class Audience {
  /** Each is kept under its step's own list of results, by which an undo names the step. */
  private byStep = new Map<Result[], Moment & { at: number }>();
  private undoneResults = new WeakSet<Result>();

  private seen: { scene: Scene; asked: Set<string> } | undefined;

  constructor(private services: Services) {
    services.page.changes.listen((changed) => {
      if (!this.seen || [...changed].some((key) => this.seen?.asked.has(key))) this.followScene();
    });
  }

  private followScene(): void {
    const { vault } = this.services.index.scope("");
    // Fights and sessions that are still being found at start-up are no news.
    if (!vault.vaultIndex.ready) return;
    const scene = sceneOf(vault);
    if (this.seen && isNewScene(this.seen.scene, scene)) this.clear();
    this.seen = { scene, asked: vault.asked };
  }

  private clear(): void {
    this.byStep.clear();
    this.services.page.viewState.set(PLAYERS, EXHIBIT, undefined);
  }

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
    const { vault } = this.services.index.scope("");
    // First, so that what this step itself did is kept.
    this.followScene();
    if (!undone && revives(vault, transaction)) this.clear();
    const moment = publicPart(vault, {
      results: results.slice(-MOST_ROLLS_AT_ONCE),
      blows: blows.slice(-MOST_ROLLS_AT_ONCE),
    });
    if (moment) this.byStep = new Map([...this.byStep, [results, { ...moment, at }] as const].slice(-MOST_KEPT));
  }
}
