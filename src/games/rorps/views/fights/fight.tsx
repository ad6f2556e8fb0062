import type { ComponentChildren, VNode } from "preact";
import { signed } from "../../../../markdown/line";
import type { Fight, Fighter } from "../../../../play/fights/contract";
import type { Action } from "../../../../play/transactions/transaction";
import { Button, oddsText, Toggle, withOdds } from "../../../../ui/controls/buttons";
import { plainOptions, Select } from "../../../../ui/controls/fields";
import { AttackButton, CannotAct, choicesOver } from "../../../../ui/fights/attack";
import { type Slot, slotFamily } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import type { ViewMemory } from "../../../../ui/view/view-memory";
import * as fighting from "../../fights/fight";
import type { Attack } from "../../rolls/choices";
import { chanceOf, planCheck } from "../../rolls/rolls";
import { spendAddsDie } from "../../rules/check";
import { DAMAGE_RATINGS } from "../../rules/tables";
import { realName } from "../../sheets/sheet";
import { clap } from "../../sheets/vitals";
import type { Rorps } from "../../types";
import { choicesIn, DamageRatings, ExtraToggles, PoopyToggles } from "../sheet";

const pickedBy = slotFamily<Partial<Attack>>({});
const turnToggles = slotFamily<readonly string[]>([]);
const stunToggles = slotFamily<readonly string[]>([]);

/** What has been picked, as far as the sheet still has it. */
function attackChoices(view: ViewMemory, attacker: Fighter<Rorps>): [Attack, (change: Partial<Attack>) => void] {
  const { sheet } = attacker;
  const usual = fighting.usualAttack(attacker);
  const [{ weapon, skill }, choose] = choicesOver(view, pickedBy(attacker.name), usual);
  const attack = {
    weapon: fighting.weaponsOf(sheet).has(weapon) ? weapon : usual.weapon,
    skill: skill?.every((name) => name in sheet.skills) ? skill : usual.skill,
  };
  return [attack, choose];
}

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Rorps>): string {
  const { weapon, skill: [skill] = [] } = fighting.usualAttack(fighter);
  return `${weapon}, with ${skill ? `${realName(skill)} ${signed(fighter.sheet.skills[skill] ?? 0)}` : "no skill"}`;
}

export function chosenAttack(view: ViewMemory, attacker: Fighter<Rorps>): { choices: Attack; spends: Slot<unknown>[] } {
  return view.vault.remember("attack", () => ({
    choices: {
      ...choicesIn(view, turnToggles(attacker.name)),
      ...attackChoices(view, attacker)[0],
    },
    spends: [turnToggles(attacker.name)],
  }));
}

export function question(fight: Fight<Rorps>): { text: string; answers: [string, Action][] } | undefined {
  const target = fighting.struck(fight);
  return (
    target && {
      text: `How bad was the hit on ${target.name}?`,
      answers: DAMAGE_RATINGS.map((name, i) => [
        `${i + 1} ${name}`,
        (transaction) => fighting.rateHit(transaction, fight, i + 1),
      ]),
    }
  );
}

