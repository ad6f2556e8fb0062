import { encounterBlock, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import type { Field } from "../../../schema/field";
import { flag, name, whole } from "../../../schema/scalar-fields";
import type { TmcrpsMarks, Written } from "../types";

export const fightBlock = (sheet: Field<Written>, playState: string[]): Field<WrittenFight> =>
  encounterBlock<Written, TmcrpsMarks>(sheet, playState, {
    defence: name(),
    dodges: whole(0, MAX_COUNT),
    attacked: flag(),
  });
