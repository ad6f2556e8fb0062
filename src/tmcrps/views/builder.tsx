import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count, signed } from "../../markdown/line";
import { merge, type Patch } from "../../markdown/plain";
import { halvesOf } from "../../play/skill-name";
import { plainOptions, Select } from "../../ui/fields";
import { AddRow, Catalogue, Check, Details, ItemRow, RatingRow, Steps, TextField } from "../../ui/form-parts";
import type { BuilderProps } from "../../ui/builder-views";
import { levelsTraded } from "../rules/points";
import { MAX_RATING, NIFTY_FACES, WEAPON_DAMAGE, type WeaponSize } from "../rules/tables";
import { detailsOf, ratingNames, skillsOf, spentOn, weaponText } from "../sheet";
import type { Tmcrps, TmcrpsSheet, Written, WrittenWeapon } from "../types";
import { range } from "../../ui/screen";

export function Builder({ written, sheet, rules, edit }: BuilderProps<Tmcrps>): VNode {
  const [link, setLink] = useState("");
  const [size, setSize] = useState("medium");
  const [missile, setMissile] = useState(false);
  const [weaponSkill, setWeaponSkill] = useState("");
  const { costs } = rules;
  const skills = skillsOf(sheet);
  const taken = ratingNames(sheet);

  /** A change may never take a character further over budget, or a skill further over its cap. */
  const allows = (patch: Patch<TmcrpsSheet>): boolean => {
    const next = merge<TmcrpsSheet>(sheet, patch);
    const overCap = (each: TmcrpsSheet): number =>
      skillsOf(each).reduce((total, { score, cap }) => total + Math.max(0, score - cap), 0);
    return (
      sheet.npc === true ||
      (spentOn(next, rules) <= Math.max(sheet.budget ?? Infinity, spentOn(sheet, rules)) &&
        overCap(next) <= overCap(sheet))
    );
  };
  const row = (
    list: "stats" | "skills",
    key: string,
    note: string | undefined,
    removal: Patch<Written> = {},
  ): VNode => {
    const score = sheet[list][key] ?? 0;
    const to = (value: number | undefined): { stats?: object; skills?: object } => ({ [list]: { [key]: value } });
    return (
      <RatingRow
        key={key}
        name={halvesOf(key)[0]}
        note={note}
        shown={signed(score)}
        canLower={score > -MAX_RATING && allows(to(score - 1))}
        canRaise={score < MAX_RATING && allows(to(score + 1))}
        onStep={(by) => edit(to(score + by))}
        onRemove={
          key in (written[list] ?? {}) ? () => edit({ ...(to(undefined) as Patch<Written>), ...removal }) : undefined
        }
      />
    );
  };
  const setGifts = (gifts: string[]): void => edit({ gifts: gifts.length > 0 ? gifts : undefined });
  const newWeapon = (): WrittenWeapon => {
    const sized = size in WEAPON_DAMAGE ? (size as WeaponSize) : { damage: parseInt(size) };
    return weaponSkill || missile
      ? { ...detailsOf(sized), skill: weaponSkill || undefined, missile: missile || undefined }
      : sized;
  };
  const traded = levelsTraded(Object.values(sheet.stats));
  const skillOptions = plainOptions(skills.map(({ name }) => name));

  const steps = {
    Statistics: () => (
      <>
        <RatingRow
          name="Budget"
          note="points, as the GM says"
          shown={String(sheet.budget ?? "none")}
          canLower={(sheet.budget ?? 0) > 0}
          canRaise
          onStep={(by) => edit({ budget: (sheet.budget ?? spentOn(sheet, rules)) + by })}
        />
        <small>
          0 is average, and so is anything that you leave out. A level costs {costs.stat}, and every two levels below 0
          pay for one{traded > 0 && ` (${traded} so far)`}. {sheet.damageCapacity} soaks up damage.
        </small>
        {Object.keys(sheet.stats).map((name) => row("stats", name, undefined))}
        <AddRow noun="statistic" placeholder="Wits" taken={taken} onAdd={(name) => edit({ stats: { [name]: 0 } })} />
      </>
    ),
    Skills: () => (
      <>
        <small>A level costs {costs.skill}. A skill that is linked to a statistic can be at most one above it.</small>
        {skills.map(({ key, stat, cap, knownFor }) =>
          row("skills", key, stat && `${stat}, cap ${signed(cap)}`, knownFor ? { knownFor: undefined } : {}),
        )}
        <AddRow
          noun="skill"
          placeholder="Rapier"
          taken={taken}
          onAdd={(name) =>
            edit({
              skills: {
                [[name.replaceAll("*", ""), link].filter(Boolean).join(" / ")]: Math.min(
                  0,
                  (sheet.stats[link] ?? 0) + 1,
                ),
              },
            })
          }
        >
          <Select
            bare
            label="Linked statistic"
            value={link}
            options={[["", "No statistic"], ...plainOptions(Object.keys(sheet.stats))]}
            onChange={setLink}
          />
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
          options={[["", "Nothing yet"], ...skillOptions]}
          onChange={(name) => edit({ knownFor: name || undefined })}
        />
        {NIFTY_FACES.map((face) => (
          <TextField
            label={`Nifty on double ${face}`}
            value={sheet.nifties[face]}
            onChange={(text) => edit({ nifties: { [face]: text } })}
          />
        ))}
      </>
    ),
    "Gifts and weapons": () => (
      <>
        <small>A gift costs {count(costs.gift, "point")}. Weapons are free, if the GM agrees.</small>
        {sheet.gifts.map((gift) => (
          <ItemRow
            key={gift}
            name={gift}
            note="gift"
            onRemove={() => setGifts(sheet.gifts.filter((other) => other !== gift))}
          />
        ))}
        <AddRow
          noun="gift"
          placeholder="Speaks fluent pigeon"
          taken={sheet.gifts}
          disabled={!allows({ gifts: [...sheet.gifts, ""] })}
          onAdd={(gift) => setGifts([...sheet.gifts, gift])}
        />
        {Object.entries(sheet.weapons).map(([name, weapon]) => (
          <ItemRow
            key={name}
            name={name}
            note={`${weaponText(weapon)}, uses ${weapon.skill}`}
            onRemove={name in (written.weapons ?? {}) ? () => edit({ weapons: { [name]: undefined } }) : undefined}
          />
        ))}
        <AddRow
          noun="weapon"
          placeholder="Rapier"
          taken={Object.keys(sheet.weapons)}
          onAdd={(name) => edit({ weapons: { [name]: newWeapon() } })}
        >
          <Select
            bare
            label="Size"
            value={size}
            options={plainOptions([...Object.keys(WEAPON_DAMAGE), ...range(4, 8).map((damage) => `${damage} damage`)])}
            onChange={setSize}
          />
          <Check label="Missile" checked={missile} onChange={setMissile} />
          <Select
            bare
            label="Weapon skill"
            value={weaponSkill}
            options={[["", "Skill of its name"], ...skillOptions]}
            onChange={setWeaponSkill}
          />
        </AddRow>
        {Object.keys(rules.weapons).length > 0 && (
          <Catalogue
            label="Search house weapons"
            entries={Object.fromEntries(
              Object.entries(rules.weapons).map(([name, weapon]) => [name, weaponText(detailsOf(weapon))]),
            )}
            chosen={Object.keys(sheet.weapons)}
            onChoose={(name) =>
              edit({
                weapons: { [name]: name in sheet.weapons ? undefined : weaponSkill ? { skill: weaponSkill } : null },
              })
            }
          />
        )}
      </>
    ),
    Details: () => <Details sheet={sheet} edit={edit} />,
  };
  return <Steps steps={steps} />;
}
