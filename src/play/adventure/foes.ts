import type { Fight, Row, Unrolled } from "../fights/contract";

function listed(rows: Row[], unrolled: Unrolled[]): string {
  const counts = new Map<string, number>();
  for (const { team, sheetName } of rows) if (team === "foes") counts.set(sheetName, (counts.get(sheetName) ?? 0) + 1);
  return [
    ...[...counts].map(([name, number]) => (number > 1 ? `${name} × ${number}` : name)),
    ...unrolled.flatMap(({ team, name, dice }) => (team === "foes" ? `${name} × ${dice.text}` : [])),
  ].join(", ");
}

/** Such as "Baroness, Footmoth × 3; waiting: Goose". */
export function foesOf({ rows, waiting, unrolled }: Fight): string {
  const [now, later] = [unrolled.filter(({ waits }) => !waits), unrolled.filter(({ waits }) => waits)];
  const toCome = listed(waiting, later);
  return [listed(rows, now), toCome && `waiting: ${toCome}`].filter(Boolean).join("; ");
}