export function Turn({ fight, current }: { fight: Fight<Rorps>; current: Fighter<Rorps> }): VNode {
  const view = useView();
  const { sheet, marks, name } = current;
  const target = fighting.struck(fight);
  if (target)
    return (
      <>
        <span>
          <b>{name}</b> hit <b>{target.name}</b>. How bad was it?
        </span>
        <DamageRatings
          next={0}
          onRate={(damage) => view.act((transaction) => fighting.rateHit(transaction, fight, damage))}
        />
      </>
    );
  if (!fighting.canAct(current, fight)) return <CannotAct fighter={current} />;
  const [attack, choose] = attackChoices(view, current);
  const skills = Object.entries(sheet.skills).map(([skill, rating]): [string, string] => [
    skill,
    `${realName(skill)} ${signed(rating)}`,
  ]);
  const actions = marks.actions ?? 0;
  const left = sheet.traits.bowelControl - actions;
  return (
    <>
      <span>
        <b>{name}</b> {current.health.down ? "is dead, but still acts on the tie" : "is up"}.{" "}
        <small>
          {actions === 0
            ? ""
            : left > 0
              ? `Action ${actions + 1} of ${sheet.traits.bowelControl} would be ${actions} harder.`
              : "No actions are left."}
        </small>
      </span>
      <div class="oc-row">
        <Select
          label="Weapon"
          value={attack.weapon}
          options={plainOptions([...fighting.weaponsOf(sheet).keys()])}
          onChange={(weapon) => choose({ weapon })}
        />
        {skills.length > 0 && (
          <Select
            label="Skill"
            value={attack.skill?.[0] ?? ""}
            options={[["", "None"], ...skills]}
            onChange={(skill) => choose({ skill: skill ? [skill] : [] })}
          />
        )}
        {skills.length > 0 && !attack.skill?.[0] && !marks.skill && (
          <small>No skill is added. Pick one if it applies.</small>
        )}
      </div>
      <div class="oc-row">
        <PoopyToggles sheet={sheet} group={turnToggles(name)} />{" "}
        <ExtraToggles
          group={turnToggles(name)}
          canSpend={!marks.spentOddity && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
        />
        <Button
          label="Other action"
          class="oc-quiet"
          disabled={left <= 0}
          title="Counts a task that is not an attack"
          onClick={() => view.act((transaction) => fighting.otherAction(transaction, fight))}
        />
      </div>
    </>
  );
}

function StunRoll({ fight, stun }: { fight: Fight<Rorps>; stun: fighting.StunDue }): VNode {
  const view = useView();
  const { name, sheet } = stun.fighter;
  const group = stunToggles(name);
  const choices = choicesIn(view, group);
  const chance = chanceOf(planCheck(sheet, fighting.stunCheck(stun, choices)));
  const staying = fighting.resisting(stun.threat);
  return (
    <>
      {Object.entries(sheet.skills).map(([skill, rating]) => (
        <Toggle group={group} name={realName(skill)} worth={signed(rating)} />
      ))}
      <PoopyToggles sheet={sheet} group={group} />
      <ExtraToggles
        group={group}
        canSpend={!fighting.hasSpentOddity(stun.fighter, fight) && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
      />
      <Button
        label={withOdds(`Roll for ${name} to stay ${staying}`, chance)}
        class="oc-roll oc-primary"
        next={1}
        onClick={() => view.act((transaction) => fighting.rollStuns(transaction, fight, name, choices), group)}
      >
        Stay {staying} <span class="oc-odds">{oddsText(chance)}</span>
      </Button>
    </>
  );
}

export function Target({
  fight,
  fighter,
  open,
}: {
  fight: Fight<Rorps>;
  fighter: Fighter<Rorps>;
  open: boolean;
}): ComponentChildren {
  const view = useView();
  const { current } = fight;
  const { name, health, sheet } = fighter;
  if (!current) return null;
  if (health.down === "dead" && !fighting.actsAnyway(fighter, fight))
    return (
      <Button
        label={`Clap for ${name}`}
        class="oc-quiet"
        onClick={() => view.act((transaction) => clap(transaction, fighter))}
      >
        Clap
      </Button>
    );
  const stun = fighter.marks.hurt && !fighting.tieGoesOn(fight) ? fighting.stunDue(fighter, fight) : undefined;
  const { choices: attack, spends } = chosenAttack(view, current);
  const plan = planCheck(current.sheet, fighting.attackCheck(fight, current, fighter, attack));
  return (
    <>
      {stun && <StunRoll fight={fight} stun={stun} />}
      {open && sheet.ouch > 0 && sheet.oddity > 0 && (
        <AttackButton
          fight={fight}
          target={fighter}
          chance={plan.barred ? null : chanceOf(plan)}
          expected={!current.marks.actions}
          disabled={
            plan.barred !== undefined || fighting.struck(fight) !== undefined || !fighting.canAct(current, fight)
          }
          onClick={() => view.act((transaction) => fighting.attack(transaction, fight, fighter, attack), ...spends)}
        />
      )}
    </>
  );
}

export const standing = (fighter: Fighter<Rorps>, fight: Fight<Rorps>): { initiative: number; note?: string } => ({
  initiative: fighting.initiativeOf(fighter),
  note:
    fighting.actsAnyway(fighter, fight) && fighting.lastBlows(fight).includes(fighter)
      ? "still acts, on a tie"
      : undefined,
});
