import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../markdown/line";
import { findName } from "../../markdown/names";
import { sum } from "../../markdown/plain";
import { tidySkill } from "../../play/skill-name";
import { Select } from "../../ui/fields";
import { AddRow, Catalogue, Details, ItemRow, RatingRow, Steps, TextField } from "../../ui/form-parts";
import type { BuilderProps } from "../../ui/builder-views";
import { CREATION, creationBudget, featureAt, firstRating, priceOf, YEN_PER_POINT } from "../rules/points";
import * as book from "../rules/tables";
import { featureOf, inCreation, offered } from "../sheet";
import type { Rorps } from "../types";

export function Builder({ written, sheet, rules, edit }: BuilderProps<Rorps>): VNode {
  const [kind, setKind] = useState<book.StuffKind | "">("weapon");
  const strict = inCreation(sheet);
  const cap = strict ? CREATION.cap : book.MAX_RATING;
  const { left, skillPoints, poopyPoints } = creationBudget(sheet);
  const affords = (cost: number): boolean => !strict || cost <= left;
  const first = (trait: book.Trait): number =>
    Math.min(sheet.traits[trait], firstRating(trait, sheet.traits[trait], sheet.features[trait]));
  const firstPoints = sum(book.TRAITS.map(first));

  /** The feature is written down only where it differs from the rating. One of the player's own is left alone. */
  const setTrait = (trait: book.Trait, base: number, rating: number): void => {
    const custom = !book.FEATURES[trait].includes(featureOf(sheet, trait));
    edit({
      traits: { [trait]: rating },
      ...(!custom && { features: { [trait]: base === rating ? undefined : featureAt(trait, base) } }),
    });
  };

  const skills = (canPay: boolean): ComponentChildren => (
    <>
      {Object.entries(sheet.skills).map(([name, rating]) => (
        <RatingRow
          key={name}
          name={name}
          shown={String(rating)}
          canLower={rating > 1}
          canRaise={rating < cap && canPay}
          onStep={(by) => edit({ skills: { [name]: rating + by } })}
          onRemove={written.skills?.[name] ? () => edit({ skills: { [name]: undefined } }) : undefined}
        />
      ))}
      <AddRow
        noun="skill"
        placeholder="Yodel at pigeons / intimidation"
        taken={Object.keys(sheet.skills)}
        disabled={!canPay}
        onAdd={(name) => edit({ skills: { [tidySkill(name)]: 1 } })}
      />
    </>
  );

  const togglePoopy = (name: string): void => {
    // A sheet's own list replaces an inherited one, so it starts as a copy of that.
    const all =
      written.poopyStuffs ??
      Object.fromEntries(
        Object.entries(sheet.poopyStuffs).map(([each, points]) => [each, each in rules.poopyStuffs ? null : points]),
      );
    edit({ poopyStuffs: { ...all, [name]: name in all ? undefined : null } });
  };

  const steps = {
    Race: () => (
      <>
        <Catalogue
          label="Search races"
          entries={offered(rules.races, rules)}
          chosen={[sheet.race ?? ""]}
          onChoose={(race) => edit({ race, specialAbility: undefined })}
        />
        <TextField
          label="Race"
          value={sheet.race}
          onChange={(race) => edit({ race: race && (findName(Object.keys(book.RACES), race) ?? race) })}
        />
        {sheet.race && !(sheet.race in rules.races) && (
          <TextField
            label="Special ability"
            value={written.specialAbility}
            onChange={(specialAbility) => edit({ specialAbility })}
          />
        )}
      </>
    ),
    Traits: () => (
      <>
        <small>
          Share {CREATION.free} points among the four. Each is the number of dice you roll, and it fixes a feature for
          good.
        </small>
        {book.TRAITS.map((trait) => (
          <RatingRow
            name={book.TRAIT_NAMES[trait]}
            note={`${book.TRAIT_USES[trait]} · ${featureOf(sheet, trait)}`}
            shown={String(first(trait))}
            canLower={first(trait) > 1}
            canRaise={
              sheet.traits[trait] < cap && first(trait) < CREATION.cap && (!strict || firstPoints < CREATION.free)
            }
            onStep={(by) => setTrait(trait, first(trait) + by, sheet.traits[trait] + by)}
          />
        ))}
      </>
    ),
    Skills: () => (
      <>
        <small>
          Share {CREATION.free} points. Write each as something silly, a slash, and what it really is. One skill adds to
          a roll.
        </small>
        {skills(!strict || skillPoints < CREATION.free)}
      </>
    ),
    "Poopy Stuffs": () => (
      <>
        <small>
          Flaws come off the rolls that they get in the way of. Up to {CREATION.mostPoopy} points of them each earn a
          Stuff Point.
        </small>
        <Catalogue
          label="Search Poopy Stuffs"
          entries={Object.fromEntries(
            Object.entries({ ...offered(rules.poopyStuffs, rules), ...sheet.poopyStuffs }).map(([name, points]) => [
              name,
              count(points, "point"),
            ]),
          )}
          chosen={Object.keys(sheet.poopyStuffs)}
          barred={(name) => strict && poopyPoints + (rules.poopyStuffs[name] ?? 0) > CREATION.mostPoopy}
          onChoose={togglePoopy}
        />
      </>
    ),
    "Oddity and Ouch": () => (
      <>
        <small>
          Everyone starts with {book.FULL_ODDITY} Oddity Points, which buy extra dice, and {book.FULL_OUCH} Ouch Points,
          which damage takes away.
        </small>
        {!strict && (
          <RatingRow
            name="Most Ouch Points"
            shown={String(sheet.maxOuch)}
            canLower={sheet.maxOuch > 1}
            canRaise
            onStep={(by) =>
              edit({ maxOuch: sheet.maxOuch + by, ouch: written.ouch && Math.min(written.ouch, sheet.maxOuch + by) })
            }
          />
        )}
      </>
    ),
    "Stuff Points": () => (
      <>
        <small>
          A Trait point costs {CREATION.trait}, a skill point {CREATION.skill}, and {YEN_PER_POINT} Yen of cash or Stuff
          1. What is left carries into play.
        </small>
        {book.TRAITS.map((trait) => (
          <RatingRow
            name={book.TRAIT_NAMES[trait]}
            note={featureOf(sheet, trait)}
            shown={String(sheet.traits[trait])}
            canLower={sheet.traits[trait] > first(trait)}
            canRaise={sheet.traits[trait] < cap && affords(CREATION.trait) && (!strict || firstPoints >= CREATION.free)}
            onStep={(by) => setTrait(trait, first(trait), sheet.traits[trait] + by)}
          />
        ))}
        {skills(skillPoints < CREATION.free || affords(CREATION.skill))}
        <RatingRow
          name="Yen"
          shown={String(sheet.yen)}
          canLower={sheet.yen > 0}
          canRaise={affords(1)}
          onStep={(by) => edit({ yen: Math.max(0, sheet.yen + by * YEN_PER_POINT) })}
        />
        {Object.entries(sheet.stuff).map(([name, itemKind]) => (
          <ItemRow
            key={name}
            name={name}
            note={itemKind}
            onRemove={name in (written.stuff ?? {}) ? () => edit({ stuff: { [name]: undefined } }) : undefined}
          />
        ))}
        <AddRow
          noun="Stuff"
          placeholder="Battle ladle"
          taken={Object.keys(sheet.stuff)}
          disabled={kind !== "" && !affords(priceOf(kind).yen / YEN_PER_POINT)}
          onAdd={(name) => edit({ stuff: { [name]: kind || null } })}
        >
          <Select
            bare
            label="Kind"
            value={kind}
            options={[
              ...book.STUFF_KINDS.map((each): [string, string] => [each, `${each}, ${priceOf(each).yen} Yen`]),
              ["", "loot, free"],
            ]}
            onChange={(value) => setKind(value as book.StuffKind)}
          />
        </AddRow>
      </>
    ),
    "Other stuff": () => <Details sheet={sheet} edit={edit} />,
  };
  return <Steps steps={steps} />;
}
