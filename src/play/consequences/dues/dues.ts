/** The consequences that results have brought on, each of which can be applied once. */
import { Refusal } from "../../../index/refusal";
import type { Game } from "../../game";
import { isOpen } from "../../rolls/roll";
import type { Character } from "../../sheets/character";
import type { Action, Result } from "../../transactions/transaction";
import { applyEffects, type Blow } from "../apply";
import type { Consequence, Deed } from "../consequence";
import { identityOf } from "../subjects";
import { hasLapsed, LAPSED } from "./lapsing";

export interface Due {
  /** The result that brought it on. */
  result: Result;
  /** Tells it from the result's other dues. */
  key: string;
  /** Earlier results that were waiting for the same thing. Applying it settles theirs too. */
  alsoFor?: Result[];
  /** Such as "takes 1", or "party takes 1". */
  title: string;
  /** Whom it falls on. Undefined until that has been asked. */
  subjects?: Character[];
  /** It has no subject of its own, and so falls on whoever got the result. */
  isPersonal: boolean;
  /** Undefined for loot, which suits any game. */
  game?: Game;
  deedFor(who: Character): Pick<Deed, "effect" | "path">;
}

const applied = new WeakMap<Result, Set<string>>();
/** Rolls that applying something called for, such as one to stay upright. They have no outcomes of their own. */
const aftermath = new WeakSet<Result>();

export const isApplied = ({ result, key }: Pick<Due, "result" | "key">): boolean =>
  applied.get(result)?.has(key) ?? false;

export const markApplied = (result: Result, key: string): void =>
  void applied.set(result, (applied.get(result) ?? new Set<string>()).add(key));

export function dueFrom(result: Result, key: string, consequence: Consequence): Due {
  const { roller } = result;
  const hasSheet = roller?.block !== undefined && roller.game === consequence.game;
  const isPersonal = isOpen(consequence);
  const subjects = "subjects" in consequence ? consequence.subjects : hasSheet ? [roller] : undefined;
  return {
    result,
    key,
    title: isPersonal ? consequence.deed : consequence.title,
    game: consequence.game,
    subjects,
    isPersonal,
    deedFor: () => consequence,
  };
}

/** Follows a consequence as its outcome is edited round it. Only those that are alike go by their order. */
export function outcomeKey(success: boolean, consequences: Consequence[], index: number): string {
  const identity = consequences[index]?.identity;
  const alikeBefore = consequences.slice(0, index).filter((each) => each.identity === identity).length;
  return `${success} ${identity} ${alikeBefore}`;
}

/** The results of some steps, less those that followed from applying something. */
export const ownResults = (steps: readonly { results: Result[] }[]): Result[][] =>
  steps.map(({ results }) => results.filter((result) => !aftermath.has(result))).filter((own) => own.length > 0);

/** Of the waiting dues that have the same subject and deed, the latest stands for all. */
function waitingOnce(dues: Due[]): Due[] {
  const shared = dues.filter((due) => !due.isPersonal && !isApplied(due));
  return dues.flatMap((due) => {
    if (!shared.includes(due)) return due;
    const alike = shared.filter(({ key }) => key === due.key);
    return due === alike.at(-1) ? { ...due, alsoFor: alike.slice(0, -1).map(({ result }) => result) } : [];
  });
}

/**
 * `steps` are a roll block's steps that still stand, the latest first. Only each character's latest roll counts, so
 * rolling again takes the place of what was due. A consequence that names its subject waits only once.
 */
export function duesOfRolls(
  steps: readonly { results: Result[] }[],
  outcome: (success: boolean) => Consequence[],
): Due[] {
  const rollers = new Set<string>();
  const dues = ownResults(steps)
    .map((results) => {
      const latest = results.filter(({ roller }) => rollers.size < rollers.add(roller ? identityOf(roller) : "").size);
      const standing = latest.filter(({ withdrawn }) => !withdrawn);
      return [true, false].flatMap((success) => {
        const first = results.find((result) => result.success === success);
        const theirs = standing.filter((result) => result.success === success);
        if (!first || theirs.length === 0) return [];
        return outcome(success).flatMap((consequence, i, all) =>
          (isOpen(consequence) ? theirs : [first]).map((result) =>
            dueFrom(result, outcomeKey(success, all, i), consequence),
          ),
        );
      });
    })
    .reverse()
    .flat();
  return waitingOnce(dues);
}

/** One step. `chosen` are those who get whatever has no subject yet. */
export const applying =
  (dues: Due[], chosen: Character[] = []): Action =>
  (transaction) => {
    // A second tap may have been waiting while the first was written.
    const waiting = dues.filter((due) => !isApplied(due));
    if (waiting.length === 0 && chosen.length > 0) throw new Refusal("That has been given already.");
    if (waiting.some(({ result }) => result.withdrawn))
      throw new Refusal("That result has been undone or changed, so nothing was applied.");
    if (waiting.some((due) => due.game && hasLapsed(transaction, due.result))) throw new Refusal(LAPSED);
    const blows = waiting.flatMap((due) => (due.subjects ?? chosen).map((who): Blow => ({ ...due.deedFor(who), who })));
    applyEffects(transaction, blows);
    for (const result of transaction.results) aftermath.add(result);
    const settled = waiting.flatMap(({ result, key, alsoFor = [] }) =>
      [result, ...alsoFor].map((each) => ({ result: each, key })),
    );
    transaction.memory.push({
      make: () => settled.forEach(({ result, key }) => markApplied(result, key)),
      unmake: () => settled.forEach(({ result, key }) => applied.get(result)?.delete(key)),
    });
  };
