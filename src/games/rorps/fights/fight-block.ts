import { encounterBlock, markFields, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { type Infer, record } from "../../../schema/record-field";
import { choice, flag, name, whole } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import { DAMAGE_RATINGS } from "../rules/tables";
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

const forecastFields = () => ({
  damage: whole(1, DAMAGE_RATINGS.length),
  tactics: dictionary(record({ weapon: name(), skill: name() })),
});

export const fightBlock = once((): Field<WrittenFight> =>
  encounterBlock(sheetBlock(), PLAY_STATE, record(ownMarkFields()), record(forecastFields())),
);
