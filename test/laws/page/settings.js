/** The toggles, folds and fields on screen. They are the referee's choices, and no law is about them. */
import { addressOf, controlsAround, controlsIn, isAt, settingOf } from "./controls.js";
import { use } from "./gestures.js";

/** A number that is kept in a note is no setting. */
const isSetting = ({ element }) => settingOf(element) !== undefined && element.role !== "spinbutton";

/** Those that the gesture may depend on. */
export const settingsFor = (device, gesture) =>
  controlsAround(device, gesture)
    .filter(isSetting)
    .map((control) => ({ at: addressOf(control), value: settingOf(control.element) }));

/** Those of `before` that now have another value, apart from folds. */
export const changedSettings = (before, now) =>
  before.filter(({ at, value }) => !at.isFold && now.some((each) => isAt(each.at, at) && each.value !== value));

export async function matchSettings(device, settings) {
  const tries = new Map();
  // One may uncover another, or put it back. Of a group, one is turned off only by turning another on.
  while (settings.length > 0) {
    const controls = controlsIn(device, settings[0].at.area);
    const elementOf = ({ at }) => controls.find((control) => isAt(control, at))?.element;
    const isWrong = (each) => tries.get(each) !== 2 && elementOf(each) && settingOf(elementOf(each)) !== each.value;
    const wrong = settings.find((each) => each.value === "true" && isWrong(each)) ?? settings.find(isWrong);
    if (!wrong) return;
    tries.set(wrong, (tries.get(wrong) ?? 0) + 1);
    const element = elementOf(wrong);
    use(device, element, element.matches("button, [type=checkbox], [type=radio]") ? {} : { text: wrong.value });
    await device.clock.settle([0]);
  }
}
