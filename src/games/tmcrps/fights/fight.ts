import { Refusal } from "../../../index/refusal";
import { line, numeral, term } from "../../../markdown/line";
import type { Fight, Fighter } from "../../../play/fights/contract";
import { changeState } from "../../../play/fights/fight";
import { running, stillUp } from "../../../play/fights/turns";
import type { Transaction } from "../../../play/transactions/transaction";
import { findName, quote, sameName } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { type Contest, type Effort, effortOf, ratingLabel, rolled, settle } from "../rolls/rolls";
import * as combat from "../rules/combat";
import { RANGES } from "../rules/tables";
import { ratingNames, ratingOf, skillsOf } from "../sheets/sheet";
import { strike, wound } from "../sheets/vitals";
import type { Tmcrps, TmcrpsCharacter, TmcrpsSheet, Weapon } from "../types";

type TmcrpsFight = Fight<Tmcrps>;
type TmcrpsFighter = Fighter<Tmcrps>;

export const BARE_HANDS = "Bare hands";
export const BRAWLING = "Brawling";
export const NO_DODGE = "not dodging";
export const USUAL_SHOT = { range: RANGES.short, movement: 0, cover: 0 };
const UNARMED = /brawl|unarmed|fist|punch|boxing|martial|wrestl|grappl|kick|karate|kung|judo|fight|melee/i;
const EVASIVE = /dodg|parry|evad|evasion|shield/i;

const best = (sheet: TmcrpsSheet, skills: string[]): string | undefined =>
  [...skills].sort((a, b) => ratingOf(sheet, b).score - ratingOf(sheet, a).score)[0];

const skillsLike = (sheet: TmcrpsSheet, pattern: RegExp): string[] =>
  skillsOf(sheet).flatMap(({ name }) => (pattern.test(name) ? name : []));

/** Those with a known damage, and bare hands, which count as a small weapon. */
export function weaponsOf(sheet: TmcrpsSheet): Map<string, Required<Weapon>> {
  const carried = Object.entries(sheet.weapons).filter(
    (entry): entry is [string, Required<Weapon>] => entry[1].damage !== undefined,
  );
  const skill = best(sheet, skillsLike(sheet, UNARMED)) ?? BRAWLING;
  return new Map([...carried, [BARE_HANDS, { damage: 0, skill, missile: false }]]);
}

/** What was used last, or else what promises the most damage. */
export function usualWeapon({ sheet, marks }: TmcrpsFighter): string {
  const promise = ([, weapon]: [string, Required<Weapon>]): number =>
    weapon.damage + ratingOf(sheet, weapon.skill).score;
  const names = [...weaponsOf(sheet)].sort((a, b) => promise(b) - promise(a)).map(([name]) => name);
  return findName(names, marks.weapon ?? "") ?? names[0] ?? BARE_HANDS;
}

export function usualDefence({ sheet, marks }: TmcrpsFighter): string {
  const melee = [...weaponsOf(sheet).values()].flatMap((weapon) => (weapon.missile ? [] : weapon.skill));
  const chosen = findName([...ratingNames(sheet), BRAWLING], marks.defence ?? "");
  return chosen ?? best(sheet, [...melee, ...skillsLike(sheet, EVASIVE)]) ?? NO_DODGE;
}

