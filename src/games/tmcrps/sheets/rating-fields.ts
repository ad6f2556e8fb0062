import type * as z from "zod/mini";
import { halvesOf, tidySkill } from "../../../schema/blocks/skill-name";
import { dictionary } from "../../../schema/dictionary-field";
import type { Children, Field, Reader } from "../../../schema/field";
import type { Infer } from "../../../schema/record-field";
import { basicRule } from "../../../schema/refinements";
import { prose, respelled, term, whole } from "../../../schema/scalar-fields";
import { quote, sameName } from "../../../text/names";
import { isTable, type Table } from "../../../text/values";
import type { HintList } from "../hint-list";
import * as book from "../rules/tables";

const STAR = /^[*★☆⭐]+\ufe0f?\s*|\s?[*★☆⭐]{1,9}\ufe0f?(?=\s*(?:\/|$))/;
export const RATING_ALIASES = {
  statistics: "stats",
  tiwikf: "knownFor",
  "this is what i'm known for": "knownFor",
} as const;

/** A statistic is one word or capitalised ones, so "AC/DC trivia" stays one name. */
export const tidyLinked = (skill: string): string =>
  tidySkill(skill, /^(?:\p{L}{3,}|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+)$/u);

const unstarred = (skill: string): string => (STAR.test(skill) ? skill.replace(STAR, "").replace(STAR, "") : skill);
const skillName = (skill: string): string => halvesOf(tidyLinked(skill))[0];
const rating = (): Field<number> => whole(-book.MAX_RATING, book.MAX_RATING, { signed: true });

/** The keys that a character block and a roll block both have. */
export const ratingFields = () => ({
  stats: dictionary(rating()),
  /** Keyed `Skill`, or `Skill / Statistic` to link it. */
  skills: dictionary(rating(), { respell: (skill) => tidyLinked(unstarred(skill)), identity: skillName }),
  knownFor: respelled(term("skills" satisfies HintList), (skill) => skillName(unstarred(skill))),
  nifties: dictionary(prose(), { respell: (face) => /^\+?(\d)\s*\/\s*[-−–]?\1$/.exec(face)?.[1] ?? face }),
});

export type Ratings = Infer<typeof ratingFields>;

/** A star on a skill means the same as `known for`. */
export function readStar(value: Table, children: Children, reader: Reader): void {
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
}

export const niftiesOnDoubles = (): z.core.$ZodCheck<object> =>
  basicRule(({ nifties }) =>
    Object.keys(isTable(nifties) ? nifties : {})
      .filter((face) => !book.NIFTY_FACES.includes(Number(face)))
      .map((face) => ({
        path: ["nifties", face],
        message: `Nifties go on doubles of 2, 3, 4 and 5, as in “2: …”, not on ${quote(face)}.`,
      })),
  );
