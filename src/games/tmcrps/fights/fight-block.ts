import { encounterBlock, markFields, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { type Infer, record } from "../../../schema/record-field";
import { flag, name, whole } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import { RANGES, WORDINGS } from "../rules/tables";
import { PLAY_STATE, sheetBlock } from "../sheets/sheet-block";

const ownMarkFields = () => ({
  ...markFields(),
  defence: name(),
  /** This round. */
  dodges: whole(0, MAX_COUNT),
  attacked: flag(),
});

export type TmcrpsMarks = Infer<typeof ownMarkFields>;

const forecastFields = () => ({
  range: whole(-1, 5, { words: RANGES, wordings: WORDINGS.range }),
  tactics: dictionary(record({ weapon: name(), defence: name() })),
});

export const fightBlock = once((): Field<WrittenFight> =>
  encounterBlock(sheetBlock(), PLAY_STATE, record(ownMarkFields()), record(forecastFields())),
);
