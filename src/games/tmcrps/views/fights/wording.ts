/** What the tracker and the forecast say about a combatant. */
import { count } from "../../../../markdown/line";
import type { Fighter } from "../../../../play/fights/contract";
import { defenceLabel, usualWeapon, weaponsOf } from "../../fights/weapons";
import type { Tmcrps } from "../../types";

/** What the tracker and the forecast pick for a combatant, in words. */
export function tactic(fighter: Fighter<Tmcrps>): string {
  const weapon = usualWeapon(fighter);
  return `${weapon}, with ${defenceLabel(fighter.sheet, weaponsOf(fighter.sheet).get(weapon)?.skill ?? "")}`;
}

export const standing = ({
  marks: { initiative, dodges },
}: Fighter<Tmcrps>): { initiative?: number; note?: string } => ({
  initiative,
  note: dodges ? `−${dodges} after ${count(dodges, "dodge")}` : undefined,
});
