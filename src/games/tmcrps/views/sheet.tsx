import type { VNode } from "preact";
import { numeral, signed } from "../../../markdown/line";
import { type Roll, rolling } from "../../../play/rolls/roll";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { Button, oddsText, RollButton, rollOrRefusal, Stepper, withOdds } from "../../../ui/controls/buttons";
import {
  DamageField,
  damageIn,
  NoteField,
  SlotInput,
  TableDice,
  TargetField,
  wholeIn,
} from "../../../ui/controls/fields";
import { Folds, Section } from "../../../ui/controls/layout";
import { slot } from "../../../ui/view/slots";

import { tidy } from "../../../text/names";
import { ResultView } from "../../../ui/rolls/result";
import { range } from "../../../ui/sheets/referee-screen";
import { LinkedText, Markdown, MoreActions, SheetHeader, Things } from "../../../ui/sheets/sheet-parts";
import { useView } from "../../../ui/view/view-context";
import { hurt } from "../fights/fight";
import { contestRoll, effortOf } from "../rolls/rolls";
import { DIFFICULTIES, MAX_RATING } from "../rules/tables";
import {
  fullCapacity,
  health,
  levelOf,
  likelyRating,
  type Rating,
  ratingOf,
  skillsOf,
  spentOn,
  statsOf,
  weaponText,
} from "../sheets/sheet";
import { heal, setBeans } from "../sheets/vitals";
import type { Rules, TmcrpsCharacter, TmcrpsSheet } from "../types";
import { Advance } from "./prep/advance";

export const DIFFICULTY = "Difficulty";
export const TYPED_DIFFICULTY = slot("1");
const OTHER = "Anything else";
const TYPED_OTHER = slot("");

export function budgetText(sheet: TmcrpsSheet, rules: Rules): string {
  const spent = spentOn(sheet, rules);
  return sheet.budget === undefined
    ? `${numeral(spent)} points spent`
    : `${numeral(sheet.budget - spent)} of ${sheet.budget} points left`;
}

