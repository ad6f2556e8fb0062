/**
 * A gesture is one thing that the referee does: `{ command }`, `{ outside }`, or `{ at }` to press a control, with
 * `text` to type in it or choose from it, and `enter` to press that key afterwards.
 */
import { controlsIn, find, overlayOf } from "./controls.js";
import { happen } from "./outside.js";

export function use({ win }, element, { text, enter }) {
  if (text === undefined) return element.click();
  element.value = text;
  for (const type of ["input", "change"]) element.dispatchEvent(new win.Event(type, { bubbles: true }));
  return enter;
}

function pressKey({ win }, element, key) {
  element.dispatchEvent(new win.KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/** False if the device does not offer it. */
export async function perform(device, gesture) {
  const { at, command, outside, dice } = gesture;
  device.seedDice(dice);
  if (outside) return happen(device, outside);
  if (command) {
    if (!device.host.commands().includes(command)) return false;
    device.host.command(command);
  } else {
    const element = find(device, at)?.element;
    if (!element) return false;
    if (at.area === "sidebar") device.app.workspace.setActiveLeaf(device.sidebar);
    if (use(device, element, gesture)) {
      await device.clock.settle([]);
      pressKey(device, element, "Enter");
    }
  }
  await device.clock.settle();
  return true;
}

export async function closeOverlays(device) {
  for (let tries = 0; overlayOf(device); tries++) {
    if (tries > 5) throw new Error(`This does not close: ${overlayOf(device).textContent}`);
    const discard = controlsIn(device, "overlay").find(({ label }) => label === "Discard");
    if (discard) discard.element.click();
    else pressKey(device, device.body, "Escape");
    await device.clock.settle();
  }
}

export function describe({ at, command, outside, text, enter }) {
  if (outside) return Object.values(outside).join(" ");
  if (command) return `command “${command.replace(/^.*?: /, "")}”`;
  const control = `${at.area === "sidebar" ? "sidebar " : ""}“${at.label}”`;
  return text === undefined ? control : `${control} = “${text}”${enter ? " Enter" : ""}`;
}
