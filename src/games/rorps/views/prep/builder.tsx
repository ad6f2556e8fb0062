import type { ComponentChildren, VNode } from "preact";
import { count } from "../../../../markdown/line";
import { type Edit, patching } from "../../../../play/prep/draft";
import { own } from "../../../../text/values";
import { Select } from "../../../../ui/controls/fields";
import { ItemRow, RatingRow, TextField } from "../../../../ui/controls/form-parts";
import { AddRow, Catalogue, Details, Steps } from "../../../../ui/prep/builder-parts";
import type { BuilderProps } from "../../../../ui/prep/builder-views";
import * as build from "../../prep/build";
import { CREATION, creationBudget, priceOf, YEN_PER_POINT } from "../../rules/points";
import * as book from "../../rules/tables";
import { featureOf, inCreation, offered } from "../../sheets/sheet";
import type { Rorps } from "../../types";

export function Builder({ draft, edit, allows, typing }: BuilderProps<Rorps>): VNode {
  const { written, inherited, sheet, rules } = draft;
  const strict = inCreation(sheet);
  const canRaise = (rating: number, raise: Edit<Rorps>): boolean => rating < book.MAX_RATING && allows(raise);

  /** `buying` lets Stuff Points pay once the free points are spent. */
  const traits = (buying: boolean): ComponentChildren =>
    book.TRAITS.map((trait) => {
      const rating = sheet.traits[trait];
      const bought = strict ? rating - build.firstShare(sheet, trait) : 0;
      const notes = [!buying && book.TRAIT_USES[trait], featureOf(sheet, trait), bought > 0 && `${bought} bought`];
      return (
        <RatingRow
          name={book.TRAIT_NAMES[trait]}
          note={notes.filter(Boolean).join(" · ")}
          shown={String(rating)}
          canLower={rating > 1}
          canRaise={
            (buying || !strict || build.hasFreeTraitPoints(sheet)) && canRaise(rating, build.stepTrait(trait, 1))
          }
          onStep={(by) => edit(build.stepTrait(trait, by))}
        />
      );
    });

  const skills = (buying: boolean): ComponentChildren => (
    <>
      {Object.entries(sheet.skills).map(([name, rating]) => {
        const to = (value?: number): Edit<Rorps> => patching<Rorps>({ skills: { [name]: value } });
        return (
          <RatingRow
            key={name}
            name={name}
            note={!own(written.skills, name) && "inherited"}
            shown={String(rating)}
            canLower={rating > 1}
            canRaise={
              (buying || !strict || creationBudget(sheet).skillPoints < CREATION.free) &&
              canRaise(rating, to(rating + 1))
            }
            onStep={(by) => edit(to(rating + by))}
            onRemove={own(written.skills, name) ? () => edit(to(undefined)) : undefined}
          />
        );
      })}
      <AddRow noun="skill" placeholder="Yodel at pigeons / intimidation" typing={typing} />
    </>
  );

  const steps = {
    Race: () => (
      <>
        <Catalogue
          label="Search races"
          entries={offered(rules.races, rules)}
          chosen={[sheet.race ?? ""]}
          onChoose={(race) => edit(build.chooseRace(race))}
        />
        <TextField
          label="Race"
          value={written.race}
          placeholder={inherited.race}
          onChange={(race) => edit(patching<Rorps>({ race }))}
        />
        {(sheet.race ?? written.specialAbility) && (
          <TextField
            label="Special ability"
            value={written.specialAbility}
            placeholder={sheet.specialAbility}
            onChange={(specialAbility) => edit(patching<Rorps>({ specialAbility }))}
          />
        )}
      </>
    ),
    Traits: () => (
      <>
        <small>
          {strict && `Share ${CREATION.free} points among the four. `}Each is the number of dice you roll, and its first
          rating fixes a feature for good.
        </small>
        {traits(false)}
      </>
    ),
    Skills: () => (
      <>
        <small>
          {strict && `Share ${CREATION.free} points. After those, a new skill costs ${CREATION.skill} Stuff Points. `}
          Write each as something silly, a slash, and what it really is. One skill adds to a roll.
        </small>
        {skills(false)}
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
            Object.entries(build.poopyStuffsOnOffer(draft)).map(([name, points]) => [name, count(points, "point")]),
          )}
          chosen={Object.keys(sheet.poopyStuffs)}
          barred={(name) => !own(sheet.poopyStuffs, name) && !allows(build.togglePoopyStuff(name))}
          onChoose={(name) => edit(build.togglePoopyStuff(name))}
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
            onStep={(by) => edit(build.stepMaxOuch(by))}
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
        {traits(true)}
        {skills(true)}
        <RatingRow
          name="Yen"
          shown={String(sheet.yen)}
          canLower={sheet.yen > 0}
          note={strict && sheet.startingYen !== undefined && `${sheet.startingYen} from the budget`}
          canRaise={allows(build.stepYen(YEN_PER_POINT))}
          onStep={(by) => edit(build.stepYen(by * YEN_PER_POINT))}
        />
        {Object.entries(sheet.stuff).map(([name, kind]) => {
          const mine = own(written.stuff, name) !== undefined;
          return (
            <ItemRow
              key={name}
              name={name}
              note={[kind, !mine && "inherited"].filter(Boolean).join(", ")}
              onRemove={mine ? () => edit(patching<Rorps>({ stuff: { [name]: undefined } })) : undefined}
            />
          );
        })}
        <AddRow noun="Stuff" placeholder="Battle ladle" typing={typing}>
          <Select
            bare
            label={build.KIND}
            value={typing.choices[build.KIND] ?? build.USUAL_KIND}
            options={[
              ...book.STUFF_KINDS.map((each): [string, string] => [each, `${each}, ${priceOf(each).yen} Yen`]),
              ["", "loot, free"],
            ]}
            onChange={(kind) => typing.choose(build.KIND, kind)}
          />
        </AddRow>
      </>
    ),
    "Other stuff": () => <Details draft={draft} edit={edit} />,
  };
  return <Steps steps={steps} onLeave={typing.addAll} />;
}
