import { signed } from "../../../markdown/line";
import type { Gauge } from "../../../play/sheets/contract";
import type { TmcrpsSheet } from "../types";
import { consciousLevels, levelOf } from "./sheet";

export const gauges = (sheet: TmcrpsSheet): Gauge[] => [
  {
    title: sheet.damageCapacity.replace("Damage ", ""),
    text: signed(levelOf(sheet)),
    meter: { label: "Health", ...consciousLevels(sheet) },
  },
  ...(sheet.npc ? [] : [{ title: "Beans", text: String(sheet.beans) }]),
];
