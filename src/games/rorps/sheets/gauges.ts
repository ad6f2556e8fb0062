import type { Gauge } from "../../../play/sheets/contract";
import { FULL_ODDITY } from "../rules/tables";
import type { RorpsSheet } from "../types";

export const gauges = ({ ouch, maxOuch, oddity }: RorpsSheet): Gauge[] => [
  { title: "Ouch", text: String(ouch), meter: { label: "Ouch", value: ouch, most: maxOuch, class: "oc-ouch" } },
  {
    title: "Oddity",
    text: String(oddity),
    meter: { label: "Oddity", value: oddity, most: FULL_ODDITY, class: "oc-oddity" },
  },
];
