import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { list } from "../../../schema/list-field";
import type { Finding } from "../../../schema/read-block";
import { type Infer, record } from "../../../schema/record-field";
import { rule } from "../../../schema/refinements";
import { choice, flag, prose, respelled, term } from "../../../schema/scalar-fields";
import { fold, nearMiss, quote } from "../../../text/names";
import { once } from "../../../text/values";
import type { HintList } from "../hint-list";
import { ATTACK_CHECKS } from "../rules/combat";
import * as book from "../rules/tables";
import { poopyPoints } from "./sheet-block";
import { POOPY, spellPoopy, spellRace } from "./spellings";

const houseRuleFields = () => ({
  attackCheck: choice(ATTACK_CHECKS, { "the buffness way": "buffness", "the weapon way": "weapon" }),
  stun: flag(),
  extraActions: flag(),
  races: dictionary(prose(), { respell: spellRace }),
  poopyStuffs: dictionary(poopyPoints(), { respell: spellPoopy }),
  omit: list(respelled(term("catalogue" satisfies HintList), (typed) => spellPoopy(spellRace(typed)))),
});

export type WrittenRules = Infer<typeof houseRuleFields>;

/** Only a notice, since the name may come from the house rules of another folder. */
function unknownOmissions({ omit = [], races, poopyStuffs }: WrittenRules): Finding[] {
  const catalogue = Object.keys({ ...book.RACES, ...book.POOPY_STUFFS });
  const known = new Set([...catalogue, ...Object.keys({ ...races, ...poopyStuffs })].map(fold));
  const unknown = [...omit.entries()].filter(([, text]) => !known.has(fold(text))).slice(0, 10);
  return unknown.map(([index, text]) => ({
    severity: "notice",
    path: ["omit", index],
    message: `${quote(text)} is no race or Poopy Stuff of the book or of this block.`,
    mend: nearMiss(catalogue, text),
  }));
}

export const houseRulesBlock = once((): Field<WrittenRules> =>
  record(houseRuleFields(), { aliases: POOPY, rules: [rule(unknownOmissions)] }),
);
