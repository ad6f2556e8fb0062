/**
 * A step is a note that is opened, the `settings` of the toggles and fields on screen, and the `gestures` from a
 * button or command up to the first that changes a note. The gestures that `prepared` those settings are kept to
 * tell of it, and `resting` has what they replaced.
 */
import { overlayOf } from "./controls.js";
import { closeOverlays, describe, perform } from "./gestures.js";
import { matchSettings } from "./settings.js";
import { NAMES } from "./vaults.js";

/** Brings a device to where the step's first gesture was made. False if it lacks the note. */
export async function prepare(device, { note, mode, settings, gestures }) {
  if (device.host.disk(note) === null) return false;
  await device.open(note, mode);
  if (gestures[0].at?.area === "sidebar") await device.openSidebar();
  await matchSettings(device, settings);
  return true;
}

/** A toggle that was left on could be out of sight, in a fold, by the time that a roll used it. */
export async function tidyUp(device, { resting = [] }) {
  await closeOverlays(device);
  await matchSettings(device, resting);
}

/** Gives the first gesture that the device does not offer, if any. */
export async function performAll(device, gestures) {
  for (const gesture of gestures) if (!(await perform(device, gesture))) return gesture;
  return undefined;
}

/** Takes a recorded step. Gives the gesture that was `missing`, and whether it ended by `asking` something. */
export async function replay(device, step) {
  const missing = (await prepare(device, step)) ? await performAll(device, step.gestures) : step.gestures[0];
  const asking = overlayOf(device) !== undefined;
  await tidyUp(device, step);
  return { missing, asking };
}

const ANY_NAME = new RegExp(`\\b(${NAMES.join("|")})\\b( \\d+)?`, "g");

/** A label less its particulars, such as "Give" for "Give 1 Oddity Point to Flo". */
export const kindOfLabel = (label) =>
  /^\S+?(?=[\s:,]|$)( (?!someone)[a-z]+){0,2}/.exec(label.replace(ANY_NAME, "someone").replace(/\d+/g, "N"))?.[0] ?? "";

export function kindOf({ gestures: [{ at, command, outside }, second] }) {
  if (outside) return outside.event;
  if (command) return command.replace(/^.*?: /, "");
  return kindOfLabel(second?.at.view === "menu" ? second.at.label : at.label);
}

export function describeStep({ note, mode, prepared = [], gestures }) {
  return `${note}${mode === "source" ? " (editing)" : ""}: ${[...prepared, ...gestures].map(describe).join(" → ")}`;
}
