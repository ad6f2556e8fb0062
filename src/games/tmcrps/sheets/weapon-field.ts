import type { Field } from "../../../schema/field";
import { type Infer, record, textOrRecord } from "../../../schema/record-field";
import { choice, flag, parseWhole, respelled, term, whole } from "../../../schema/scalar-fields";
import { own } from "../../../text/values";
import type { HintList } from "../hint-list";
import * as book from "../rules/tables";

/** `sharp medium` and `normal, sharp` are `medium sharp`. */
function tidySize(text: string): string {
  const words = text
    .toLowerCase()
    .replace("normal", "medium")
    .split(/[\s,_+()-]+/)
    .filter((word) => !/^(?:weapons?|sized?|and|)$/.test(word));
  return [...words.filter((word) => word !== "sharp"), ...words.filter((word) => word === "sharp")].join(" ");
}

const detailFields = () => ({
  damage: respelled(
    whole(-99, 99, { words: book.WEAPON_DAMAGE }),
    (text) => own(book.WEAPON_DAMAGE, tidySize(text)) ?? text,
  ),
  skill: term("skills" satisfies HintList),
  missile: flag(),
});

export type WeaponDetails = Infer<typeof detailFields>;
export type WrittenWeapon = book.WeaponSize | WeaponDetails;

/** A size, a number for its damage, or its details in full. */
export function weapon(): Field<WrittenWeapon> {
  const sizes = Object.keys(book.WEAPON_DAMAGE) as book.WeaponSize[];
  const details = record(detailFields(), { aliases: { size: "damage", ranged: "missile" } });
  const size = respelled(choice(sizes), (text) =>
    parseWhole(text) === undefined ? tidySize(text) : { damage: parseWhole(text) },
  );
  return {
    ...textOrRecord(size, details),
    expects: "a size such as “medium sharp”, a number, or “{ damage: 3, missile: true }”",
  };
}
