/** What the tracker, the forecast and the commands say about a fight. */
import { signed } from "../../../../markdown/line";
import type { Fight, Fighter } from "../../../../play/fights/contract";
import type { Action } from "../../../../play/transactions/transaction";
import { rateHit, unratedHits } from "../../fights/attacks";
import { actsAnyway, initiativeOf, lastBlows } from "../../fights/initiative";
import { usualAttack } from "../../fights/weapons";
import { DAMAGE_RATINGS } from "../../rules/tables";
import { realName } from "../../sheets/sheet";
import type { Rorps } from "../../types";

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Rorps>): string {
  const { weapon, skill: [skill] = [] } = usualAttack(fighter);
  return `${weapon}, with ${skill ? `${realName(skill)} ${signed(fighter.sheet.skills[skill] ?? 0)}` : "no skill"}`;
}

export function question(fight: Fight<Rorps>): { text: string; answers: [string, Action][] } | undefined {
  const target = unratedHits(fight)[0]?.target;
  return (
    target && {
      text: `How bad was the hit on ${target.name}?`,
      answers: DAMAGE_RATINGS.map((name, i) => [
        `${i + 1} ${name}`,
        (transaction) => rateHit(transaction, fight, i + 1),
      ]),
    }
  );
}

export const standing = (fighter: Fighter<Rorps>, fight: Fight<Rorps>): { initiative: number; note?: string } => ({
  initiative: initiativeOf(fighter),
  note: actsAnyway(fighter, fight) && lastBlows(fight).includes(fighter) ? "still acts, on a tie" : undefined,
});
