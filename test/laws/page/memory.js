/** The steps that are meant to depend on what a device has lately done or shown. The laws make room for these alone. */
import { controlsIn, messagesOf } from "./controls.js";

const named = (pattern) => (gesture) => pattern.test(gesture.at?.label ?? gesture.command?.replace(/^.*?: /, "") ?? "");

export const isUndo = named(/^Undo\b/);

/** It repeats the last roll that this device made, even one that was undone. */
export const isRepeat = named(/^Repeat last roll/);

/** It uses the choices that the tracker shows, which can be matched only while that is on screen. */
export const usesUnseenChoices = (gesture, device) =>
  named(/^Attack the last target/)(gesture) && !controlsIn(device, "note").some((at) => named(/^Next turn/)({ at }));

/** The device that saw a name change its meaning stops and warns. Another cannot know. */
export const warnsOfMeaning = (device) => /used to mean/.test(messagesOf(device));

/** It acts on the result that is on screen, which an Undo replaces with its own. */
export const needsShownResult = named(/^Write in place/);

/** That list is short, and steps that are undone push others off it. */
export const isAmongEarlierResults = ({ at }) => at?.view === "oc-desk-earlier";

/** Of two identical picks, one that Undo writes back is a new view. Its offer is then only among the earlier results. */
export const replacesTwin = ({ gestures, before, note }) =>
  needsShownResult(gestures[0]) && /(`\w+: \[\[.*?`)[^]*\1/.test(before[note]);
