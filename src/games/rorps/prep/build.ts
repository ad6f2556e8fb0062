/** The edits that the builder makes, and the limits that a new character keeps to. */
import { count } from "../../../markdown/line";
import { type Building, type Draft, type Edit, type Limit, refuseTaken } from "../../../play/prep/draft";
import { tidySkill } from "../../../schema/blocks/skill-name";
import { findName, fold, quote, sameName, valueNamed } from "../../../text/names";
import { merge, sum } from "../../../text/values";
import { CREATION, creationBudget, featureAt, firstRating } from "../rules/points";
import { FEATURES, STUFF_KINDS, type Trait, TRAIT_NAMES, TRAITS } from "../rules/tables";
import { complete, featureOf, inCreation, offered } from "../sheets/sheet";
import type { Rorps, RorpsSheet, Written } from "../types";

/** The label of the list that gives new Stuff its kind. Loot has none. */
export const KIND = "Kind";
export const USUAL_KIND = "weapon";

export function limits(sheet: RorpsSheet): Limit[] {
  if (!inCreation(sheet)) return [];
  const { left, poopyPoints } = creationBudget(sheet);
  const cap = (id: string, name: string, rating: number): Limit => ({
    id,
    excess: rating - CREATION.cap,
    message: `${name} is above the starting cap of ${CREATION.cap}.`,
  });
  return [
    { id: "budget", excess: -left, message: `That is ${count(-left, "Stuff Point")} over budget.` },
    {
      id: "poopy",
      excess: poopyPoints - CREATION.mostPoopy,
      message: `A new character may take only ${CREATION.mostPoopy} points of Poopy Stuffs.`,
    },
    ...TRAITS.map((trait) => cap(trait, TRAIT_NAMES[trait], sheet.traits[trait])),
    ...Object.entries(sheet.skills).map(([skill, rating]) => cap(`skill ${fold(skill)}`, quote(skill), rating)),
  ];
}

/** How much of a Trait came from the first 10 points. */
export const firstShare = ({ traits, features }: RorpsSheet, trait: Trait): number =>
  Math.min(traits[trait], firstRating(trait, traits[trait], features[trait]));

export const hasFreeTraitPoints = (sheet: RorpsSheet): boolean =>
  sum(TRAITS.map((trait) => firstShare(sheet, trait))) < CREATION.free;

/** A feature follows its rating only while the first 10 points are shared out, or if an NPC's is not recorded. */
function featureFollows(sheet: RorpsSheet, trait: Trait, by: number): boolean {
  if (sheet.npc) return sheet.features[trait] === undefined;
  const bought = firstShare(sheet, trait) < sheet.traits[trait];
  const custom = !FEATURES[trait].includes(featureOf(sheet, trait));
  return inCreation(sheet) && !bought && !custom && (by < 0 || hasFreeTraitPoints(sheet));
}

/** A feature is written down only where its rating does not imply it. */
function withTrait(
  { written, original, inherited }: Draft<Rorps>,
  trait: Trait,
  rating: number,
  feature: string,
): Written {
  const implied = feature === (inherited.features?.[trait] ?? featureAt(trait, rating));
  const recorded = implied && feature !== original.features?.[trait] ? undefined : feature;
  return merge(written, { traits: { [trait]: rating }, features: { [trait]: recorded } });
}

export const stepTrait =
  (trait: Trait, by: number): Edit<Rorps> =>
  (draft) => {
    const { sheet } = draft;
    const rating = sheet.traits[trait] + by;
    const feature = featureFollows(sheet, trait, by) ? featureAt(trait, rating) : featureOf(sheet, trait);
    const written = withTrait(draft, trait, rating, feature);
    const after = merge(sheet, { traits: { [trait]: rating }, features: { [trait]: feature } });
    // A point that was bought is no longer paid for once one of the first 10 is free, so it becomes that one.
    const bought = TRAITS.find((each) => firstShare(after, each) < Math.min(after.traits[each], CREATION.cap));
    if (!bought || !inCreation(sheet) || !hasFreeTraitPoints(after)) return written;
    return withTrait(
      { ...draft, written },
      bought,
      after.traits[bought],
      featureAt(bought, firstShare(after, bought) + 1),
    );
  };

/** A special ability goes with its race: another race brings its own, and the old race brings the old one back. */
export const chooseRace =
  (race: string): Edit<Rorps> =>
  ({ written, original, inherited, sheet, rules }) => {
    if (sameName(race, sheet.race ?? "")) return written;
    if (sameName(race, original.race ?? inherited.race ?? ""))
      return merge(written, { race: original.race, specialAbility: original.specialAbility });
    return merge(written, { race, specialAbility: inherited.specialAbility && valueNamed(rules.races, race) });
  };

/** With their points. Those that the sheet had stay on offer, so that unticking one can be taken back. */
export function poopyStuffsOnOffer({ original, inherited, sheet, rules }: Draft<Rorps>): Record<string, number> {
  const had = [inherited, original].map((each) => complete(each, rules).poopyStuffs);
  const entries = [offered(rules.poopyStuffs, rules), ...had, sheet.poopyStuffs].flatMap((each) =>
    Object.entries(each),
  );
  return Object.fromEntries(new Map(entries.map((entry) => [fold(entry[0]), entry])).values());
}

export const togglePoopyStuff =
  (name: string): Edit<Rorps> =>
  ({ written, original, inherited }) => {
    // A sheet's own list replaces an inherited one, so it starts as a copy of that, and may have to be empty.
    const entries = Object.entries(written.poopyStuffs ?? inherited.poopyStuffs ?? {});
    const others = entries.filter(([each]) => !sameName(each, name));
    const points = valueNamed({ ...inherited.poopyStuffs, ...original.poopyStuffs }, name) ?? null;
    const after: typeof entries = others.length < entries.length ? others : [...others, [name, points]];
    const rest = merge(written, { poopyStuffs: undefined });
    return after.length > 0 || inherited.poopyStuffs ? { ...rest, poopyStuffs: Object.fromEntries(after) } : rest;
  };

export const stepMaxOuch =
  (by: number): Edit<Rorps> =>
  ({ written, sheet }) => {
    const maxOuch = sheet.maxOuch + by;
    return merge(written, { maxOuch, ouch: written.ouch && Math.min(written.ouch, maxOuch) });
  };

/** Yen from the builder is paid for by the budget, whatever play has brought since. */
export const stepYen =
  (by: number): Edit<Rorps> =>
  ({ written, sheet: { yen, startingYen } }) =>
    merge(written, {
      yen: Math.max(0, yen + by),
      ...(startingYen !== undefined && { startingYen: Math.max(0, startingYen + by) }),
    });

export const building: Building<Rorps> = {
  blank: () => ({ traits: { buffness: 1, breath: 1, hairColor: 1, bowelControl: 1 } }),
  limits,
  additions: {
    skill: {
      add({ written, sheet }, name) {
        refuseTaken(findName(Object.keys(sheet.skills), name));
        return merge(written, { skills: { [tidySkill(name)]: 1 } });
      },
    },
    Stuff: {
      add({ written, sheet }, name, { [KIND]: picked = USUAL_KIND }) {
        refuseTaken(findName(Object.keys(sheet.stuff), name));
        return merge(written, { stuff: { [name]: STUFF_KINDS.find((kind) => kind === picked) ?? null } });
      },
    },
  },
};
