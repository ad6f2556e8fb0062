import * as z from "zod/mini";
import type { Kind } from "../../index/languages";
import { startAudit } from "../../schema/audit";
import { partyBlock } from "../../schema/blocks/party-block";
import { excludes, MAX_COUNT, sheetRecord, someone, TITLE } from "../../schema/blocks/sheet-block";
import { halvesOf } from "../../schema/blocks/skill-name";
import { dictionary, type Fields, list, record, textOrRecord } from "../../schema/collection-fields";
import { type Field, offsetOf, type Reader, type Spot } from "../../schema/field";
import { type Finding, rule } from "../../schema/read-block";
import {
  choice,
  flag,
  name,
  parseWhole,
  prose,
  respelled,
  term,
  whole,
  type Wordings,
} from "../../schema/scalar-fields";
import { quote, sameName } from "../../text/names";
import { isTable, once, type Table } from "../../text/values";
import { fightBlock } from "./fights/fight-block";
import { DEATH_RULES } from "./rules/combat";
import * as book from "./rules/tables";
import { tidyLinked } from "./sheets/sheet";
import type { BeanSpend, Ratings, WeaponDetails, Written, WrittenRoll, WrittenRules, WrittenWeapon } from "./types";

export const PLAY_STATE: (keyof Written)[] = ["levelsLost", "beans", "conditions"];
const STAR = /^[*★☆⭐]+\ufe0f?\s*|\s?[*★☆⭐]{1,9}\ufe0f?(?=\s*(?:\/|$))/;
const RATING_ALIASES = { statistics: "stats", tiwikf: "knownFor", "this is what i'm known for": "knownFor" } as const;

const unstarred = (skill: string): string => (STAR.test(skill) ? skill.replace(STAR, "").replace(STAR, "") : skill);
const skillName = (skill: string): string => halvesOf(tidyLinked(skill))[0];
const rating = (): Field<number> => whole(-book.MAX_RATING, book.MAX_RATING, { signed: true });
const amount = (words?: Record<string, number>, wordings?: Wordings): Field<number> =>
  whole(-99, 99, { words, wordings });

const ratingFields = (): Fields<Ratings> => ({
  stats: dictionary(rating()),
  skills: dictionary(rating(), { respell: (skill) => tidyLinked(unstarred(skill)), identity: skillName }),
  knownFor: respelled(term("skills"), (skill) => skillName(unstarred(skill))),
  nifties: dictionary(prose(), { respell: (face) => /^\+?(\d)\s*\/\s*[-−–]?\1$/.exec(face)?.[1] ?? face }),
});

/** A star on a skill means the same as `known for`. */
function readRatings(value: Table, children: Map<string | number, Spot>, reader: Reader): void {
  for (const [skill, spot] of children.get("skills")?.children ?? []) {
    const key = spot.item?.key;
    if (!key || !STAR.test(key.text)) continue;
    const starred = skillName(String(skill));
    if (typeof value.knownFor === "string" && !sameName(value.knownFor, starred)) {
      reader.report(
        "error",
        key.from,
        `A character is known for one skill, but both ${quote(value.knownFor)} and ${quote(starred)} are marked.`,
      );
      continue;
    }
    value.knownFor ??= starred;
    const [from, to] = key.style === "quoted" ? [key.from + 1, key.to - 1] : [key.from, key.to];
    children.set("knownFor", {
      ...children.get("knownFor"),
      erase: { from, to, insert: unstarred(reader.source.slice(from, to)) },
    });
  }
  for (const [face, spot] of children.get("nifties")?.children ?? [])
    if (!book.NIFTY_FACES.includes(Number(face)))
      reader.report(
        "error",
        offsetOf(spot),
        `Nifties go on doubles of 2, 3, 4 and 5, as in “2: …”, not on ${quote(String(face))}.`,
      );
}

/** `sharp medium` and `normal, sharp` are `medium sharp`. */
function tidySize(text: string): string {
  const words = text
    .toLowerCase()
    .replace("normal", "medium")
    .split(/[\s,_+()-]+/)
    .filter((word) => !/^(?:weapons?|sized?|and|)$/.test(word));
  return [...words.filter((word) => word !== "sharp"), ...words.filter((word) => word === "sharp")].join(" ");
}

function weapon(): Field<WrittenWeapon> {
  const sizes = Object.keys(book.WEAPON_DAMAGE) as book.WeaponSize[];
  const damage = respelled(
    amount(book.WEAPON_DAMAGE),
    (text) => book.WEAPON_DAMAGE[tidySize(text) as book.WeaponSize] ?? text,
  );
  const details = record<WeaponDetails>(
    { damage, skill: term("skills"), missile: flag() },
    { aliases: { size: "damage", ranged: "missile" } },
  );
  const size = respelled(choice(sizes), (text) =>
    parseWhole(text) === undefined ? tidySize(text) : { damage: parseWhole(text) },
  );
  return {
    ...textOrRecord(size, details),
    expects: "a size such as “medium sharp”, a number, or “{ damage: 3, missile: true }”",
  };
}

