import type { Field } from "../field";
import { type Infer, record } from "../record-field";
import { name } from "../scalar-fields";
import { TITLE } from "./sheet-block";

const adventureFields = () => ({ name: name() });

export type WrittenAdventure = Infer<typeof adventureFields>;

export const adventureBlock = (): Field<WrittenAdventure> => record(adventureFields(), { aliases: TITLE });
