import { encounterBlock, markFields, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import type { Field } from "../../../schema/field";
import { type Infer, record } from "../../../schema/record-field";
import { choice, flag, name, whole } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import { PLAY_STATE, sheetBlock } from "../sheets/sheet-block";

const ownMarkFields = () => ({
  ...markFields(),
  skill: name(),
  /** Taken so far this turn. */
  actions: whole(0, 99),
  spentOddity: flag(),
  /** Damage taken this turn. */
  hurt: whole(0, MAX_COUNT),
  /** Ouch Points before that damage. */
  before: whole(0, MAX_COUNT),
  /** The stun already rolled against this turn. */
  rolledFor: choice(["splat", "knocked out", "fallen"]),
  /** That roll failed, and gave the condition. */
  stunned: flag(),
});

export type RorpsMarks = Infer<typeof ownMarkFields>;

export const fightBlock = once((): Field<WrittenFight> =>
  encounterBlock(sheetBlock(), PLAY_STATE, record(ownMarkFields())),
);
