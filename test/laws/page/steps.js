/**
 * A step is a note that is opened, the `settings` of the toggles and fields on screen, and the `gestures` from a
 * button or command up to the first that changes a note.
 */
import { addressOf, controlsIn, isAt, overlayOf, settingOf } from "./controls.js";
import { closeOverlays, describe, perform, use } from "./gestures.js";
import { NAMES } from "./vaults.js";

/** A number that is kept in a note is no setting. */
const isSetting = ({ element }) => settingOf(element) !== undefined && element.role !== "spinbutton";

/** Those of the gesture's view, or for a command, of the open note. */
export const controlsAround = (device, { at }) =>
  controlsIn(device, at?.area ?? "note").filter(({ view, isOffer }) => !isOffer && (!at || view === at.view));

/** The choices on screen that the gesture may depend on. They are the referee's, and no law is about them. */
export function settingsFor(device, gesture) {
  return controlsAround(device, gesture)
    .filter(isSetting)
    .map((control) => ({ at: addressOf(control), value: settingOf(control.element) }));
}

async function matchSettings(device, settings) {
  // One may uncover another, or put it back.
  for (let changes = 0; changes < 30 && settings.length > 0; changes++) {
    const controls = controlsIn(device, settings[0].at.area);
    const elementOf = ({ at }) => controls.find((control) => isAt(control, at))?.element;
    const wrong = settings.find((each) => elementOf(each) && settingOf(elementOf(each)) !== each.value);
    if (!wrong) return;
    const element = elementOf(wrong);
    use(device, element, element.matches("button, [type=checkbox], [type=radio]") ? {} : { text: wrong.value });
    await device.clock.settle([0]);
  }
}

/** Brings a device to where the step's first gesture was made. False if it lacks the note. */
export async function prepare(device, { note, mode, settings, gestures }) {
  if (device.host.disk(note) === null) return false;
  await device.open(note, mode);
  if (gestures[0].at?.area === "sidebar") await device.openSidebar();
  await matchSettings(device, settings);
  return true;
}

/** A toggle that was left on could be out of sight, in a fold, by the time that a roll used it. */
export async function tidyUp(device, { prepared = [] }) {
  await closeOverlays(device);
  await matchSettings(
    device,
    prepared.flatMap(({ at, was }) => (was === undefined ? [] : { at, value: was })),
  );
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
