import { startAudit } from "../../../schema/audit";
import { outcomeFields } from "../../../schema/blocks/roll-block";
import { someone, TITLE } from "../../../schema/blocks/sheet-block";
import type { Field } from "../../../schema/field";
import { list } from "../../../schema/list-field";
import type { Finding } from "../../../schema/read-block";
import { type Infer, record } from "../../../schema/record-field";
import { excludes, rule } from "../../../schema/refinements";
import { name, term, whole, type Wordings } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import type { HintList } from "../hint-list";
import * as book from "../rules/tables";
import { niftiesOnDoubles, RATING_ALIASES, ratingFields, readStar } from "../sheets/rating-fields";
import { sheetBlock } from "../sheets/sheet-block";

const amount = (words: Record<string, number>, wordings: Wordings): Field<number> =>
  whole(-99, 99, { words, wordings });

const rollFields = () => ({
  name: name(),
  character: someone(sheetBlock()),
  roll: list(term("ratings" satisfies HintList), { commas: false }),
  score: whole(-99, 99, { signed: true }),
  against: someone(sheetBlock()),
  againstRoll: list(term("ratings" satisfies HintList), { commas: false }),
  ...ratingFields(),
  bonus: whole(-99, 99, { signed: true }),
  difficulty: amount(book.DIFFICULTIES, book.WORDINGS.difficulty),
  range: amount(book.RANGES, book.WORDINGS.range),
  movement: amount(book.MOVEMENTS, book.WORDINGS.movement),
  cover: amount(book.COVERS, book.WORDINGS.cover),
  ...outcomeFields(),
});

export type WrittenRoll = Infer<typeof rollFields>;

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
  if (score !== undefined && roll !== undefined && (against === undefined || againstRoll !== undefined))
    notice(
      ["roll"],
      `With a “score” and ${against ? "“against roll”" : "nobody to roll against"}, “roll” has no effect.`,
    );
  if ((knownFor ?? nifties) && (character ?? score ?? stats ?? skills) === undefined)
    error(
      [knownFor ? "knownFor" : "nifties"],
      "“known for” and “nifties” need “skills” beside them. Otherwise, put them on a sheet.",
    );
  return findings;
}

export const rollBlock = once((): Field<WrittenRoll> =>
  record(rollFields(), {
    aliases: { ...TITLE, ...RATING_ALIASES, skill: "roll", stat: "roll", statistic: "roll", vs: "against" },
    readImplied: readStar,
    rules: [
      niftiesOnDoubles(),
      excludes("difficulty", ["range", "movement", "cover"]),
      excludes("score", ["character", "stats", "skills", "knownFor", "nifties"]),
      excludes("character", ["stats", "skills", "knownFor", "nifties"]),
      rule(lonelyKeys),
    ],
  }),
);
