import type { ComponentChildren, VNode } from "preact";
import { signed } from "../../../markdown/line";
import type { Fight, Fighter } from "../../../play/fights/fight";
import { AttackButton, CannotAct, turnChoices } from "../../../ui/fights/attack";
import { Button, oddsText, Toggle, withOdds } from "../../../ui/controls/buttons";
import { plainOptions, Select } from "../../../ui/controls/fields";
import { type Panel, usePanel } from "../../../ui/view/view-context";
import * as rules from "../fights/fight";
import { chanceOf, planCheck } from "../rolls/rolls";
import { spendAddsDie } from "../rules/check";
import { realName } from "../sheets/sheet";
import type { Rorps } from "../types";
import { clap } from "../sheets/vitals";
import { choicesIn, DamageRatings, ExtraToggles, PoopyToggles } from "./sheet";
import type { Action } from "../../../play/transactions/transaction";
import { DAMAGE_RATINGS } from "../rules/tables";

const togglesOf = ({ name }: Fighter<Rorps>): string => `turn of ${name}`;

/** What has been picked, as far as the sheet still has it. */
function attackChoices(
  panel: Panel,
  attacker: Fighter<Rorps>,
): [rules.Attack, (change: Partial<rules.Attack>) => void] {
  const { sheet } = attacker;
  const usual = rules.usualAttack(attacker);
  const [{ weapon, skill }, choose] = turnChoices(panel, attacker, usual);
  const attack = {
    weapon: rules.weaponsOf(sheet).has(weapon) ? weapon : usual.weapon,
    skill: skill?.every((name) => name in sheet.skills) ? skill : usual.skill,
  };
  return [attack, choose];
}

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Rorps>): string {
  const { weapon, skill: [skill] = [] } = rules.usualAttack(fighter);
  return `${weapon}, with ${skill ? `${realName(skill)} ${signed(fighter.sheet.skills[skill] ?? 0)}` : "no skill"}`;
}

export function chosenAttack(panel: Panel, attacker: Fighter<Rorps>): { choices: rules.Attack; spends: string[] } {
  return panel.world.remember("attack", () => ({
    choices: {
      ...choicesIn(panel, togglesOf(attacker)),
      ...attackChoices(panel, attacker)[0],
    },
    spends: [togglesOf(attacker)],
  }));
}

export function question(fight: Fight<Rorps>): { text: string; answers: [string, Action][] } | undefined {
  const target = rules.struck(fight);
  return (
    target && {
      text: `How bad was the hit on ${target.name}?`,
      answers: DAMAGE_RATINGS.map((name, i) => [`${i + 1} ${name}`, (step) => rules.rateHit(step, fight, i + 1)]),
    }
  );
}

export function Turn({ fight, current }: { fight: Fight<Rorps>; current: Fighter<Rorps> }): VNode {
  const panel = usePanel();
  const { sheet, marks, name } = current;
  const target = rules.struck(fight);
  if (target)
    return (
      <>
        <span>
          <b>{name}</b> hit <b>{target.name}</b>. How bad was it?
        </span>
        <DamageRatings next={0} onRate={(damage) => panel.act((step) => rules.rateHit(step, fight, damage))} />
      </>
    );
  if (!rules.canAct(current, fight)) return <CannotAct fighter={current} />;
  const [attack, choose] = attackChoices(panel, current);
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
          options={plainOptions([...rules.weaponsOf(sheet).keys()])}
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
        <PoopyToggles sheet={sheet} group={togglesOf(current)} />{" "}
        <ExtraToggles
          group={togglesOf(current)}
          canSpend={!marks.spentOddity && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
        />
        <Button
          label="Other action"
          class="oc-quiet"
          disabled={left <= 0}
          title="Counts a task that is not an attack"
          onClick={() => panel.act((step) => rules.otherAction(step, fight))}
        />
      </div>
    </>
  );
}

function StunRoll({ fight, stun }: { fight: Fight<Rorps>; stun: rules.StunDue }): VNode {
  const panel = usePanel();
  const { name, sheet } = stun.fighter;
  const group = `stun of ${name}`;
  const choices = choicesIn(panel, group);
  const chance = chanceOf(planCheck(sheet, rules.stunCheck(stun, choices)));
  const staying = rules.resisting(stun.threat);
  return (
    <>
      {Object.entries(sheet.skills).map(([skill, rating]) => (
        <Toggle group={group} name={realName(skill)} worth={signed(rating)} />
      ))}
      <PoopyToggles sheet={sheet} group={group} />
      <ExtraToggles
        group={group}
        canSpend={!rules.hasSpentOddity(stun.fighter, fight) && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
      />
      <Button
        label={withOdds(`Roll for ${name} to stay ${staying}`, chance)}
        class="oc-roll oc-primary"
        next={1}
        onClick={() => panel.act((step) => rules.rollStuns(step, fight, name, choices), group)}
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
  const panel = usePanel();
  const { current } = fight;
  const { name, health, sheet } = fighter;
  if (!current) return null;
  if (health.down === "dead" && !rules.actsAnyway(fighter, fight))
    return (
      <Button label={`Clap for ${name}`} class="oc-quiet" onClick={() => panel.act((step) => clap(step, fighter))}>
        Clap
      </Button>
    );
  const stun = fighter.marks.hurt && !rules.tieGoesOn(fight) ? rules.stunDue(fighter, fight) : undefined;
  const { choices: attack, spends } = chosenAttack(panel, current);
  const plan = planCheck(current.sheet, rules.attackCheck(fight, current, fighter, attack));
  return (
    <>
      {stun && <StunRoll fight={fight} stun={stun} />}
      {open && sheet.ouch > 0 && sheet.oddity > 0 && (
        <AttackButton
          fight={fight}
          target={fighter}
          chance={plan.barred ? null : chanceOf(plan)}
          expected={!current.marks.actions}
          disabled={plan.barred !== undefined || rules.struck(fight) !== undefined || !rules.canAct(current, fight)}
          onClick={() => panel.act((step) => rules.attack(step, fight, fighter, attack), ...spends)}
        />
      )}
    </>
  );
}

export const standing = (fighter: Fighter<Rorps>, fight: Fight<Rorps>): { initiative: number; note?: string } => ({
  initiative: rules.initiativeOf(fighter),
  note:
    rules.actsAnyway(fighter, fight) && rules.lastBlows(fight).includes(fighter) ? "still acts, on a tie" : undefined,
});
