import { Refusal } from "../../../index/refusal";
import { numeral, term } from "../../../markdown/line";
import type { FighterRef, Strike, TurnRef } from "../../../play/fights/contract";
import { running, stillUp } from "../../../play/fights/turns";
import type { Transaction } from "../../../play/transactions/transaction";
import { quote, sameName } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { type Contest, type Effort, effortOf, settle } from "../rolls/rolls";
import * as combat from "../rules/combat";
import * as vitals from "../sheets/vitals";
import type { Tmcrps } from "../types";
import type { TmcrpsFight, TmcrpsFighter } from "./fight-types";
import { BARE_HANDS, NO_DODGE, usualAttack, usualDefence, weaponsOf } from "./weapons";

function hinderedEffort(fighter: TmcrpsFighter, skill: string, bonus?: number): Effort {
  const { dodges = 0 } = fighter.marks;
  const effort = effortOf(fighter, skill, bonus);
  const penalty: Effort["modifiers"] = dodges > 0 ? [[combat.afterDodges(0, dodges), "for dodging"]] : [];
  return { ...effort, modifiers: [...effort.modifiers, ...penalty] };
}

export function attackContest(
  fight: TmcrpsFight,
  attacker: TmcrpsFighter,
  target: TmcrpsFighter,
  attack: Attack,
): Contest {
  const weapon = weaponsOf(attacker.sheet).get(attack.weapon);
  if (!weapon) throw new Refusal(`${attacker.name} no longer has ${quote(attack.weapon)}.`);
  const { damageDivisor } = fight.rules;
  const defence = attack.defence ?? usualDefence(target);
  const dodging = !weapon.missile && !target.health.down && !sameName(defence, NO_DODGE);
  return {
    actor: hinderedEffort(attacker, weapon.skill, attack.bonus),
    against: dodging ? hinderedEffort(target, defence) : undefined,
    difficulty: weapon.missile
      ? combat.missileDifficulty(attack.range, attack.movement, attack.cover)
      : dodging
        ? undefined
        : combat.NOT_DODGING,
    attack: {
      target,
      weapon: attack.weapon === BARE_HANDS ? "bare hands" : attack.weapon,
      land(transaction, margin) {
        const working = `${numeral(weapon.damage)} weapon${term(margin, "margin")}${damageDivisor > 1 ? `, ÷ ${damageDivisor}` : ""}`;
        return vitals.strike(
          transaction,
          target,
          combat.hitDamage(weapon.damage, margin, damageDivisor),
          fight.rules,
          working,
        );
      },
    },
  };
}

export function attack(
  transaction: Transaction,
  turn: TurnRef<Tmcrps>,
  whom: FighterRef<Tmcrps>,
  choices?: Attack,
): void {
  const fight = running(transaction, turn);
  const current = stillUp(fight, turn);
  if (current.health.down) throw new Refusal(`${current.name} is down, and cannot act.`);
  if (current.marks.attacked) throw new Refusal(`${current.name} has already attacked this round.`);
  strike(transaction, fight, { attacker: current, target: whom.again(transaction), choices });
}

export function strike(
  transaction: Transaction,
  fight: TmcrpsFight,
  { attacker, target, choices, free }: Strike<Tmcrps>,
): void {
  const chosen = choices ?? usualAttack(attacker);
  const contest = attackContest(fight, attacker, target, chosen);
  attacker.mark(transaction, { weapon: chosen.weapon, target: target.name, ...(!free && { attacked: true }) });
  if (contest.against) target.mark(transaction, { dodges: (target.marks.dodges ?? 0) + 1 });
  // Remember a new defence for next time. Not dodging is never remembered.
  if (contest.against && chosen.defence && chosen.defence !== usualDefence(target))
    target.mark(transaction, { defence: chosen.defence });
  settle(transaction, contest);
}
