import type * as z from "zod/mini";
import { closingFields, namedOrLiveView, openingFields, SHEET_ALIASES } from "../../../schema/blocks/sheet-block";
import { tidySkill } from "../../../schema/blocks/skill-name";
import { dictionary } from "../../../schema/dictionary-field";
import type { Children, Field, Reader } from "../../../schema/field";
import { type Infer, record } from "../../../schema/record-field";
import { basicRule } from "../../../schema/refinements";
import { choice, name, prose, respelled, term, whole } from "../../../schema/scalar-fields";
import { findName, quote, spellKey } from "../../../text/names";
import { isTable, once, type Table } from "../../../text/values";
import type { YamlNode } from "../../../yaml/tree";
import type { HintList } from "../hint-list";
import * as book from "../rules/tables";
import { PURSE_KEYS, purseFields } from "./purse";
import { COLOUR, POOPY, spellPoopy, spellRace, STUFF_WORDS } from "./spellings";

const MAX_OUCH = 9999;

/** People type the minus that a Poopy Stuff has in a roll, and its points are what follows it. */
export function poopyPoints(): Field<number> {
  const points = whole(1, 5);
  return { ...points, mend: (typed) => points.mend?.(typed.replace(/^[-−–]/, "")) };
}

const byTrait = <V>(field: (trait: book.Trait) => Field<V>): Field<Partial<Record<book.Trait, V>>> =>
  record(
    {
      buffness: field("buffness"),
      breath: field("breath"),
      hairColor: field("hairColor"),
      bowelControl: field("bowelControl"),
    },
    { aliases: COLOUR, closed: true },
  );

/** Every key of a character block, in the order in which they are written. */
const sheetFields = () => ({
  ...openingFields(),
  race: respelled(term("races" satisfies HintList), spellRace),
  specialAbility: prose(),
  traits: byTrait(() => whole(1, book.MAX_RATING)),
  features: byTrait((trait) =>
    respelled(name(book.FEATURES[trait]), (typed) => findName(book.FEATURES[trait], typed) ?? typed),
  ),
  skills: dictionary(whole(1, book.MAX_RATING), { respell: tidySkill }),
  /** Null takes its points from the book or the house rules. */
  poopyStuffs: dictionary(poopyPoints(), {
    respell: spellPoopy,
    implied: () => null,
    hints: "poopy stuffs" satisfies HintList,
  }),
  stuff: dictionary(choice(book.STUFF_KINDS, STUFF_WORDS), {
    implied: () => null,
  }),
  ...purseFields(),
  ouch: whole(0, MAX_OUCH, { outOf: true }),
  maxOuch: whole(1, MAX_OUCH),
  oddity: whole(0, book.FULL_ODDITY, { outOf: true }),
  ...closingFields(),
});

export type Written = Infer<typeof sheetFields>;

/** The keys that change in play. Each copy of a character in a fight has its own. */
export const PLAY_STATE: (keyof Written)[] = ["ouch", "oddity", ...PURSE_KEYS, "conditions"];

/** `ouch: 7/15` also says that the most is 15. */
function readOutOf(value: Table, children: Children, reader: Reader): void {
  const outOf = (key: string): [YamlNode?, (RegExpExecArray | null)?] => {
    const node = children.get(key)?.node;
    return node?.kind === "scalar"
      ? [node, /\s{0,9}\/\s*(\d+)(?=["'”]?$)/.exec(reader.source.slice(node.from, node.to))]
      : [];
  };
  const [oddity, top] = outOf("oddity");
  if (oddity && top && Number(top[1]) !== book.FULL_ODDITY)
    reader.report("error", oddity.from, `Oddity Points are always out of ${book.FULL_ODDITY}.`);
  const [node, match] = outOf("ouch");
  if (!node || !match) return;
  const most = Number(match[1]);
  if (value.maxOuch !== undefined && value.maxOuch !== most)
    return reader.report(
      "error",
      node.from,
      `This says the most is ${most}, but “max ouch” says otherwise. Make them agree.`,
    );
  value.maxOuch = most;
  const from = node.from + match.index;
  children.set("maxOuch", { ...children.get("maxOuch"), erase: { from, to: from + match[0].length, insert: "" } });
}

const hasAllTraits = (): z.core.$ZodCheck<object> =>
  basicRule(({ character, basedOn, traits }) => {
    const missing = book.TRAITS.filter((trait) => !isTable(traits) || traits[trait] === undefined);
    if (character !== undefined || basedOn !== undefined || missing.length === 0) return [];
    const names = missing.map((trait) => quote(spellKey(trait))).join(", ");
    const message = `Missing from “traits”: ${names}. A character needs all four Traits, each from 1 to 5.`;
    return [{ path: ["traits"], message }];
  });

export const sheetBlock = once((): Field<Written> =>
  record(sheetFields(), {
    aliases: {
      ...SHEET_ALIASES,
      equipment: "stuff",
      ...POOPY,
      "ouch points": "ouch",
      "max ouch points": "maxOuch",
      "oddity points": "oddity",
    },
    hoist: "traits",
    readImplied: readOutOf,
    rules: [namedOrLiveView(), hasAllTraits()],
  }),
);
