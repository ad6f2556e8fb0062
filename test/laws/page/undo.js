/** Undo leaves no trace: a step and its Undo, then any play, gives the same notes as that play alone. */
import { addressOf, controlsIn, messagesOf } from "./controls.js";
import { Broken } from "./evening.js";
import { describe, perform } from "./gestures.js";
import { withNewEntries, withoutLogs } from "./log.js";
import {
  isAmongEarlierResults,
  isRepeat,
  isUndo,
  needsShownResult,
  replacesTwin,
  usesUnseenChoices,
} from "./memory.js";
import { isSame } from "./notes.js";
import { OUTSIDE_EVENTS } from "./outside.js";
import { commandStep, recapSteps, sessionStart } from "./recaps.js";
import { replay } from "./steps.js";
import { NAMES } from "./vaults.js";

const makesNote = (step, device) => Object.keys(device.notes()).length > Object.keys(step.before).length;

/** Has the other device take the step too. */
async function follow(evening, step, leader) {
  const follower = evening.devices.find((device) => device !== leader);
  const before = follower.notes();
  const { missing } = await replay(follower, step);
  if (missing && step.wrote) {
    if (needsShownResult(missing) || isAmongEarlierResults(missing)) return takeBack(evening, leader, step);
    throw new Broken("only one device offers a step", [describe(missing), messagesOf(follower)]);
  }
  // A copy of a note has its whole log, with what was undone.
  const compared = step.gestures[0].outside ? withoutLogs : withNewEntries;
  const [expected, got] = [compared(leader.notes(), step.before), compared(follower.notes(), before)];
  evening.expectSame(expected, got, follower, "a step differs after an earlier Undo");
}

async function takeBack(evening, device, step) {
  const before = device.notes();
  evening.kind = step.kind;
  const bySidebar = evening.random.chance(0.3);
  if (bySidebar) await device.openSidebar();
  const button = bySidebar && controlsIn(device, "sidebar").find((at) => isUndo({ at }));
  const gesture = button ? { at: addressOf(button) } : commandStep("", "Undo last step").gestures[0];
  evening.remark(`${describe(gesture)} takes back “${step.kind}”`);
  await perform(device, gesture);
  if (isSame(before, device.notes())) throw new Broken("Undo does nothing", [messagesOf(device)]);
  evening.expectSame(withoutLogs(step.before), withoutLogs(device.notes()), device, "Undo leaves a trace");
}

/** Once a step is waiting to be undone, no later one can be shared with the other device. */
const mayOutlastUndo = (gesture) =>
  gesture.at?.element.ariaHasPopup || /recap|handouts|Next session|adventure/i.test(describe(gesture));

/** One device takes up to three steps and undoes them. */
async function detour(evening) {
  const [, device] = evening.devices;
  const taken = [];
  const allows = (gesture) =>
    !isUndo(gesture) && !usesUnseenChoices(gesture, device) && !(taken.length > 0 && mayOutlastUndo(gesture));
  for (let left = evening.random.pick([1, 1, 1, 2, 3]); left > 0; left--) {
    const step = await evening.lead(device, { allows, remark: "(to be undone) " });
    if (step.wrote && !makesNote(step, device)) taken.push(step);
    else if (taken.length === 0) {
      evening.remark("it is not undone, so both take it");
      if (!isRepeat(step.gestures[0])) await follow(evening, step, device);
    } else if (step.wrote || step.uncovered?.length > 0) return evening.end();
  }
  for (const step of taken.reverse()) {
    await takeBack(evening, device, step);
    evening.cases.push(step.kind);
  }
  if (taken.some(replacesTwin)) return evening.end();
  const first = taken.at(-1);
  if (
    first &&
    !first.gestures.some((each) => isRepeat(each) || isAmongEarlierResults(each)) &&
    evening.random.chance(0.5)
  )
    await playOnBoth(evening, secondThoughts(evening, first));
}

/** The likeliest play after an Undo: the same step, with other dice and another name. */
function secondThoughts({ random, vault }, { note, mode, prepared, resting, settings, gestures }) {
  const vary = ({ text, ...gesture }) => ({
    ...gesture,
    text: NAMES.includes(text) && /name/i.test(gesture.at.label) ? vault.name(random) : text,
    dice: random.seed(),
  });
  return { note, mode, prepared, resting, settings, gestures: gestures.map(vary) };
}

async function playOnBoth(evening, given) {
  const leader = evening.random.pick(evening.devices);
  const allows = (gesture) => !isRepeat(gesture) && !usesUnseenChoices(gesture, leader);
  const remark = leader === evening.devices[0] ? "" : "(first where steps were undone) ";
  const step = await evening.lead(leader, { given, allows, events: OUTSIDE_EVENTS, remark });
  await follow(evening, step, leader);
  if (step.wrote) evening.cases.push(step.kind);
}

export const undo = {
  async round(evening) {
    if (evening.isOpening) return playOnBoth(evening, sessionStart(evening.vault));
    return evening.random.chance(0.45) ? detour(evening) : playOnBoth(evening);
  },
  async finish(evening) {
    for await (const step of recapSteps(evening.devices[0], evening.vault)) await playOnBoth(evening, step);
  },
};
