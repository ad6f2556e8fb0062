/** As much of a result as its Apply needs, in plain values that can outlast a restart. */
import * as z from "zod/mini";
import type { Place, Places } from "../../../index/places";
import { optional } from "../../../index/refusal";
import type { VaultReader } from "../../../index/vault-reader";
import { isFighter } from "../../fights/contract";
import type { Game } from "../../game";
import { type Character, findCharacter } from "../../sheets/character";
import type { Result } from "../../transactions/transaction";
import type { Consequence } from "../consequence";
import { keepPicks, picksOf } from "../picks";
import { aimedAt, readConsequence } from "../read-consequence";
import { copiesLabelled } from "../subjects";
import { wordingOf } from "../wording";
import { isApplied, markApplied } from "./dues";
import { keptUpToDate } from "./lapsing";

export function storedResult(places: Places) {
  const place = z.pipe(
    z.string(),
    z.transform((path): Place => places.at(path)),
  );
  /** `path` is the note of their sheet, or of the fight that they are a copy in. */
  const someone = z.object({ game: z.string(), name: z.string(), path: place, copy: z.boolean() });
  /** `forParty` is its title, if its subject is the party. */
  const consequence = z.object({
    game: z.string(),
    deed: z.string(),
    subjects: z.array(someone),
    forParty: z.optional(z.string()),
  });
  const link = z.object({ text: z.string(), target: z.string(), web: z.boolean(), isBare: z.optional(z.boolean()) });
  const linked = z.array(z.union([z.string(), link]));
  const things = z.array(z.object({ name: linked, isDoubtful: z.optional(z.boolean()) }));
  /** Version 0.2 stored a pick's `text`, and no `things`. */
  const pick = z.object({ text: z.optional(linked), things: z.optional(things), consequences: z.array(consequence) });
  return z.object({
    success: z.nullable(z.boolean()),
    roller: z.optional(someone),
    /** Whether each of its dues has been applied. Their keys mean nothing after a restart. */
    applied: z.array(z.boolean()),
    picks: z.optional(z.object({ path: place, picks: z.array(pick) })),
    logMark: z.optional(z.pipe(z.object({ note: place, lines: z.number() }), z.transform(keptUpToDate))),
  });
}

export type StoredResult = z.output<ReturnType<typeof storedResult>>;
type Someone = NonNullable<StoredResult["roller"]>;
type StoredConsequence = NonNullable<StoredResult["picks"]>["picks"][number]["consequences"][number];

/** The keys of all that a result brings on, in the order that it is written. */
export type KeysOf = (result: Result) => string[];

function someone(vault: VaultReader, stale: Character): Someone {
  const who = optional(() => stale.again(vault)) ?? stale;
  const copy = isFighter(who) && who.copy;
  return { game: who.game.id, name: who.name, path: vault.placeOf(copy ? who.encounter.path : who.path), copy };
}

export function stored(vault: VaultReader, result: Result, keys: string[]): StoredResult {
  const { success, roller, logMark } = result;
  const picked = picksOf(result);
  const plain = (consequence: Consequence): StoredConsequence => ({
    game: consequence.game.id,
    deed: consequence.deed,
    subjects: "subjects" in consequence ? consequence.subjects.map((who) => someone(vault, who)) : [],
    forParty: "isForParty" in consequence ? consequence.title : undefined,
  });
  return {
    success,
    logMark,
    roller: roller?.block && someone(vault, roller),
    applied: keys.map((key) => isApplied({ result, key })),
    picks: picked && {
      path: vault.placeOf(picked.path),
      picks: picked.picks.map(({ things, consequences }) => ({ things, consequences: consequences.map(plain) })),
    },
  };
}

export function restored(vault: VaultReader, games: Game[], kept: StoredResult, keysOf: KeysOf): Result {
  const { success, roller, applied, picks, logMark } = kept;
  const result: Result = { line: [], dice: [], total: 0, success, logMark };
  const lookFor = ({ game: id, name, path: { path }, copy }: Someone): Character[] => {
    const game = games.find((each) => each.id === id);
    if (!game) return [];
    const scope = { vault, path };
    if (copy)
      return copiesLabelled(scope, game, name).filter((who) => who.name === name && who.encounter.path === path);
    const who = optional(() => findCharacter(scope, game, name));
    return who?.path === path ? [who] : [];
  };
  const find = (who: Someone): Character[] => {
    const found = lookFor(who);
    result.isLost ||= found.length === 0;
    return found;
  };
  const read = ({ game: id, deed, subjects, forParty }: StoredConsequence): Consequence[] => {
    const scope = { vault, path: picks?.path.path ?? "" };
    const game = games.find((each) => each.id === id);
    const wording = game && wordingOf(scope, game, deed);
    if (!wording) return [];
    const [open, found] = [readConsequence(scope, game, wording), subjects.flatMap(find)];
    if (found.length === 0) return [open];
    return [{ ...aimedAt(open, found, forParty), ...(forParty && { isForParty: true }) }];
  };
  result.roller = roller && find(roller)[0];
  if (picks)
    keepPicks(result, {
      path: picks.path.path,
      picks: picks.picks.map(({ text, things, consequences }) => ({
        things: things ?? (text && consequences.length === 0 ? [{ name: text }] : []),
        consequences: consequences.flatMap(read),
      })),
    });
  for (const [i, key] of keysOf(result).entries()) if (applied[i]) markApplied(result, key);
  return result;
}
