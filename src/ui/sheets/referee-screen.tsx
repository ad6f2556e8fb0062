import type { ComponentChildren, VNode } from "preact";
import { numeral } from "../../markdown/line";
import { percent } from "../../play/dice/dice";
import { setHouseRule } from "../../play/sheets/set-house-rule";
import { Select } from "../controls/fields";
import { Grid } from "../controls/layout";
import { useView } from "../view/view-context";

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

interface RuleSelectProps {
  label: string;
  /** The key of the rules block that it writes. */
  rule: string;
  value: unknown;
  /** Values with their texts, the book's own first. */
  options: [string | number | boolean, string][];
}

/** One of a book's optional rules, which the referee can switch here. */
export function RuleSelect({ label, rule, value, options }: RuleSelectProps): VNode {
  const view = useView();
  const { block } = view;
  const all = options.some(([option]) => option === value) ? options : [...options, [value, String(value)]];
  const choose = (index: string): void => {
    const [chosen, text] = all[Number(index)] ?? [];
    if (block)
      view.act((transaction) =>
        setHouseRule(transaction, block, { key: rule, value: chosen, label, choice: String(text) }),
      );
  };
  return (
    <House changed={value !== options[0]?.[0]}>
      <Select
        label={label}
        value={String(all.findIndex(([option]) => option === value))}
        options={all.map(([, text], i) => [String(i), String(text)])}
        onChange={choose}
      />
    </House>
  );
}
