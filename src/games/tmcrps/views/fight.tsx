import type { ComponentChildren, VNode } from "preact";
import { count } from "../../../markdown/line";
import type { Fight, Fighter } from "../../../play/fights/fight";
import { AttackButton, CannotAct, turnChoices } from "../../../ui/fights/attack";
import { numberedOptions, Select } from "../../../ui/controls/fields";
import { type Panel, usePanel } from "../../../ui/view/view-context";
import * as rules from "../fights/fight";
import { chanceOf } from "../rolls/rolls";
import { COVERS, MOVEMENTS, RANGES } from "../rules/tables";
import { ratingNames, weaponText } from "../sheets/sheet";
import type { Shot, Tmcrps } from "../types";

function weaponChoices(
  panel: Panel,
  current: Fighter<Tmcrps>,
): [rules.Attack, (change: Partial<rules.Attack>) => void] {
  const usual = rules.usualWeapon(current);
  const [attack, choose] = turnChoices<rules.Attack>(panel, current, { ...rules.USUAL_SHOT, weapon: usual });
  return [rules.weaponsOf(current.sheet).has(attack.weapon) ? attack : { ...attack, weapon: usual }, choose];
}

/** What is picked lasts until the attack is made or the round ends. */
const defenceOf = ({ name }: Fighter<Tmcrps>, { state }: Fight<Tmcrps>): string =>
  `defence of ${name} in round ${state?.round}`;

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Tmcrps>): string {
  const weapon = rules.usualWeapon(fighter);
  return `${weapon}, with ${rules.defenceLabel(fighter.sheet, rules.weaponsOf(fighter.sheet).get(weapon)?.skill ?? "")}`;
}

export const chosenAttack = (
  panel: Panel,
  attacker: Fighter<Tmcrps>,
  target: Fighter<Tmcrps>,
  fight: Fight<Tmcrps>,
): { choices: rules.Attack & { defence: string }; spends: string[] } => ({
  choices: {
    ...panel.world.remember("attack", () => weaponChoices(panel, attacker)[0]),
    defence: panel.get(defenceOf(target, fight), rules.usualDefence(target)),
  },
  spends: [defenceOf(target, fight)],
});

const ShotFields = ({ shot, onChange }: { shot: Shot; onChange: (change: Shot) => void }): VNode[] =>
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
  const [attack, choose] = weaponChoices(usePanel(), current);
  if (current.health.down) return <CannotAct fighter={current} />;
  const weapons = rules.weaponsOf(current.sheet);
  const options = [...weapons].map(([name, weapon]): [string, string] => [
    name,
    `${name}: ${rules.defenceLabel(current.sheet, weapon.skill).replace(`${name} `, "")}, ${weaponText(weapon)}`,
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
  const panel = usePanel();
  const { current } = fight;
  if (!current || !open || fighter.health.down === "dead") return null;
  const { choices: attack, spends } = chosenAttack(panel, current, fighter, fight);
  const { defence } = attack;
  const dodges = !rules.weaponsOf(current.sheet).get(attack.weapon)?.missile && !fighter.health.down;
  const defences = [...new Set([defence, ...ratingNames(fighter.sheet), rules.BRAWLING, rules.NO_DODGE])];
  return (
    <>
      {dodges && (
        <Select
          bare
          label={`Defence of ${fighter.name}`}
          value={defence}
          options={defences.map((name) => [name, rules.defenceLabel(fighter.sheet, name)])}
          onChange={(value) => panel.set(defenceOf(fighter, fight), value)}
        />
      )}
      <AttackButton
        fight={fight}
        target={fighter}
        chance={chanceOf(rules.attackContest(fight, current, fighter, attack))}
        expected
        disabled={current.marks.attacked === true || current.health.down !== undefined}
        onClick={() => panel.act((step) => rules.attack(step, fight, fighter, attack), ...spends)}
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
