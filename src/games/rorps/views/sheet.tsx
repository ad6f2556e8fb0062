import type { VNode } from "preact";
import { count, signed } from "../../../markdown/line";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { Button, RollButton, Stepper, Toggle, rollOrRefusal } from "../../../ui/controls/buttons";
import { NoteField, TableDice, TargetField, wholeIn } from "../../../ui/controls/fields";
import { Folds, Grid, Meter, Section } from "../../../ui/controls/layout";
import { ResultView } from "../../../ui/rolls/result";
import { LinkedText, Markdown, MoreActions, SheetHeader, Things } from "../../../ui/sheets/sheet-parts";
import { type Toggles, slot, toggles } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import type { ViewMemory } from "../../../ui/view/view-memory";
import { hurt } from "../fights/fight";
import type { Choices } from "../rolls/choices";
import { SPEND_ODDITY } from "../rolls/prepare";
import { checkRoll, planCheck } from "../rolls/rolls";
import { spendAddsDie } from "../rules/check";
import { movement, throwingRange } from "../rules/combat";
import * as book from "../rules/tables";
import { featureOf, inCreation } from "../sheets/sheet";
import { clap, setOddity, setOuch } from "../sheets/vitals";
import type { RorpsCharacter, RorpsSheet } from "../types";
import { Advance } from "./prep/advance";
import { Creation } from "./prep/finishing";
import { Purse } from "./purse";

export const CHECK_NUMBER = "Check Number";
export const TYPED_CHECK_NUMBER = slot("5");
const SPECIAL = "Special ability";
const SKILLS = toggles();
const POOPY = toggles();
const EXTRAS = toggles();
/** The sets of toggles, which a roll clears. */
const TOGGLES = [SKILLS, POOPY, EXTRAS];

/** On a sheet each kind of toggle has a set of its own, since a skill and a flaw can share a name. */
export const choicesIn = (view: ViewMemory, only?: Toggles): Choices => ({
  skill: [...view.get(only ?? SKILLS)],
  poopyStuffs: [...view.get(only ?? POOPY)],
  specialAbility: view.get(only ?? EXTRAS).includes(SPECIAL),
  spend: view.get(only ?? EXTRAS).includes(SPEND_ODDITY),
});

export const PoopyToggles = ({ sheet, group = POOPY }: { sheet: RorpsSheet; group?: Toggles }): VNode[] =>
  Object.entries(sheet.poopyStuffs).map(([name, points]) => (
    <Toggle key={name} group={group} name={name} worth={signed(-points)} class="oc-poopy" />
  ));

export const ExtraToggles = ({ canSpend, group = EXTRAS }: { canSpend: boolean; group?: Toggles }): VNode => (
  <>
    <Toggle group={group} name={SPECIAL} title="Lowers the Check Number by 1" />
    <Toggle
      group={group}
      name={SPEND_ODDITY}
      disabled={!canSpend}
      title={canSpend ? "One Oddity Point for one more die" : "Spending would add no die now"}
    />
  </>
);

export const DamageRatings = ({ onRate, next }: { onRate: (damage: number) => void; next?: number }): VNode => (
  <div class="oc-ratings">
    {book.DAMAGE_RATINGS.map((name, i) => (
      <Button label={`Damage rating ${i + 1}, ${name}`} next={next} onClick={() => onRate(i + 1)}>
        <b>{i + 1}</b> {name}
      </Button>
    ))}
  </div>
);

function Gauge({
  hero,
  name,
  value,
  most,
  set,
}: {
  hero: RorpsCharacter;
  name: string;
  value: number;
  most: number;
  set: typeof setOuch;
}): VNode {
  const view = useView();
  return (
    <div class={`oc-gauge oc-${name.toLowerCase()}`}>
      <span class="oc-heading">{name}</span>
      <Stepper
        less={`Lose 1 ${name} Point`}
        more={`Gain 1 ${name} Point`}
        onStep={(by) => view.act((transaction) => set(transaction, hero, (current) => current + by))}
      >
        <NoteField
          bare
          label={`${name} Points`}
          value={value}
          most={most}
          overshoots
          change={(transaction, adjust) => set(transaction, hero, adjust)}
        />
        <small>/ {most}</small>
      </Stepper>
      <Meter label={name} value={value} most={most} />
    </div>
  );
}

function Ranges({ sheet: { traits, ouch } }: { sheet: RorpsSheet }): VNode {
  const modes = Object.keys(book.MOVEMENT) as (keyof typeof book.MOVEMENT)[];
  const sizes = Object.keys(book.THROWING) as (keyof typeof book.THROWING)[];
  return (
    <div class="oc-columns">
      <Grid
        title="Feet in a turn, up to Ouch Points"
        rows={modes.map((mode) => [mode, movement(mode, traits.buffness, ouch)])}
      />
      <Grid
        title="Feet thrown"
        head={["", "Usual", "Made to throw"]}
        rows={sizes.map((size) => [
          size,
          throwingRange(size, traits.buffness),
          throwingRange(size, traits.buffness, true),
        ])}
      />
    </div>
  );
}

