import { signed } from "../../../markdown/line";
import type { Gauge } from "../../../play/sheets/contract";
import type { TmcrpsSheet } from "../types";
import { consciousLevels, levelOf } from "./sheet";

export const gauges = (sheet: TmcrpsSheet): Gauge[] => [
  {
    title: sheet.damageCapacity,
    // Most people are at 0 when nothing is wrong, and a 0 beside a bar reads as dead.
    text: sheet.levelsLost === 0 ? "OK" : signed(levelOf(sheet)),
    meter: { label: "Health", ...consciousLevels(sheet) },
  },
  ...(sheet.npc ? [] : [{ title: "Beans", text: String(sheet.beans) }]),
];
