/** The forecast's fights: one attack each a round, with the usual weapon and skill, at a random opponent. */
import type { Fight, Fighter } from "../../../play/fights/contract";
import type { Simulation } from "../../../play/fights/simulation";
import { chanceOf, planCheck } from "../rolls/rolls";
import { dicePool, passesCheck } from "../rules/check";
import { attackCheckNumber, oddityAfterHit, ouchAfter, stunCheckNumber, stunThreat } from "../rules/combat";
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
      ouch: 0,
      oddity: 0,
      hurt: 0,
    };
  });
  const ties = [...new Set(all.map((each) => each.initiative))].map((initiative) =>
    all.filter((each) => each.initiative === initiative),
  );
  const touched: typeof all = [];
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
        for (const attacker of tie) {
          const target = ranks.up[attacker.index] ? all[ranks.targetFor(attacker.index, die) ?? -1] : undefined;
          if (!target) continue;
          const checkNumber = attackCheckNumber(rules.attackCheck, target.buffness, attacker.weapon);
          if (!passesCheck(die, dicePool(attacker.buffness, attacker.oddity), attacker.bonus, checkNumber)) continue;
          if (target.hurt === 0) touched.push(target);
          target.hurt += damage;
          attacker.oddity = oddityAfterHit(attacker.oddity, damage);
          if (attacker.oddity === 0) touched.push(attacker);
        }
        // Damage lands only once everyone in the tie has acted.
        for (let each; (each = touched.pop()); each.hurt = 0) {
          const stunned = rules.stun && stunThreat(each.ouch, each.hurt) === "knocked out";
          const out =
            stunned &&
            !passesCheck(die, dicePool(each.buffness, each.oddity), 0, stunCheckNumber("knocked out", each.hurt));
          each.ouch = ouchAfter(each.ouch, each.hurt);
          if (out || each.ouch === 0 || each.oddity === 0) ranks.drop(each.index);
        }
      }
    },
  };
}
