import type { ComponentChildren, VNode } from "preact";
import { numeral } from "../markdown/line";
import { percent } from "../play/dice";
import { Grid } from "./layout";

/** Marks what a rules block has changed from the book. */
export const House = ({ changed, children }: { changed: unknown; children: ComponentChildren }): VNode =>
  changed === undefined || changed === false ? (
    <>{children}</>
  ) : (
    <span class="oc-house">
      {children} <small>house rule</small>
    </span>
  );

export const numbered = (table: Record<string, number>, show = numeral): ComponentChildren[][] =>
  Object.entries(table).map(([name, number]) => [name, show(number)]);

export const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

interface OddsGridProps {
  title: string;
  rows: [string, number][];
  columns: number[];
  chance: (row: number, column: number) => number;
}

export const OddsGrid = ({ title, rows, columns, chance }: OddsGridProps): VNode => (
  <div class="oc-scroll oc-odds-grid" tabIndex={0} role="group" aria-label="Odds grid">
    <Grid
      title={title}
      head={["", ...columns.map(numeral)]}
      rows={rows.map(([name, row]) => [
        name,
        ...columns.map((column) => (
          <span style={{ "--oc-share": chance(row, column) }}>{percent(chance(row, column))}</span>
        )),
      ])}
    />
  </div>
);
