/** Changes to Damage Capacity and Beans. */
import { count } from "../../../markdown/line";
import { Refusal } from "../../../index/refusal";
import type { Action, Step } from "../../../play/transactions/transaction";
import { beansEntry, type LevelsEntry, levelsEntry } from "../rolls/log-entries";
import { levelAfter } from "../rules/combat";
import { health, levelOf } from "./sheet";
import type { Hero, Rules } from "../types";

function setLevelsLost(step: Step, hero: Hero, levelsLost: number, change: LevelsEntry["change"], rules: Rules): void {
  const { sheet } = hero;
  const after = { ...sheet, levelsLost };
  const [was, is] = [health(sheet, rules).down, health(after, rules).down];
  const turn = was === is ? undefined : (is ?? "comes round");
  if (levelsLost !== sheet.levelsLost) hero.save(step, { levelsLost });
  step.log(
    levelsEntry({
      who: hero.name,
      capacity: sheet.damageCapacity,
      before: levelOf(sheet),
      after: levelOf(after),
      change,
      turn,
    }),
  );
}

/** `damage` is final: any divisor has been applied, as `working` may explain. Returns the levels lost. */
export function wound(step: Step, stale: Hero, damage: number, rules: Rules, working = ""): number {
  const hero = stale.again(step);
  const level = levelOf(hero.sheet);
  const lost = hero.sheet.levelsLost + level - levelAfter(level, damage);
  setLevelsLost(step, hero, lost, { damage, working }, rules);
  return lost - hero.sheet.levelsLost;
}

/** A wound from an attack. Returns how to take it back, should a Bean change the roll. */
export function strike(step: Step, target: Hero, damage: number, rules: Rules, working: string): Action {
  const levels = wound(step, target, damage, rules, working);
  return (later) => {
    const hero = target.again(later);
    if (damage > 0)
      setLevelsLost(later, hero, Math.max(0, hero.sheet.levelsLost - levels), { takenBack: damage }, rules);
  };
}

export function heal(step: Step, stale: Hero, levels: number): void {
  const hero = stale.again(step);
  const healed = Math.min(levels, hero.sheet.levelsLost);
  if (healed > 0) setLevelsLost(step, hero, hero.sheet.levelsLost - healed, {}, hero.rules);
}

/** `changing` holds the totals of a roll that the Beans are spent on. */
export function setBeans(
  step: Step,
  stale: Hero,
  adjust: (beans: number) => number,
  cause = "",
  changing?: number[],
): void {
  const hero = stale.again(step);
  const { beans } = hero.sheet;
  const after = adjust(beans);
  if (after < 0) throw new Refusal(`${hero.name} has only ${count(beans, "Coffee Bean")}.`);
  if (after !== beans) hero.save(step, { beans: after });
  if (after !== beans || cause) step.log(beansEntry({ who: hero.name, before: beans, after, cause, changing }));
}