function Belongings({ hero }: { hero: RorpsCharacter }): VNode {
  const { stuff, yen, stuffPoints, specialAbility } = hero.sheet;
  return (
    <div class="oc-section" data-source={hero.path}>
      {specialAbility && (
        <div>
          <span class="oc-heading">{SPECIAL}</span> <LinkedText text={specialAbility} />
        </div>
      )}
      <Things title="Stuff" entries={Object.entries(stuff)} />
      <div>
        <span class="oc-heading">Yen</span> {yen}{" "}
        {stuffPoints !== undefined && [<span class="oc-heading oc-later">Stuff Points</span>, ` ${stuffPoints}`]}
      </div>
    </div>
  );
}

export function Sheet({ character: hero, compact }: { character: RorpsCharacter; compact: boolean }): VNode {
  const view = useView();
  const { sheet } = hero;
  const { traits, oddity, ouch } = sheet;
  const choices = choicesIn(view);
  const notes = sheet.notes && <Markdown text={sheet.notes} path={hero.path} />;
  const skillToggles = (
    <div class="oc-toggles">
      {Object.entries(sheet.skills).map(([name, rating]) => {
        const [silly, real] = halvesOf(name);
        return (
          <Toggle key={name} group={SKILLS} name={name} worth={signed(rating)} title={compact ? name : undefined}>
            {compact ? (real ?? silly) : [silly, real && <small>{` / ${real}`}</small>]}
          </Toggle>
        );
      })}{" "}
      {compact && <PoopyToggles sheet={sheet} />}{" "}
    </div>
  );
  return (
    <>
      <SheetHeader character={hero} about={[sheet.race, sheet.concept]} />
      <div class="oc-columns">
        <Gauge hero={hero} name="Ouch" value={ouch} most={sheet.maxOuch} set={setOuch} />
        <Gauge hero={hero} name="Oddity" value={oddity} most={book.FULL_ODDITY} set={setOddity} />
      </div>
      {(ouch === 0 || oddity === 0) && (
        <div class="oc-banner">
          {oddity === 0
            ? `${hero.name} has exploded. No clapping can help.`
            : `${hero.name} is dead, unless everyone claps.`}
          {oddity > 0 && (
            <Button
              label="Clap"
              class="oc-primary"
              onClick={() => view.act((transaction) => clap(transaction, hero))}
            />
          )}
        </div>
      )}
      <div class="oc-row oc-tools">
        <TargetField label={CHECK_NUMBER} slot={TYPED_CHECK_NUMBER} words={book.CHECK_NUMBERS} />
        <TableDice />
        <ExtraToggles canSpend={book.TRAITS.some((trait) => spendAddsDie(traits[trait], oddity))} />
      </div>
      <div class="oc-traits">
        {book.TRAITS.map((trait) => {
          const roll = rollOrRefusal(() =>
            checkRoll(hero, { ...choices, trait, check: wholeIn(CHECK_NUMBER, view.get(TYPED_CHECK_NUMBER)) }),
          );
          const { dice } = planCheck(sheet, { trait, spend: choices.spend });
          const about = featureOf(sheet, trait) + (dice === traits[trait] ? "" : `, ${count(dice, "die", "dice")}`);
          return (
            <RollButton
              subject={book.TRAIT_NAMES[trait]}
              roll={roll}
              shows={[String(traits[trait]), about]}
              spends={TOGGLES}
              class="oc-trait"
              disabled={oddity === 0}
            >
              {book.TRAIT_NAMES[trait]}
              <b>{` ${traits[trait]} `}</b>
              <small>{about}</small>
            </RollButton>
          );
        })}
      </div>
      {compact ? (
        skillToggles
      ) : (
        <div class="oc-columns">
          {Object.keys(sheet.skills).length > 0 && <Section title="Skills">{skillToggles}</Section>}
          <div class="oc-section">
            {Object.keys(sheet.poopyStuffs).length > 0 && (
              <Section title="Poopy Stuffs">
                <div class="oc-toggles">
                  <PoopyToggles sheet={sheet} />
                </div>
              </Section>
            )}
            <Belongings hero={hero} />
          </div>
        </div>
      )}
      <ResultView />
      {!compact && notes}
      {!compact && inCreation(sheet) && <Creation hero={hero} />}
      <Folds
        parts={{
          Details: compact && (() => [<Belongings hero={hero} />, notes]),
          "Get hurt": () => (
            <DamageRatings onRate={(damage) => view.act((transaction) => hurt(transaction, hero, damage))} />
          ),
          Ranges: () => <Ranges sheet={sheet} />,
          More: () => [
            <MoreActions character={hero}>{!inCreation(sheet) && <Advance hero={hero} />}</MoreActions>,
            <Purse hero={hero} />,
            compact && inCreation(sheet) && <Creation hero={hero} />,
          ],
        }}
      />
    </>
  );
}
