/** The notes are enough: a second device with empty storage plays on to the same notes and the same recap. */
import { addressOf, controlsAround, controlsIn, find, messagesOf } from "./controls.js";
import { Broken } from "./evening.js";
import { closeOverlays, describe, perform } from "./gestures.js";
import { isRepeat, isUndo, usesUnseenChoices, warnsOfMeaning } from "./memory.js";
import { isSame } from "./notes.js";
import { recapSteps, sessionStart } from "./recaps.js";
import { prepare, replay } from "./steps.js";

/** A sync brings the files in any order, so their times say nothing. */
async function replaceSecondDevice(evening) {
  const [first, second] = evening.devices;
  evening.remark("the second device is replaced by a new one");
  const files = Object.fromEntries(evening.random.shuffled(Object.entries(first.notes()).sort()));
  await second.start({ files, settings: first.settings }, evening.now);
}

const offersOf = (device) => controlsIn(device, "note").filter(({ element }) => element.matches(".oc-dues *"));

const deedsOf = ({ label }) => (label.startsWith("Apply: ") ? label.slice("Apply: ".length).split("; ") : []);

/** What the second device still offers, though the first has rolled again in that view, must do nothing. */
async function pressLapsedOffers(evening, { note, gestures: [{ at }] }) {
  const [first, second] = evening.devices;
  if (at?.area !== "note" || !at.label.startsWith("Roll")) return;
  await second.open(note, "reading");
  const offersHere = (device) => offersOf(device).filter(({ view }) => view === at.view);
  const waiting = offersHere(first).flatMap(deedsOf);
  const lapsed = offersHere(second).find((offer) => deedsOf(offer).some((deed) => !waiting.includes(deed)));
  if (!lapsed) return;
  evening.remark(`the second device presses “${lapsed.label}”, which the first no longer offers`);
  await perform(second, { at: addressOf(lapsed) });
  await closeOverlays(second);
  evening.expectSame(first.notes(), second.notes(), second, "an offer outlasts what another device has played");
}

/** The same button does something else beside other offers, or in a view that a click has switched to another form. */
function showsOtherChoices(evening, { gestures: [gesture], shown = [] }) {
  const [, second] = evening.devices;
  const own = controlsAround(second, gesture).map(({ id }) => id);
  if (shown.some((id) => !own.includes(id) && evening.isUncovered(id))) return true;
  return gesture.at?.isOffer && find(second, gesture.at)?.beside !== gesture.at.beside;
}

async function playOnBoth(evening, step) {
  const [first, second] = evening.devices;
  const [{ at }] = step.gestures;
  await prepare(second, step);
  if (showsOtherChoices(evening, step)) return replaceSecondDevice(evening);
  const { missing, asking } = await replay(second, step);
  const held = step.wrote && isSame(step.before, second.notes());
  // It may lack an offer, or ask what the first device remembers.
  if (held && (at?.isOffer || (asking && !missing))) return replaceSecondDevice(evening);
  const isRemedy = /^(Update|Use) /.test(at?.label);
  if ((isRemedy || warnsOfMeaning(first)) && !isSame(first.notes(), second.notes()))
    return replaceSecondDevice(evening);
  if (held && missing)
    throw new Broken("the second device does not offer a step", [describe(missing), messagesOf(second)]);
  evening.expectSame(first.notes(), second.notes(), second, "a step differs on the second device");
  if (step.wrote) evening.cases.push(step.kind);
}

async function play(evening, given) {
  const [first, second] = evening.devices;
  const allows = (gesture) => !usesUnseenChoices(gesture, first);
  const isWaiting = offersOf(second).length > 0;
  const step = await evening.lead(first, { given, allows, events: ["conflict copy of"] });
  const [gesture] = step.gestures;
  const isSynced = evening.random.chance(isWaiting ? 0.6 : 0.12) && !given && !gesture.outside && !gesture.at?.isOffer;
  if (isUndo(gesture) || isRepeat(gesture)) {
    if (step.wrote) await replaceSecondDevice(evening);
  } else if (step.wrote && isSynced) {
    evening.remark("the second device gets that by sync");
    await second.receive(first.notes());
    await pressLapsedOffers(evening, step);
  } else await playOnBoth(evening, step);
}

export const enough = {
  async round(evening) {
    if (evening.isOpening) return play(evening, sessionStart(evening.vault));
    if (evening.random.chance(0.12)) await replaceSecondDevice(evening);
    return play(evening);
  },
  async finish(evening) {
    await replaceSecondDevice(evening);
    for await (const step of recapSteps(evening.devices[0], evening.vault)) await play(evening, step);
  },
};
