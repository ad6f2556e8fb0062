import { encounterBlock, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import type { Field } from "../../../schema/field";
import { choice, flag, name, whole } from "../../../schema/scalar-fields";
import type { RorpsMarks, Written } from "../types";

export const fightBlock = (sheet: Field<Written>, playState: string[]): Field<WrittenFight> =>
  encounterBlock<Written, RorpsMarks>(sheet, playState, {
    skill: name(),
    actions: whole(0, 99),
    spentOddity: flag(),
    hurt: whole(0, MAX_COUNT),
    before: whole(0, MAX_COUNT),
    rolledFor: choice(["splat", "knocked out", "fallen"]),
    stunned: flag(),
  });
