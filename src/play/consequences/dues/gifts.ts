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
      // A bare link's label would tell the players its folders and its heading.
      const hasWords = !part.isBare && part.text !== part.target;
      return part.web ? part.text : `[[${part.target}${hasWords ? `|${part.text}` : ""}]]`;
    })
    .join("");

export interface Gift extends Due {
  isDoubtful?: boolean;
  /** It is all that its pick says, so the result already shows it. */
  isWhole: boolean;
}

/** `written` are the consequences in the picks, and `loot` their things. */
export function duesOfPicks(vault: VaultReader, result: Result): { written: Due[]; loot: Gift[] } {
  const { path = "", picks = [] } = picksOf(result) ?? {};
  const written = picks.flatMap(({ consequences }, pick) =>
    consequences.map((consequence, i) => dueFrom(result, `${pick} ${i}`, upToDate(vault, consequence))),
  );
  const loot = picks.flatMap(({ text, things }, pick) =>
    things.map(({ name, isDoubtful }, i): Gift => {
      const title = asListed(name);
      const deedFor: Due["deedFor"] = (who) => ({ path, effect: readEffect("get", title, gameOf(who).consequences) });
      const isWhole = text !== undefined && asListed(text) === title;
      return { result, key: `${pick} thing ${i}`, title, isPersonal: true, deedFor, isDoubtful, isWhole };
    }),
  );
  return { written, loot };
}
