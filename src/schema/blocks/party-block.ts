import { list, record } from "../collection-fields";
import type { Field } from "../field";
import { name, prose } from "../scalar-fields";
import { TITLE } from "./sheet-block";

export interface WrittenParty {
  name?: string;
  members?: string[];
  absent?: string[];
  notes?: string;
}

export const partyBlock = (): Field<WrittenParty> =>
  record<WrittenParty>(
    { name: name(), members: list(name("characters")), absent: list(name("characters")), notes: prose() },
    { aliases: TITLE },
  );
