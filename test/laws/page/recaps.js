/** The steps that end every evening, since a recap shows what the plugin takes the log to mean. */
import { addressOf, controlsIn } from "./controls.js";

const stepIn = (note, ...gestures) => ({ note, mode: "reading", settings: [], gestures });

export const commandStep = (note, name) => stepIn(note, { command: `Odd Coffee: ${name}` });

/** Each is made when its turn comes, from what `device` then has. */
export async function* recapSteps(device, { folders }) {
  const logs = Object.entries(device.notes()).filter(([, text]) => /^- \d\d:\d\d Session started/m.test(text));
  for (const [path] of logs.sort().slice(0, 2)) yield commandStep(path, "Write recap for players");
  for (const folder of folders) {
    const note = `${folder}/Party.md`;
    if (device.host.disk(note) === null) continue;
    await device.open(note, "reading");
    const wrapUp = controlsIn(device, "note").find(({ label }) => label.startsWith("Wrap up"));
    const confirm = { area: "overlay", view: "modal-container", id: "Wrap up", label: "Wrap up" };
    if (wrapUp) yield stepIn(note, { at: addressOf(wrapUp) }, { at: confirm });
  }
}

/** Most evenings begin so. */
export const sessionStart = ({ folders }) => commandStep(`${folders[0]}/Session 1.md`, "Start session here");
