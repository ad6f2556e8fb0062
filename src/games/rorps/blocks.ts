import type { Kind } from "../../index/languages";
import { MAX_DICE } from "../../play/dice/dice";
import { partyBlock } from "../../schema/blocks/party-block";
import { excludes, sheetRecord, someone, TITLE } from "../../schema/blocks/sheet-block";
import { tidySkill } from "../../schema/blocks/skill-name";
import { dictionary, type Fields, list, record } from "../../schema/collection-fields";
import { type Field, offsetOf, type Reader, type Spot } from "../../schema/field";
import { type Finding, rule } from "../../schema/read-block";
import { choice, flag, name, prose, respelled, term, whole } from "../../schema/scalar-fields";
import { findName, fold, nearMiss, quote, spellKey } from "../../text/names";
import { isTable, once, type Table } from "../../text/values";
import type { YamlNode } from "../../yaml/tree";
import { fightBlock } from "./fights/fight-block";
import { ATTACK_CHECKS } from "./rules/combat";
import * as book from "./rules/tables";
import { PURSE_KEYS, purseFields } from "./sheets/purse";
import type { Written, WrittenRoll, WrittenRules } from "./types";

export const PLAY_STATE: (keyof Written)[] = ["ouch", "oddity", ...PURSE_KEYS, "conditions"];
const MAX_OUCH = 9999;
const COLOUR = { "hair colour": "hairColor" } as const;
const STUFF_WORDS = {
  small: "small weapon",
  normal: "weapon",
  "normal weapon": "weapon",
  "medium weapon": "weapon",
  large: "large weapon",
  huge: "huge weapon",
} as const;
const POOPY = { "poopy stuff": "poopyStuffs" } as const;

/** Gives a name from a catalogue its catalogue's spelling. */
function speller(names: string[]): (typed: string) => string {
  const byFold = once(() => new Map(names.map((each) => [fold(each), each])));
  return (typed) => byFold().get(fold(typed)) ?? typed;
}

const spellRace = speller(Object.keys(book.RACES));
const spellPoopy = speller(Object.keys(book.POOPY_STUFFS));
const poopyPoints = (): Field<number> => whole(1, 5);

function byTrait<V>(field: (trait: book.Trait) => Field<V & {}>): Field<Partial<Record<book.Trait, V>>> {
  const fields = Object.fromEntries(book.TRAITS.map((trait) => [trait, field(trait)]));
  return record(fields as Fields<Partial<Record<book.Trait, V>>>, { aliases: COLOUR, closed: true });
}

/** `ouch: 7/15` also says that the most is 15. */
function readOutOf(value: Table, children: Map<string | number, Spot>, reader: Reader): void {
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

const char = once(() =>
  sheetRecord<Written>(
    {
      race: respelled(term("races"), spellRace),
      specialAbility: prose(),
      traits: byTrait(() => whole(1, book.MAX_RATING)),
      features: byTrait((trait) =>
        respelled(name(book.FEATURES[trait]), (typed) => findName(book.FEATURES[trait], typed) ?? typed),
      ),
      skills: dictionary(whole(1, book.MAX_RATING), { respell: tidySkill }),
      poopyStuffs: dictionary<number | null>(poopyPoints(), {
        respell: spellPoopy,
        implied: () => null,
        hints: "poopy stuffs",
      }),
      stuff: dictionary<book.StuffKind | null>(choice(book.STUFF_KINDS, STUFF_WORDS), {
        implied: () => null,
      }),
      ...purseFields(),
      ouch: whole(0, MAX_OUCH, { outOf: true }),
      maxOuch: whole(1, MAX_OUCH),
      oddity: whole(0, book.FULL_ODDITY, { outOf: true }),
    },
    {
      aliases: { ...POOPY, "ouch points": "ouch", "max ouch points": "maxOuch", "oddity points": "oddity" },
      hoist: "traits",
      finish: readOutOf,
    },
    ({ traits }, children, reader, at) => {
      const missing = book.TRAITS.filter((trait) => !isTable(traits) || traits[trait] === undefined);
      const spot = children.get("traits");
      const names = missing.map((trait) => quote(spellKey(trait))).join(", ");
      if (missing.length > 0)
        reader.report(
          "error",
          spot ? offsetOf(spot) : at,
          `Missing from “traits”: ${names}. A character needs all four Traits, each from 1 to 5.`,
        );
    },
  ),
);

const trait = (): Field<book.Trait> => {
  const field = choice(book.TRAITS, COLOUR);
  const hints = book.TRAITS.map(spellKey);
  return {
    ...field,
    hints,
    expects: `one of the Traits: ${hints.join(", ")}`,
    mend: (typed) => spellKey(field.mend?.(typed) ?? "") || undefined,
  };
};

const roll = once(() =>
  record<WrittenRoll>(
    {
      name: name(),
      character: someone(char()),
      trait: trait(),
      pool: { ...whole(1, MAX_DICE), expects: `from 1 to the limit of ${MAX_DICE} dice` },
      skill: list(respelled(term("skills"), tidySkill), { commas: false }),
      poopyStuffs: list(respelled(term("poopy stuffs"), spellPoopy)),
      specialAbility: flag(),
      action: whole(1, book.MAX_RATING),
      bonus: whole(-99, 99, { signed: true }),
      check: whole(-99, 99, { words: book.CHECK_NUMBERS }),
      success: prose(),
      failure: prose(),
    },
    {
      aliases: {
        ...TITLE,
        ...POOPY,
        "check number": "check",
        difficulty: "check",
        skills: "skill",
        dice: "pool",
        roll: "trait",
      },
      rules: [
        excludes(
          "pool",
          ["character", "trait"],
          "“pool” is for a roll with no character. Keep either it, or “character” and “trait”.",
        ),
        excludes(
          "pool",
          ["skill", "poopyStuffs"],
          "With no character to look them up on, give their points as a “bonus”.",
        ),
      ],
    },
  ),
);

const encounter = once(() => fightBlock(char(), PLAY_STATE));

/** Only a notice, since the name may come from the house rules of another folder. */
function unknownOmissions({ omit = [], races, poopyStuffs }: WrittenRules): Finding[] {
  const catalogue = Object.keys({ ...book.RACES, ...book.POOPY_STUFFS });
  const known = new Set([...catalogue, ...Object.keys({ ...races, ...poopyStuffs })].map(fold));
  const unknown = [...omit.entries()].filter(([, text]) => !known.has(fold(text))).slice(0, 10);
  return unknown.map(([index, text]) => ({
    severity: "notice",
    path: ["omit", index],
    message: `${quote(text)} is no race or Poopy Stuff of the book or of this block.`,
    mend: nearMiss(catalogue, text),
  }));
}

const rules = once(() =>
  record<WrittenRules>(
    {
      attackCheck: choice(ATTACK_CHECKS, { "the buffness way": "buffness", "the weapon way": "weapon" }),
      stun: flag(),
      races: dictionary(prose(), { respell: spellRace }),
      poopyStuffs: dictionary(poopyPoints(), { respell: spellPoopy }),
      omit: list(respelled(term("catalogue"), (typed) => spellPoopy(spellRace(typed)))),
    },
    { aliases: POOPY, rules: [rule(unknownOmissions)] },
  ),
);

export const BLOCKS: Record<Kind, () => Field<object>> = { char, roll, encounter, party: once(partyBlock), rules };
