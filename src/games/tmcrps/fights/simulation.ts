/** The forecast's fights: everyone uses their usual weapon and defence, at a random opponent. */
import type { Fight, Fighter } from "../../../play/fights/contract";
import type { Simulation } from "../../../play/fights/simulation";
import { sameName } from "../../../text/names";
import { chanceOf } from "../rolls/rolls";
import { afterDodges, hitDamage, hits, initiativeOrder, isOut, levelAfter, NOT_DODGING } from "../rules/combat";
import { drawTotal } from "../rules/roll";
import { levelOf, ratingOf } from "../sheets/sheet";
import type { Tmcrps } from "../types";
import { attackContest } from "./attacks";
import { NO_DODGE, usualDefence, usualWeapon, weaponsOf } from "./weapons";

export const hitChance = (
  fight: Fight<Tmcrps>,
  attacker: Fighter<Tmcrps>,
  target: Fighter<Tmcrps>,
  range: number,
): number => chanceOf(attackContest(fight, attacker, target, { weapon: usualWeapon(attacker), range })) ?? 0;

export function simulation({ fighters, rules }: Fight<Tmcrps>, range: number): Simulation {
  const all = fighters.map((fighter, index) => {
    const { sheet } = fighter;
    const { damage = 0, missile = false, skill = "" } = weaponsOf(sheet).get(usualWeapon(fighter)) ?? {};
    const defence = usualDefence(fighter);
    const score = (name: string): number => ratingOf(sheet, name).score;
    const dodging = !sameName(defence, NO_DODGE);
    return {
      index,
      damage,
      missile,
      dodging,
      attack: score(skill),
      defence: score(defence),
      start: levelOf(sheet),
      level: 0,
      dodges: 0,
    };
  });
  const stats = fighters.map(({ sheet }) => ratingOf(sheet, rules.initiativeStat).score);
  let order: number[] | undefined;
  return {
    begin() {
      order = undefined;
      for (const each of all) each.level = each.start;
    },
    round(die, ranks) {
      if (!order || rules.initiative === "every round")
        order = initiativeOrder(
          stats.map((stat) => drawTotal(die, stat)),
          stats,
          die,
        );
      for (const each of all) each.dodges = 0;
      for (const index of order) {
        const attacker = all[index];
        const target = ranks.up[index] ? all[ranks.targetFor(index, die) ?? -1] : undefined;
        if (!attacker || !target) continue;
        const opposed = !attacker.missile && target.dodging;
        const total = drawTotal(die, afterDodges(attacker.attack, attacker.dodges));
        const toBeat = opposed
          ? drawTotal(die, afterDodges(target.defence, target.dodges++))
          : attacker.missile
            ? range
            : NOT_DODGING;
        if (!hits(total - toBeat, opposed)) continue;
        target.level = levelAfter(target.level, hitDamage(attacker.damage, total - toBeat, rules.damageDivisor));
        if (isOut(target.level)) ranks.drop(target.index);
      }
    },
  };
}
