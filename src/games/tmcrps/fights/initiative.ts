import { line } from "../../../markdown/line";
import { changeState } from "../../../play/fights/fight";
import type { Transaction } from "../../../play/transactions/transaction";
import { workingText } from "../rolls/log-entries";
import { effortOf, rolled } from "../rolls/rolls";
import * as combat from "../rules/combat";
import { ratingOf } from "../sheets/sheet";
import type { TmcrpsFight } from "./fight-types";

/** Rolls for everyone when the rules call for it, and otherwise only for those who have just joined. */
export function takePlaces(transaction: Transaction, fight: TmcrpsFight, newRound: boolean): void {
  const { fighters, rules, state, block } = fight;
  const all = newRound && rules.initiative === "every round";
  const labels = fighters.map((fighter) => fighter.name);
  const fighting = new Set(labels);
  // Those who are not fighting keep their places until the round ends.
  const places = (state?.order ?? []).filter((label) => !newRound || fighting.has(label));
  const rollers = fighters.filter(
    ({ name, marks }) => all || (marks.initiative === undefined && (newRound || !places.includes(name))),
  );
  if (rollers.length === 0) return changeState(transaction, block, { order: places });
  const { faces, called } = transaction.dice.throwPairs(rollers.length);
  const workings: string[] = [];
  const totals = fighters.map((fighter, i) => {
    const index = rollers.indexOf(fighter);
    if (index < 0) return fighter.marks.initiative ?? 0;
    const effort = effortOf(fighter, rules.initiativeStat);
    const { total, working } = rolled(effort, faces.slice(index * 2));
    workings[i] = `${fighter.name} ${workingText(working)}${effort.rating.kind === "unlisted" ? " (unlisted)" : ""}`;
    return total;
  });
  const ranked = combat.initiativeOrder(
    totals,
    fighters.map(({ sheet }) => ratingOf(sheet, rules.initiativeStat).score),
    transaction.dice.die,
  );
  const rolling = new Set(rollers.map(({ name }) => name));
  const order = places.filter((label) => !rolling.has(label));
  const settled = order.filter((label) => fighting.has(label));
  // Those who have a place keep their order, and each roller goes in behind as many of them as beat the roll.
  for (const i of ranked) {
    const label = labels[i] ?? "";
    if (!rolling.has(label)) {
      settled.shift();
      continue;
    }
    const sitsOutSlower = (other: string): boolean =>
      !fighting.has(other) && (state?.combatants?.[other]?.initiative ?? Infinity) < (totals[i] ?? 0);
    const place = order.findIndex((other) => other === settled[0] || sitsOutSlower(other));
    order.splice(place < 0 ? order.length : place, 0, label);
  }
  const initiatives = labels.flatMap((label, i) =>
    rolling.has(label) ? [[label, { initiative: totals[i] }] as const] : [],
  );
  changeState(transaction, block, { order, combatants: Object.fromEntries(initiatives) });
  const sums = line`Initiative on ${rules.initiativeStat}, ${called}: ${ranked.flatMap((i) => workings[i] ?? []).join("; ")}`;
  transaction.log(sums);
  transaction.unshown.push(sums);
}
