import { type Field } from "../markdown/field";
import { flag, name, whole } from "../markdown/scalar-fields";
import type { WrittenFight } from "../play/fight";
import { encounterBlock } from "../play/fight-block";
import { MAX_COUNT } from "../play/schemas";
import type { TmcrpsMarks, Written } from "./types";

export const fightBlock = (sheet: Field<Written>, playState: string[]): Field<WrittenFight> =>
  encounterBlock<Written, TmcrpsMarks>(sheet, playState, {
    defence: name(),
    dodges: whole(0, MAX_COUNT),
    attacked: flag(),
  });
