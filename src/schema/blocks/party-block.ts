import type { Field } from "../field";
import { list } from "../list-field";
import { type Infer, record } from "../record-field";
import { name, prose } from "../scalar-fields";
import { TITLE } from "./sheet-block";

const partyFields = () => ({
  name: name(),
  members: list(name("characters")),
  absent: list(name("characters")),
  notes: prose(),
});

export type WrittenParty = Infer<typeof partyFields>;

export const partyBlock = (): Field<WrittenParty> => record(partyFields(), { aliases: TITLE });
