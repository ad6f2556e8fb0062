import type { VNode } from "preact";
import { count, signed } from "../../../../markdown/line";
import { patching } from "../../../../play/prep/draft";
import { halvesOf } from "../../../../schema/blocks/skill-name";
import { valueNamed } from "../../../../text/names";
import { own } from "../../../../text/values";
import { plainOptions, Select } from "../../../../ui/controls/fields";
import { Check, ItemRow, RatingRow, TextField } from "../../../../ui/controls/form-parts";
import { AddRow, Catalogue, Details, Steps } from "../../../../ui/prep/builder-parts";
import type { BuilderProps } from "../../../../ui/prep/builder-views";
import * as build from "../../prep/build";
import { levelsTraded } from "../../rules/points";
import { MAX_RATING, NIFTY_FACES } from "../../rules/tables";
import { detailsOf, skillsOf, weaponText } from "../../sheets/sheet";
import type { Tmcrps } from "../../types";

export function Builder({ draft, edit, allows, typing }: BuilderProps<Tmcrps>): VNode {
  const { written, inherited, sheet, rules } = draft;
  const { choices } = typing;
  const { costs } = rules;
  const skills = skillsOf(sheet);
  const traded = levelsTraded(Object.values(sheet.stats));
  const skillOptions = plainOptions(skills.map(({ name }) => name));
  /** An heir can change what it inherits, but a block has no way to drop it. */
  const isInherited = (weapon: string): boolean =>
    valueNamed(sheet.weapons, weapon) !== undefined && valueNamed(written.weapons, weapon) === undefined;

  const row = (list: "stats" | "skills", key: string, note?: string): VNode => {
    const score = sheet[list][key] ?? 0;
    const mine = own(written[list], key) !== undefined;
    return (
      <RatingRow
        key={key}
        name={list === "skills" ? halvesOf(key)[0] : key}
        note={[note, !mine && "inherited"].filter(Boolean).join(", ")}
        shown={signed(score)}
        canLower={score > -MAX_RATING && allows(build.stepRating(list, key, -1))}
        canRaise={score < MAX_RATING && allows(build.stepRating(list, key, 1))}
        onStep={(by) => edit(build.stepRating(list, key, by))}
        onRemove={mine ? () => edit(build.removeRating(list, key)) : undefined}
      />
    );
  };
  const list = (label: string, value: string | undefined, options: [string, string][]): VNode => (
    <Select
      bare
      label={label}
      value={value ?? ""}
      options={options}
      onChange={(picked) => typing.choose(label, picked)}
    />
  );

  const steps = {
    Statistics: () => (
      <>
        <RatingRow
          name="Budget"
          note="points, as the GM says"
          shown={String(sheet.budget ?? "none")}
          canLower={(sheet.budget ?? 0) > 0 && allows(build.stepBudget(-1))}
          canRaise
          onStep={(by) => edit(build.stepBudget(by))}
        />
        <small>
          0 is average, and so is anything that you leave out. A level costs {costs.stat}, and every two levels below 0
          pay for one{traded > 0 && ` (${traded} so far)`}. {sheet.damageCapacity} soaks up damage.
        </small>
        {Object.keys(sheet.stats).map((name) => row("stats", name))}
        <AddRow noun="statistic" placeholder="Wits" typing={typing} />
      </>
    ),
    Skills: () => (
      <>
        <small>A level costs {costs.skill}. A skill that is linked to a statistic can be at most one above it.</small>
        {skills.map(({ key, stat, cap }) => row("skills", key, stat && `${stat}, cap ${signed(cap)}`))}
        <AddRow noun="skill" placeholder="Rapier" typing={typing}>
          {list(build.LINK, build.pickedStat(sheet, choices), [
            ["", "No statistic"],
            ...plainOptions(Object.keys(sheet.stats)),
          ])}
        </AddRow>
      </>
    ),
    "Known for": () => (
      <>
        <small>
          When you roll doubles of 2 to 5 on the skill that you are known for, a Nifty of your own invention happens.
        </small>
        <Select
          label="Known for"
          value={sheet.knownFor ?? ""}
          options={inherited.knownFor ? skillOptions : [["", "Nothing yet"], ...skillOptions]}
          onChange={(name) => edit(patching<Tmcrps>({ knownFor: name || undefined }))}
        />
        {NIFTY_FACES.map((face) => (
          <TextField
            label={`Nifty on double ${face}`}
            value={written.nifties?.[face]}
            placeholder={inherited.nifties?.[face]}
            onChange={(text) => edit(patching<Tmcrps>({ nifties: { [face]: text } }))}
          />
        ))}
      </>
    ),
    "Gifts and weapons": () => (
      <>
        <small>A gift costs {count(costs.gift, "point")}. Weapons are free, if the GM agrees.</small>
        {sheet.gifts.map((gift) => (
          <ItemRow key={gift} name={gift} note="gift" onRemove={() => edit(build.removeGift(gift))} />
        ))}
        <AddRow noun="gift" placeholder="Speaks fluent pigeon" typing={typing} />
        {Object.entries(sheet.weapons).map(([name, weapon]) => (
          <ItemRow
            key={name}
            name={name}
            note={`${weaponText(weapon)}, uses ${weapon.skill}${isInherited(name) ? ", inherited" : ""}`}
            onRemove={isInherited(name) ? undefined : () => edit(patching<Tmcrps>({ weapons: { [name]: undefined } }))}
          />
        ))}
        <AddRow noun="weapon" placeholder="Rapier" typing={typing}>
          {list(build.SIZE, choices[build.SIZE] ?? build.USUAL_SIZE, plainOptions(Object.keys(build.SIZES)))}
          <Check
            label={build.MISSILE}
            checked={Boolean(choices[build.MISSILE])}
            onChange={(on) => typing.choose(build.MISSILE, on ? "yes" : "")}
          />
          {list(build.WEAPON_SKILL, build.pickedSkill(sheet, choices), [["", "Skill of its name"], ...skillOptions])}
        </AddRow>
        {Object.keys(rules.weapons).length > 0 && (
          <Catalogue
            label="Search house weapons"
            entries={Object.fromEntries(
              Object.entries(rules.weapons).map(([name, weapon]) => [name, weaponText(detailsOf(weapon))]),
            )}
            chosen={Object.keys(sheet.weapons)}
            barred={isInherited}
            onChoose={(name) => edit(build.toggleHouseWeapon(name, choices))}
          />
        )}
      </>
    ),
    Details: () => <Details draft={draft} edit={edit} />,
  };
  return <Steps steps={steps} onLeave={typing.addAll} />;
}
