import type { Gauge } from "../../../play/sheets/contract";
import { FULL_ODDITY } from "../rules/tables";
import type { RorpsSheet } from "../types";

/** An NPC's Oddity is no news until some of it has gone. */
export const tracksOddity = ({ npc, oddity }: RorpsSheet): boolean => !npc || oddity < FULL_ODDITY;

export function gauges(sheet: RorpsSheet): Gauge[] {
  const { ouch, maxOuch, oddity, npc } = sheet;
  const ouchMeter = { label: "Ouch", value: ouch, most: maxOuch, class: "oc-ouch" };
  const oddityMeter = npc ? undefined : { label: "Oddity", value: oddity, most: FULL_ODDITY, class: "oc-oddity" };
  return [
    { title: "Ouch", text: String(ouch), meter: ouchMeter },
    ...(tracksOddity(sheet) ? [{ title: "Oddity", text: String(oddity), meter: oddityMeter }] : []),
  ];
}