const char = once(() =>
  sheetRecord<Written>(
    {
      budget: whole(0, MAX_COUNT),
      ...ratingFields(),
      gifts: list(name()),
      weapons: dictionary<WrittenWeapon | null>(weapon(), { implied: () => null, hints: "weapons" }),
      stuff: dictionary<string | null>(prose(), { implied: () => null }),
      damageCapacity: term("stats"),
      levelsLost: whole(0, MAX_COUNT),
      beans: whole(0, MAX_COUNT),
    },
    { aliases: { ...RATING_ALIASES, "coffee beans": "beans" }, finish: readRatings },
  ),
);

/** Keys of a roll block that do nothing without another. */
function lonelyKeys({
  against,
  againstRoll,
  character,
  score,
  roll,
  stats,
  skills,
  knownFor,
  nifties,
}: WrittenRoll): Finding[] {
  const { findings, error, notice } = startAudit();
  if (againstRoll !== undefined && against === undefined)
    error(["againstRoll"], "“against roll” needs “against”, to say who opposes.");
  if (score !== undefined && roll !== undefined && against === undefined)
    notice(["roll"], "With a “score” and nobody to roll against, “roll” has no effect.");
  if ((knownFor ?? nifties) && (character ?? score ?? stats ?? skills) === undefined)
    error(
      [knownFor ? "knownFor" : "nifties"],
      "“known for” and “nifties” need “skills” beside them. Otherwise, put them on a sheet.",
    );
  return findings;
}

const roll = once(() =>
  record<WrittenRoll>(
    {
      name: name(),
      character: someone(char()),
      roll: term("ratings"),
      score: whole(-99, 99, { signed: true }),
      against: someone(char()),
      againstRoll: term("ratings"),
      ...ratingFields(),
      bonus: whole(-99, 99, { signed: true }),
      difficulty: amount(book.DIFFICULTIES, book.WORDINGS.difficulty),
      range: amount(book.RANGES, book.WORDINGS.range),
      movement: amount(book.MOVEMENTS, book.WORDINGS.movement),
      cover: amount(book.COVERS, book.WORDINGS.cover),
      success: prose(),
      failure: prose(),
    },
    {
      aliases: { ...TITLE, ...RATING_ALIASES, skill: "roll", stat: "roll", statistic: "roll", vs: "against" },
      finish: readRatings,
      rules: [
        excludes("difficulty", ["range", "movement", "cover"]),
        excludes("score", ["character", "stats", "skills", "knownFor", "nifties"]),
        excludes("character", ["stats", "skills", "knownFor", "nifties"]),
        rule(lonelyKeys),
      ],
    },
  ),
);

const encounter = once(() => fightBlock(char(), PLAY_STATE));

const effect = (): Field<string> => ({
  ...respelled(term(["reroll", "+1", "heal 1", "skill", "stat", "gift", "none"]), (text) =>
    text
      .toLowerCase()
      .replace(/^\+? ?(?=\d+$)/, "+")
      .replace("re-roll", "reroll")
      .replace("statistic", "stat"),
  ),
  schema: z.string().check(z.regex(/^(?:reroll|\+\d{1,2}|heal \d{1,2}|skill|stat|gift|none)$/)),
  expects: "reroll, +N, heal N, skill, stat, gift or none",
});

function beanSpend(): Field<BeanSpend> {
  const spend = record<BeanSpend>({ cost: whole(0, 999), effect: effect() }, { required: ["cost"] });
  return {
    ...spend,
    read: (spot, reader) =>
      spot.node.kind === "scalar" ? { cost: parseWhole(spot.node.text) } : spend.read(spot, reader),
  };
}

const FREE_LEVELS: (keyof WrittenRules)[] = ["freeStats", "freeSkills", "freeGifts"];

const rules = once(() => {
  const points = whole(0, 9999);
  return record<WrittenRules>(
    {
      budget: points,
      freeStats: points,
      freeSkills: points,
      freeGifts: points,
      costs: record<Partial<book.Costs>>(
        { skill: points, stat: points, gift: points },
        { aliases: { statistic: "stat" }, closed: true },
      ),
      death: respelled({ ...choice(DEATH_RULES), read: (spot, reader) => name().read(spot, reader) }, (text) =>
        String(parseWhole(text) ?? text.toLowerCase()),
      ),
      damageDivisor: whole(1, 99),
      initiative: choice(["once", "every round"], { "each round": "every round" }),
      initiativeStat: term(),
      weapons: dictionary(weapon()),
      beanSpends: dictionary(beanSpend()),
    },
    {
      aliases: { "free statistics": "freeStats", "initiative statistic": "initiativeStat" },
      rules: [excludes("budget", FREE_LEVELS)],
      finish(value) {
        // Free levels are a budget too, so they put aside that of an outer folder.
        if (FREE_LEVELS.some((key) => key in value)) value.budget ??= undefined;
        if (isTable(value.costs) && Object.keys(value.costs).length === 0) delete value.costs;
      },
    },
  );
});

export const BLOCKS: Record<Kind, () => Field<object>> = { char, roll, encounter, party: once(partyBlock), rules };
