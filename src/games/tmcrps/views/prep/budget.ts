import { numeral } from "../../../../markdown/line";
import { spentOn } from "../../sheets/sheet";
import type { Rules, TmcrpsSheet } from "../../types";

export function budgetText(sheet: TmcrpsSheet, rules: Rules): string {
  const spent = spentOn(sheet, rules);
  return sheet.budget === undefined
    ? `${numeral(spent)} points spent`
    : `${numeral(sheet.budget - spent)} of ${sheet.budget} points left`;
}
