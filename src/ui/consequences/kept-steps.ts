/** A view's steps are forgotten at a restart, so those with something to apply are kept in a lasting slot too. */
import { Notice } from "obsidian";
import * as z from "zod/mini";
import { noteName } from "../../index/block";
import { attempt } from "../../index/refusal";
import { type Due, isApplied, ownResults } from "../../play/consequences/dues/dues";
import { type KeysOf, restored, stored, storedResult, type StoredResult } from "../../play/consequences/dues/stored";
import type { Result } from "../../play/transactions/transaction";
import { withoutSuffix } from "../rolls/twin-ids";
import { LAST_REPORT } from "../view/results";
import type { Services } from "../view/services";
import { lastingSlot } from "../view/slots";
import type { ViewContext } from "../view/view-context";

/** Last week's pit trap is not offered again. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

interface Step {
  results: Result[];
}

interface StoredSteps {
  at: number;
  steps: StoredResult[][];
}

class KeptSteps {
  /** As the view last drew them. */
  steps: { result: Result; keys: string[] }[][] = [];
  dues: Due[] = [];

  constructor(
    private services: Services,
    /** Those from before the restart. */
    readonly earlier: Step[],
    public at: number,
  ) {}

  /** Called after every step, since one can be applied or undone while its view is closed. */
  toJSON(): StoredSteps | null {
    if (this.dues.every((due) => isApplied(due) || due.result.withdrawn)) return null;
    const { vault } = this.services.index.scope("");
    const steps = this.steps.map((step) =>
      step.flatMap(({ result, keys }) => (result.withdrawn ? [] : stored(vault, result, keys))),
    );
    return { at: this.at, steps };
  }
}

const KEPT = lastingSlot<KeptSteps | StoredSteps | undefined>("steps to apply", undefined, ({ places }) =>
  z.object({ at: z.number(), steps: z.array(z.array(storedResult(places))) }),
);

/** Says so if a roll block was changed or removed while something was waiting in it, since no view is left to. */
export function tellOfLostOffers({ index, page }: Services): void {
  const { vault } = index.scope("");
  for (const [id, { at }] of page.viewState.holding(KEPT)) {
    const { place, wording = "" } = vault.vaultIndex.handles.spotOf(withoutSuffix(id)) ?? {};
    if (!place || !/^\S+-roll:\n/.test(wording) || vault.blockAt(withoutSuffix(id))) continue;
    page.viewState.set(id, KEPT, undefined);
    if (Date.now() - at < KEPT_FOR_MS)
      new Notice(`What was waiting to be applied in ${noteName(place.path)} has lapsed, since its block has changed.`);
  }
}

/** The view's steps that still stand, the latest first, and then any from before a restart. */
export function stepsOf(view: ViewContext, keysOf: KeysOf): Step[] {
  const { services, vault } = view;
  const live = services.history.standing(view.id);
  let kept = view.get(KEPT);
  if (kept && !(kept instanceof KeptSteps)) {
    if (attempt(() => vault.requireIndex("the characters"))) return live;
    const steps = Date.now() - kept.at < KEPT_FOR_MS ? kept.steps : [];
    const earlier = steps.map((step) => ({
      results: step.map((each) => restored(vault, services.games, each, keysOf)),
    }));
    view.keep(KEPT, (kept = new KeptSteps(services, earlier, kept.at)));
  }
  // Without its roller, nothing else says which roll takes the place of an earlier one.
  const counts = ({ results }: Step): boolean => ownResults(live).length === 0 || results.every(({ roller }) => roller);
  return [...live, ...(kept?.earlier.filter(counts) ?? [])];
}

/** Keeps these steps for as long as any of `dues` is waiting. */
export function keepSteps(view: ViewContext, steps: Result[][], keysOf: KeysOf, dues: Due[]): void {
  if (!view.get(KEPT) && dues.length > 0) view.keep(KEPT, new KeptSteps(view.services, [], Date.now()));
  const kept = view.get(KEPT);
  if (!(kept instanceof KeptSteps)) return;
  const isKept = ({ key, result }: Due, i: number): boolean =>
    key === kept.dues[i]?.key && result === kept.dues[i].result;
  if (dues.length === kept.dues.length && dues.every(isKept)) return;
  kept.steps = steps.map((step) => step.map((result) => ({ result, keys: keysOf(result) })));
  kept.dues = dues;
  kept.at = view.get(LAST_REPORT)?.at ?? kept.at;
  view.services.page.viewState.save();
}