function Track({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const { sheet } = hero;
  const [level, full] = [levelOf(sheet), fullCapacity(sheet)];
  const listed = sheet.damageCapacity in sheet.stats;
  const take = (): void => {
    const damage = damageIn(view);
    view.act((transaction) => hurt(transaction, hero, damage()));
  };
  return (
    <div class="oc-section">
      <div>
        <span class="oc-heading">Damage Capacity</span> <b>{signed(level)}</b>{" "}
        <small>{listed ? `${sheet.damageCapacity} ${signed(full)}` : "unlisted, 0"}</small>
      </div>
      <div
        class="oc-track"
        role="meter"
        aria-label="Health"
        aria-valuemin={Math.min(level, -MAX_RATING - 1)}
        aria-valuemax={full}
        aria-valuenow={level}
      >
        {range(-MAX_RATING, full).map((step) => (
          <span class={step > level ? "is-lost" : undefined}>{signed(step)}</span>
        ))}
      </div>
      <div class="oc-row oc-tools">
        <DamageField />
        <Button label="Take damage" onClick={take} />
        <Button
          label="Heal 1 level"
          class="oc-quiet"
          onClick={() => view.act((transaction) => heal(transaction, hero, 1))}
        />
      </div>
    </div>
  );
}

function Belongings({ hero }: { hero: TmcrpsCharacter }): VNode {
  const { gifts, weapons, stuff, nifties, knownFor } = hero.sheet;
  return (
    <div class="oc-columns" data-source={hero.path}>
      <div class="oc-section">
        <Things
          title="Weapons"
          entries={Object.entries(weapons).map(([name, weapon]) => [
            name,
            weaponText(weapon) + (weapon.skill === name ? "" : `, ${weapon.skill}`),
          ])}
        />
        <Things title="Gifts" entries={gifts.map((gift) => [gift, null])} />
        <Things title="Stuff" entries={Object.entries(stuff)} />
      </div>
      {Object.keys(nifties).length > 0 && (
        <Section title={knownFor ? `Nifties for ${knownFor}` : "Nifties"}>
          {Object.entries(nifties).map(([face, text]) => (
            <div class="oc-nifty">
              <span class="oc-die is-positive" role="img" data-face={face} aria-label={`Double ${face}`} />
              <span>
                <LinkedText text={text} />
              </span>
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}

export function Sheet({ character: hero, compact }: { character: TmcrpsCharacter; compact: boolean }): VNode {
  const view = useView();
  const { sheet, rules } = hero;
  const rollOf = (name: string): Roll =>
    rollOrRefusal(() =>
      contestRoll({ actor: effortOf(hero, name), difficulty: wholeIn(DIFFICULTY, view.get(TYPED_DIFFICULTY)) }),
    );
  const button = ({ name, score, knownFor }: Rating, note?: string): VNode => (
    <RollButton
      key={name}
      subject={name}
      shows={[!compact && note, signed(score)]}
      roll={rollOf(name)}
      class="oc-rating"
    >
      <span>
        {name}
        {knownFor && <i title="Known for this"> ★</i>} {note && !compact && <small>{note}</small>}
      </span>{" "}
      <b>{signed(score)}</b>
    </RollButton>
  );
  const [stats, skills] = [statsOf(sheet), skillsOf(sheet)];
  const statButtons = stats.map((stat) => button(stat, stat.score === sheet.stats[stat.name] ? undefined : "wounded"));
  const skillButtons = skills.map((skill) => button(skill, skill.stat && `${skill.stat}, cap ${signed(skill.cap)}`));
  const other = tidy(view.get(TYPED_OTHER)).slice(0, 200);
  const meant = other ? likelyRating(sheet, other) : undefined;
  const listed = other !== "" && ratingOf(sheet, other).kind !== "unlisted";
  const otherRoll = rollOf(other || "something");
  const rollOther = (): void => view.act(rolling(otherRoll));
  const { down } = health(sheet, rules);
  const details = [<Belongings hero={hero} />, sheet.notes && <Markdown text={sheet.notes} path={hero.path} />];
  return (
    <>
      <SheetHeader character={hero} about={[sheet.concept]} />
      <div class="oc-row oc-vital-signs">
        <Track hero={hero} />
        <div class="oc-gauge">
          <span class="oc-heading">Coffee Beans</span>
          <Stepper
            less="Lose 1 Coffee Bean"
            more="Gain 1 Coffee Bean"
            onStep={(by) => view.act((transaction) => setBeans(transaction, hero, (beans) => Math.max(0, beans + by)))}
          >
            <NoteField
              bare
              label="Coffee Beans"
              value={sheet.beans}
              most={MAX_COUNT}
              change={(transaction, adjust) => setBeans(transaction, hero, adjust)}
            />
          </Stepper>
          <span class="oc-beans">
            {range(1, Math.min(sheet.beans, 10)).map(() => (
              <i />
            ))}
          </span>
        </div>
      </div>
      {down && <div class="oc-banner">{`${hero.name} ${down === "dead" ? "is dead" : "has passed out"}.`}</div>}
      <div class="oc-row oc-tools">
        <TargetField label={DIFFICULTY} slot={TYPED_DIFFICULTY} words={DIFFICULTIES} />
        <TableDice />
        <span class="oc-row">
          <SlotInput
            bare
            label={OTHER}
            slot={TYPED_OTHER}
            placeholder={OTHER}
            onEnter={() => other && !meant && rollOther()}
          />
          {meant && <Button label={`Did you mean ${meant}?`} onClick={() => view.set(TYPED_OTHER, meant)} />}
          <Button
            label={withOdds(listed ? `Roll ${other}` : "Roll unlisted", otherRoll.chance)}
            control="Roll unlisted"
            class="oc-roll"
            onClick={rollOther}
          >
            {listed ? `Roll ${other}` : "Roll unlisted"} <span class="oc-odds">{oddsText(otherRoll.chance)}</span>
          </Button>
        </span>
      </div>
      {compact ? (
        <div class="oc-toggles">{[...statButtons, ...skillButtons]}</div>
      ) : (
        <div class="oc-columns">
          {stats.length > 0 && <Section title="Statistics">{statButtons}</Section>}
          {skills.length > 0 && <Section title="Skills">{skillButtons}</Section>}
        </div>
      )}
      <ResultView />
      {!compact && details}
      <Folds
        parts={{
          Details: compact && (() => details),
          More: () => (
            <MoreActions character={hero}>
              <Advance hero={hero} />
            </MoreActions>
          ),
        }}
      >
        {!sheet.npc && !compact && <small>Budget: {budgetText(sheet, rules)}</small>}
      </Folds>
    </>
  );
}
