/** Whole or not at all: fail each write of a step in turn, then retry. The result is that of one clean step. */
import { controlsIn, messagesOf, overlayOf } from "./controls.js";
import { Broken } from "./evening.js";
import { closeOverlays, describe } from "./gestures.js";
import { isSame } from "./notes.js";
import { OUTSIDE_EVENTS } from "./outside.js";
import { recapSteps, sessionStart } from "./recaps.js";
import { performAll, prepare, replay, tidyUp } from "./steps.js";
import { DISK_FAULT } from "./writes.js";

/** A dialog that has stayed open is sent again. Otherwise the step is begun again. */
async function attempt(device, { gestures }, isRetry) {
  const missing = await performAll(device, isRetry && overlayOf(device) ? gestures.slice(-1) : gestures);
  if (missing)
    throw new Broken(isRetry ? "a step cannot be tried again" : "a step is out of reach after earlier failures", [
      `${describe(missing)} is not offered. It says: ${messagesOf(device)}`,
    ]);
}

function atWrite(device, number, act) {
  let seen = 0;
  device.beforeWrite = () => seen++ === number && act();
}

async function failEachWrite(evening, device, step, writes) {
  await prepare(device, step);
  for (const [i, write] of writes.entries()) {
    evening.remark(`write ${i + 1} of ${writes.length} fails: ${write}`);
    const told = device.host.notices().length;
    atWrite(device, i, () => {
      throw new Error(DISK_FAULT);
    });
    await attempt(device, step, i > 0);
    evening.expectSame(step.before, device.notes(), device, "a failed write left part of the step");
    if (device.host.notices().length === told && !device.body.querySelector("[role=alert]"))
      throw new Broken("a failed write was not reported");
  }
  device.beforeWrite = undefined;
  await attempt(device, step, writes.length > 0);
  await tidyUp(device, step);
}

const offersOf = (device) =>
  controlsIn(device, "note").flatMap(({ element, label }) => (element.matches(".oc-dues *") ? label : []));

/** As an update of the plugin does. The step is finished or not begun, and is not offered a second time. */
async function turnOffInMidWrite(evening, device, step, writes) {
  const [clean] = evening.devices;
  const number = evening.random.between(0, writes.length - 1);
  evening.remark(`the plugin is turned off and on at write ${number + 1} of ${writes.length}: ${writes[number]}`);
  await prepare(device, step);
  atWrite(device, number, () => queueMicrotask(() => device.turnOffAndOn()));
  await attempt(device, step, false);
  await closeOverlays(device);
  await device.clock.settleFully();
  if (!isSame(step.before, device.notes())) {
    evening.expectSame(clean.notes(), device.notes(), device, "turning off left part of the step");
    const extra = offersOf(device).filter((label) => !offersOf(clean).includes(label));
    if (extra.length > 0) throw new Broken("turning off left a step on offer", extra);
  }
  // One of them has lost its history, so both start afresh.
  const stored = { files: clean.notes(), settings: clean.settings, localStorage: { ...clean.app.localStorage } };
  for (const each of evening.devices) await each.start(stored, evening.now);
}

async function check(evening, given) {
  const [clean, faulty] = evening.devices;
  const writes = [];
  clean.beforeWrite = (write) => writes.push(write);
  const step = await evening.lead(clean, { given, events: OUTSIDE_EVENTS });
  const [{ outside, at }] = step.gestures;
  const turnsOff = evening.random.chance(at?.isOffer ? 0.2 : 0.02);
  if (outside || !step.wrote) await replay(faulty, step);
  else if (turnsOff && writes.length > 0) await turnOffInMidWrite(evening, faulty, step, writes);
  else await failEachWrite(evening, faulty, step, writes);
  evening.expectSame(clean.notes(), faulty.notes(), faulty, "a retry differs from one clean step");
  if (writes.length > 0 && !outside) evening.cases.push(step.kind);
}

export const whole = {
  round: (evening) => check(evening, evening.isOpening ? sessionStart(evening.vault) : undefined),
  async finish(evening) {
    for await (const step of recapSteps(evening.devices[0], evening.vault)) await check(evening, step);
  },
};
