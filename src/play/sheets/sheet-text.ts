import { inert } from "../../markdown/line";
import type { Sheet } from "./contract";

/** What is said of a character under their name. */
export const aboutLine = ({ player }: Sheet, about: (string | undefined)[], between = " · "): string =>
  [...about, player && `played by ${player}`].filter(Boolean).join(between);

/** A sheet as Markdown that needs no plugin. Rows with nothing in them are left out. */
export function sheetMarkdown(sheet: Sheet, subtitle: (string | undefined)[], rows: Record<string, string[]>): string {
  const about = aboutLine(sheet, subtitle, ", ");
  const list = Object.entries({ ...rows, Conditions: sheet.conditions })
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `- **${label}:** ${inert(items.join("; "))}`);
  return `${[`### ${inert(sheet.name)}`, about && `*${inert(about)}*`, list.join("\n"), sheet.notes].filter(Boolean).join("\n\n")}\n`;
}
