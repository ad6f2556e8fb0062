/** The forecast's fights: every action is an attack on a random opponent, with the usual weapon and skill. */
import type { Fight, Fighter } from "../../../play/fights/contract";
import type { Simulation } from "../../../play/fights/simulation";
import { chanceOf, planCheck } from "../rolls/rolls";
import { adjustCheckNumber, dicePool, passesCheck } from "../rules/check";
import {
  actionsAllowed,
  attackCheckNumber,
  oddityAfterHit,
  ouchAfter,
  stunCheckNumber,
  stunThreat,
} from "../rules/combat";
import type { Rorps } from "../types";
import { attackCheck } from "./attacks";
import { initiativeOf } from "./initiative";
import { usualAttack, weaponsOf } from "./weapons";

export const hitChance = (fight: Fight<Rorps>, attacker: Fighter<Rorps>, target: Fighter<Rorps>): number =>
  chanceOf(planCheck(attacker.sheet, attackCheck(fight, { attacker, target }))) ?? 0;

export function simulation({ fighters, rules }: Fight<Rorps>, damage: number): Simulation {
  const all = fighters.map((fighter, index) => {
    const { sheet } = fighter;
    const attack = usualAttack(fighter);
    const { bonus } = planCheck(sheet, { ...attack, trait: "buffness" });
    const weapon = weaponsOf(sheet).get(attack.weapon);
    return {
      index,
      sheet,
      inParty: fighter.team === "party",
      bonus,
      weapon,
      buffness: sheet.traits.buffness,
      initiative: initiativeOf(fighter),
      actions: actionsAllowed(sheet.traits, rules.extraActions),
      acts: false,
      ouch: 0,
      oddity: 0,
      hurt: 0,
      before: 0,
    };
  });
  const ties = [...new Set(all.map((each) => each.initiative))].map((initiative) =>
    all.filter((each) => each.initiative === initiative),
  );
  const wounded: typeof all = [];
  return {
    begin() {
      for (const each of all) {
        each.ouch = each.sheet.ouch;
        each.oddity = each.sheet.oddity;
      }
    },
    needsClap: () => all.some(({ inParty, ouch, oddity }) => inParty && ouch === 0 && oddity > 0),
    round(die, ranks) {
      for (const tie of ties) {
        // Whoever stands as a tie begins strikes in it, even if they are killed first.
        for (const each of tie) each.acts = ranks.up[each.index] === 1;
        for (const attacker of tie)
          for (let action = 1; attacker.acts && action <= attacker.actions && attacker.oddity > 0; action++) {
            const target = all[ranks.targetFor(attacker.index, die) ?? -1];
            if (!target) break;
            const base = attackCheckNumber(rules.attackCheck, target.buffness, attacker.weapon);
            const checkNumber = adjustCheckNumber(base, false, action);
            if (!passesCheck(die, dicePool(attacker.buffness, attacker.oddity), attacker.bonus, checkNumber)) continue;
            if (target.hurt === 0) {
              target.before = target.ouch;
              wounded.push(target);
            }
            target.hurt += damage;
            target.ouch = ouchAfter(target.ouch, damage);
            attacker.oddity = oddityAfterHit(attacker.oddity, damage);
            if (target.ouch === 0) ranks.drop(target.index);
            if (attacker.oddity === 0) ranks.drop(attacker.index);
          }
        for (let each; (each = wounded.pop()); each.hurt = 0) {
          if (!rules.stun || stunThreat(each.before, each.hurt) !== "knocked out") continue;
          const checkNumber = stunCheckNumber("knocked out", each.hurt);
          if (!passesCheck(die, dicePool(each.buffness, each.oddity), 0, checkNumber)) ranks.drop(each.index);
        }
      }
    },
  };
}
