import type { VNode } from "preact";
import { BonusField, numberedOptions, Select } from "../../../../ui/controls/fields";
import { CannotAct, TurnHead } from "../../../../ui/fights/attack";
import type { TurnProps } from "../../../../ui/fights/fight-views";
import { useView } from "../../../../ui/view/view-context";
import { weaponsOf } from "../../fights/weapons";
import type { Attack } from "../../rolls/choices";
import { COVERS, MOVEMENTS, RANGES } from "../../rules/tables";
import { weaponOptions } from "./wording";
import { Button } from "../../../../ui/controls/buttons";
import { bonusOf, openRow } from "../../../../ui/fights/tracker-memory";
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

export function Turn(props: TurnProps<Tmcrps>): VNode {
  const view = useView();
  const { attacker } = props;
  const { sheet, marks } = attacker;
  const [chosen, choose] = weaponChoices(view, attacker);
  if (attacker.health.down) return <CannotAct fighter={attacker} />;
  return (
    <>
      <TurnHead {...props} note={marks.attacked && "This round's attack is made."}>
        <Button label="Other action" class="oc-quiet" onClick={() => openRow(view, attacker, true)} />
      </TurnHead>
      <div class="oc-row">
        <Select
          label="Weapon"
          value={chosen.weapon}
          options={weaponOptions(sheet)}
          onChange={(weapon) => choose({ weapon })}
        />
        {weaponsOf(sheet).get(chosen.weapon)?.missile && <ShotFields shot={chosen} onChange={choose} />}
        <BonusField slot={bonusOf(attacker)} />
      </div>
    </>
  );
}
