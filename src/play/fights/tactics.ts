/** The choices under a fight's `forecast` that can have no effect. */
import { namesakes } from "../../index/candidates";
import type { Scope } from "../../index/vault-reader";
import type { Tactic } from "../../schema/blocks/fight-block";
import type { Finding } from "../../schema/read-block";
import { quote, sameName } from "../../text/names";
import type { GameTypes } from "../sheets/contract";
import { type FightingGame, isStalled, type Row } from "./contract";

/** A name that has a sheet is let be, since it may be an absent member's. */
export function tacticNotices<T extends GameTypes>(
  scope: Scope,
  game: FightingGame<T>,
  tactics: Record<string, Tactic>,
  rows: Row<T>[],
  uncounted: { name: string }[],
): Finding[] {
  return Object.entries(tactics).flatMap(([name, tactic]) => {
    const notice = (message: string, ...key: string[]): Finding[] => [
      { severity: "notice", path: ["forecast", "tactics", name, ...key], message },
    ];
    const row = rows.find(({ kind }) => sameName(kind, name));
    const isKnown = uncounted.some((entry) => sameName(entry.name, name)) || namesakes(scope, game, "char", name)[0];
    if (!row) return isKnown ? [] : notice(`Nobody here is named ${quote(name)}, so these choices are not used.`);
    if (isStalled(row)) return [];
    return (Object.entries(tactic) as [keyof Tactic, string][]).flatMap(([key, chosen]) =>
      game.fight.hasTactic(row, key, chosen)
        ? []
        : notice(`${name} has no ${key} named ${quote(chosen)}, so the usual one is used.`, key),
    );
  });
}
