/** What a table's result can do to a character. */
import type { VaultReader } from "../../../index/vault-reader";
import type { Linked } from "../../../markdown/line";
import { gameOf } from "../../game";
import type { Result } from "../../transactions/transaction";
import { readEffect } from "../effect";
import { picksOf } from "../picks";
import { upToDate } from "../read-consequence";
import { type Due, dueFrom } from "./dues";

/** A sheet draws `[[links]]` in its stuff, and the rest as it is typed. */
const asListed = (text: Linked): string =>
  text
    .map((part) => {
      if (typeof part === "string") return part;
      // A link's own label would tell the players its folders and its heading.
      const hasWords = part.text !== part.target && !part.text.includes(" > ");
      return part.web ? part.text : `[[${part.target}${hasWords ? `|${part.text}` : ""}]]`;
    })
    .join("");

/** `written` are the consequences in the picks. A pick with none is itself the `loot`. */
export function duesOfPicks(vault: VaultReader, result: Result): { written: Due[]; loot: Due[] } {
  const { path = "", picks = [] } = picksOf(result) ?? {};
  const byPick = picks.map(({ consequences }, pick) =>
    consequences.map((consequence, i) => dueFrom(result, `${pick} ${i}`, upToDate(vault, consequence))),
  );
  const loot = picks.flatMap(({ text, consequences }, pick): Due[] => {
    const title = asListed(text);
    if (!title || consequences.length > 0) return [];
    const deedFor: Due["deedFor"] = (who) => ({ path, effect: readEffect("get", title, gameOf(who).consequences) });
    return [{ result, key: `${pick}`, title, isPersonal: true, deedFor }];
  });
  return { written: byPick.flat(), loot };
}
