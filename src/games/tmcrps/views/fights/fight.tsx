import type { ComponentChildren, VNode } from "preact";
import { count } from "../../../../markdown/line";
import type { Fight, Fighter } from "../../../../play/fights/contract";
import { numberedOptions, Select } from "../../../../ui/controls/fields";
import { AttackButton, CannotAct, choicesOver } from "../../../../ui/fights/attack";
import { type Slot, slotFamily } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import type { ViewMemory } from "../../../../ui/view/view-memory";
import * as fighting from "../../fights/fight";
import type { Attack } from "../../rolls/choices";
import { chanceOf } from "../../rolls/rolls";
import { COVERS, MOVEMENTS, RANGES } from "../../rules/tables";
import { ratingNames, weaponText } from "../../sheets/sheet";
import type { Tmcrps } from "../../types";

const pickedBy = slotFamily<Partial<Attack>>({});

function weaponChoices(view: ViewMemory, current: Fighter<Tmcrps>): [Attack, (change: Partial<Attack>) => void] {
  const usual = fighting.usualWeapon(current);
  const [attack, choose] = choicesOver<Attack>(view, pickedBy(current.name), { ...fighting.USUAL_SHOT, weapon: usual });
  return [fighting.weaponsOf(current.sheet).has(attack.weapon) ? attack : { ...attack, weapon: usual }, choose];
}

/** What is picked lasts until the attack is made or the round ends. */
const defences = slotFamily<string | undefined>(undefined);
const defenceOf = ({ name }: Fighter<Tmcrps>, { state }: Fight<Tmcrps>): Slot<string | undefined> =>
  defences(name, state?.round ?? 0);

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Tmcrps>): string {
  const weapon = fighting.usualWeapon(fighter);
  return `${weapon}, with ${fighting.defenceLabel(fighter.sheet, fighting.weaponsOf(fighter.sheet).get(weapon)?.skill ?? "")}`;
}

export const chosenAttack = (
  view: ViewMemory,
  attacker: Fighter<Tmcrps>,
  target: Fighter<Tmcrps>,
  fight: Fight<Tmcrps>,
): { choices: Attack & { defence: string }; spends: Slot<unknown>[] } => ({
  choices: {
    ...view.vault.remember("attack", () => weaponChoices(view, attacker)[0]),
    defence: view.get(defenceOf(target, fight)) ?? fighting.usualDefence(target),
  },
  spends: [defenceOf(target, fight)],
});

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

export function Turn({ current }: { fight: Fight<Tmcrps>; current: Fighter<Tmcrps> }): VNode {
  const [attack, choose] = weaponChoices(useView(), current);
  if (current.health.down) return <CannotAct fighter={current} />;
  const weapons = fighting.weaponsOf(current.sheet);
  const options = [...weapons].map(([name, weapon]): [string, string] => [
    name,
    `${name}: ${fighting.defenceLabel(current.sheet, weapon.skill).replace(`${name} `, "")}, ${weaponText(weapon)}`,
  ]);
  return (
    <>
      <span>
        <b>{current.name}</b> is up. {current.marks.attacked && <small>This round's attack is made.</small>}
      </span>
      <div class="oc-row">
        <Select label="Weapon" value={attack.weapon} options={options} onChange={(weapon) => choose({ weapon })} />
        {weapons.get(attack.weapon)?.missile && <ShotFields shot={attack} onChange={choose} />}
      </div>
    </>
  );
}

export function Target({
  fight,
  fighter,
  open,
}: {
  fight: Fight<Tmcrps>;
  fighter: Fighter<Tmcrps>;
  open: boolean;
}): ComponentChildren {
  const view = useView();
  const { current } = fight;
  if (!current || !open || fighter.health.down === "dead") return null;
  const { choices: attack, spends } = chosenAttack(view, current, fighter, fight);
  const { defence } = attack;
  const dodges = !fighting.weaponsOf(current.sheet).get(attack.weapon)?.missile && !fighter.health.down;
  const offered = [...new Set([defence, ...ratingNames(fighter.sheet), fighting.BRAWLING, fighting.NO_DODGE])];
  return (
    <>
      {dodges && (
        <Select
          bare
          label={`Defence of ${fighter.name}`}
          value={defence}
          options={offered.map((name) => [name, fighting.defenceLabel(fighter.sheet, name)])}
          onChange={(value) => view.set(defenceOf(fighter, fight), value)}
        />
      )}
      <AttackButton
        fight={fight}
        target={fighter}
        chance={chanceOf(fighting.attackContest(fight, current, fighter, attack))}
        expected
        disabled={current.marks.attacked === true || current.health.down !== undefined}
        onClick={() => view.act((transaction) => fighting.attack(transaction, fight, fighter, attack), ...spends)}
      />
    </>
  );
}

export const standing = ({
  marks: { initiative, dodges },
}: Fighter<Tmcrps>): { initiative?: number; note?: string } => ({
  initiative,
  note: dodges ? `−${dodges} after ${count(dodges, "dodge")}` : undefined,
});
