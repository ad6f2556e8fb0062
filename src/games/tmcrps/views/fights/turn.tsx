import type { VNode } from "preact";
import { numberedOptions, Select } from "../../../../ui/controls/fields";
import { CannotAct } from "../../../../ui/fights/attack";
import type { TurnProps } from "../../../../ui/fights/fight-views";
import { useView } from "../../../../ui/view/view-context";
import { defenceLabel, weaponsOf } from "../../fights/weapons";
import type { Attack } from "../../rolls/choices";
import { COVERS, MOVEMENTS, RANGES } from "../../rules/tables";
import { weaponText } from "../../sheets/sheet";
import type { Tmcrps } from "../../types";
import { weaponChoices } from "./attack-choices";

const ShotFields = ({ shot, onChange }: { shot: Attack; onChange: (change: Partial<Attack>) => void }): VNode[] =>
  (
    [
      ["Range", "range", RANGES],
      ["Movement", "movement", MOVEMENTS],
      ["Cover", "cover", COVERS],
    ] as const
  ).map(([label, key, words]) => (
    <Select
      label={label}
      value={String(shot[key])}
      options={numberedOptions(words)}
      onChange={(value) => onChange({ [key]: Number(value) })}
    />
  ));

export function Turn({ current }: TurnProps<Tmcrps>): VNode {
  const [chosen, choose] = weaponChoices(useView(), current);
  if (current.health.down) return <CannotAct fighter={current} />;
  const weapons = weaponsOf(current.sheet);
  const options = [...weapons].map(([name, weapon]): [string, string] => [
    name,
    `${name}: ${defenceLabel(current.sheet, weapon.skill).replace(`${name} `, "")}, ${weaponText(weapon)}`,
  ]);
  return (
    <>
      <span>
        <b>{current.name}</b> is up. {current.marks.attacked && <small>This round's attack is made.</small>}
      </span>
      <div class="oc-row">
        <Select label="Weapon" value={chosen.weapon} options={options} onChange={(weapon) => choose({ weapon })} />
        {weapons.get(chosen.weapon)?.missile && <ShotFields shot={chosen} onChange={choose} />}
      </div>
    </>
  );
}
