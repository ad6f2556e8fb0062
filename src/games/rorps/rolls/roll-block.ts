import { MAX_DICE } from "../../../play/dice/dice";
import { outcomeFields } from "../../../schema/blocks/roll-block";
import { someone, TITLE } from "../../../schema/blocks/sheet-block";
import { tidySkill } from "../../../schema/blocks/skill-name";
import type { Field } from "../../../schema/field";
import { list } from "../../../schema/list-field";
import { type Infer, record } from "../../../schema/record-field";
import { excludes } from "../../../schema/refinements";
import { choice, flag, name, respelled, term, whole } from "../../../schema/scalar-fields";
import { spellKey } from "../../../text/names";
import { once } from "../../../text/values";
import type { HintList } from "../hint-list";
import * as book from "../rules/tables";
import { sheetBlock } from "../sheets/sheet-block";
import { COLOUR, POOPY, spellPoopy } from "../sheets/spellings";

const trait = (): Field<book.Trait> => {
  const field = choice(book.TRAITS, COLOUR);
  const hints = book.TRAITS.map(spellKey);
  return {
    ...field,
    hints,
    expects: `one of the Traits: ${hints.join(", ")}`,
    mend: (typed) => spellKey(field.mend?.(typed) ?? "") || undefined,
  };
};

const rollFields = () => ({
  name: name(),
  character: someone(sheetBlock()),
  trait: trait(),
  pool: { ...whole(1, MAX_DICE), expects: `from 1 to the limit of ${MAX_DICE} dice` },
  /** A skill's name may hold a comma, so those are dealt with once it is known who rolls. */
  skill: list(respelled(term("skills" satisfies HintList), tidySkill), { commas: false }),
  poopyStuffs: list(respelled(term("poopy stuffs" satisfies HintList), spellPoopy)),
  specialAbility: flag(),
  action: whole(1, book.MAX_RATING),
  bonus: whole(-99, 99, { signed: true }),
  check: whole(-99, 99, { words: book.CHECK_NUMBERS }),
  ...outcomeFields(),
});

export type WrittenRoll = Infer<typeof rollFields>;

export const rollBlock = once((): Field<WrittenRoll> =>
  record(rollFields(), {
    aliases: {
      ...TITLE,
      ...POOPY,
      "check number": "check",
      difficulty: "check",
      skills: "skill",
      dice: "pool",
      roll: "trait",
    },
    rules: [
      excludes(
        "pool",
        ["character", "trait"],
        "“pool” is for a roll with no character. Keep either it, or “character” and “trait”.",
      ),
      excludes(
        "pool",
        ["skill", "poopyStuffs"],
        "With no character to look them up on, give their points as a “bonus”.",
      ),
    ],
  }),
);