/** Rolls for everyone when the rules call for it, and otherwise only for those who have just joined. */
export function takePlaces(transaction: Transaction, fight: TmcrpsFight, newRound: boolean): void {
  const { fighters, rules, state, block } = fight;
  const all = newRound && rules.initiative === "every round";
  const labels = fighters.map((fighter) => fighter.name);
  // Those who are not fighting keep their places until the round ends.
  const places = (state?.order ?? []).filter((label) => !newRound || labels.includes(label));
  const rollers = fighters.filter(
    ({ name, marks }) => all || (marks.initiative === undefined && (newRound || !places.includes(name))),
  );
  if (rollers.length === 0) return changeState(transaction, block, { order: places });
  const { faces, called } = transaction.dice.throwPairs(rollers.length);
  const efforts = fighters.map((fighter) => effortOf(fighter, rules.initiativeStat));
  const workings: string[] = [];
  const totals = fighters.map((fighter, i) => {
    const index = rollers.indexOf(fighter);
    if (index < 0) return fighter.marks.initiative ?? 0;
    const { total, working } = rolled(efforts[i] as Effort, faces.slice(index * 2), "");
    workings[i] = `${fighter.name}${working}${efforts[i]?.rating.kind === "unlisted" ? " (unlisted)" : ""}`;
    return total;
  });
  const ranked = combat.initiativeOrder(
    totals,
    efforts.map((effort) => effort.rating.score),
    transaction.dice.die,
  );
  const rolling = new Set(rollers.map(({ name }) => name));
  const order = places.filter((label) => !rolling.has(label));
  const settled = order.filter((label) => labels.includes(label));
  // Those who have a place keep their order, and each roller goes in behind as many of them as beat the roll.
  for (const i of ranked) {
    const label = labels[i] ?? "";
    if (!rolling.has(label)) {
      settled.shift();
      continue;
    }
    const sitsOutSlower = (other: string): boolean =>
      !labels.includes(other) && (state?.combatants?.[other]?.initiative ?? Infinity) < (totals[i] ?? 0);
    const place = order.findIndex((other) => other === settled[0] || sitsOutSlower(other));
    order.splice(place < 0 ? order.length : place, 0, label);
  }
  const initiatives = labels.flatMap((label, i) =>
    rolling.has(label) ? [[label, { initiative: totals[i] }] as const] : [],
  );
  changeState(transaction, block, { order, combatants: Object.fromEntries(initiatives) });
  transaction.log(
    line`Initiative on ${rules.initiativeStat}, ${called}: ${ranked.flatMap((i) => workings[i] ?? []).join("; ")}`,
  );
}

function hinderedEffort(fighter: TmcrpsFighter, skill: string): Effort {
  const { dodges = 0 } = fighter.marks;
  return { ...effortOf(fighter, skill), modifiers: dodges > 0 ? [[combat.afterDodges(0, dodges), "for dodging"]] : [] };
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
    actor: hinderedEffort(attacker, weapon.skill),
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
        return strike(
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
  stale: TmcrpsFight,
  staleTarget: TmcrpsFighter,
  choices?: Attack,
): void {
  const fight = running(transaction, stale);
  const current = stillUp(fight, stale);
  if (current.health.down) throw new Refusal(`${current.name} is down, and cannot act.`);
  if (current.marks.attacked) throw new Refusal(`${current.name} has already attacked this round.`);
  const target = staleTarget.again(transaction);
  const chosen = choices ?? { ...USUAL_SHOT, weapon: usualWeapon(current) };
  const contest = attackContest(fight, current, target, chosen);
  current.mark(transaction, { weapon: chosen.weapon, target: target.name, attacked: true });
  if (contest.against) target.mark(transaction, { dodges: (target.marks.dodges ?? 0) + 1 });
  // Standing still is a choice for one attack.
  if (contest.against && chosen.defence && chosen.defence !== usualDefence(target))
    target.mark(transaction, { defence: chosen.defence });
  settle(transaction, contest);
}

export function hurt(transaction: Transaction, target: TmcrpsCharacter, damage: number, fight?: TmcrpsFight): void {
  const { rules } = fight ?? target.again(transaction);
  wound(
    transaction,
    target,
    combat.divideDamage(damage, rules.damageDivisor),
    rules,
    rules.damageDivisor > 1 ? `${damage} ÷ ${rules.damageDivisor}` : "",
  );
}

export const defenceLabel = (sheet: TmcrpsSheet, defence: string): string => {
  const rating = ratingOf(sheet, defence);
  return sameName(defence, NO_DODGE)
    ? "Not dodging"
    : `${ratingLabel(rating)} ${rating.score < 0 ? numeral(rating.score) : `+${rating.score}`}`;
};
