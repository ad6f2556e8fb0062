/** Makes up steps from the commands that the plugin has registered and the controls that it has drawn. */
import { addressOf, commandsOf, controlsAround, controlsIn, isAt, overlayOf, settingOf } from "./controls.js";
import { perform } from "./gestures.js";
import { isSame } from "./notes.js";
import { outsideEvent } from "./outside.js";
import { changedSettings, settingsFor } from "./settings.js";
import { kindOfLabel, tidyUp } from "./steps.js";

const MOST_GESTURES = 12;
const SOURCES = { note: 62, sidebar: 17, command: 19, outside: 2 };
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio])";

const isFollowUp = ({ element }) => element.matches(".oc-dues *, .oc-offers *");

/** Play goes deeper when what is offered, or marked as coming next, is usually taken. */
function weightOf({ element, label, isOffer }) {
  if (isFollowUp({ element })) return element.closest(".oc-dues") ? 25 : 6;
  if (/^(Attack|All|Damage rating|Stay|Clap|Arrive)\b/.test(label)) return 12;
  if (label === "End fight") return 0.5;
  if (isOffer) return label.startsWith("Undo") ? 1 : 0.5;
  return element.matches("[data-next], .oc-primary, .oc-roll, [placeholder]:not([type=number])") ? 5 : 1;
}

/** Commands are many, and these are the ones that the rest of play depends on. */
const commandWeight = ({ id }) =>
  /rename/.test(id) ? 14 : /session|undo|quick|recap/.test(id) ? 3 : /adventure/.test(id) ? 0.5 : 1;

export class Referee {
  /** `allows` is asked about each first gesture, and `events` are the outside events that may happen. */
  constructor(device, random, vault, { allows = () => true, events = [] }) {
    Object.assign(this, { device, random, vault, allows, events });
  }

  /** Takes a step, and gives its record. */
  async improvise() {
    const { device, random } = this;
    const followsUp = controlsIn(device, "note").some(isFollowUp) && random.chance(0.6);
    const source = followsUp ? "note" : random.weighted(Object.keys(SOURCES), (each) => SOURCES[each]);
    const note = followsUp ? device.openNote : this.#chooseNote();
    const mode = source !== "note" && random.chance(0.2) ? "source" : "reading";
    await device.open(note, mode);
    const step = { note, mode, prepared: [], resting: [], settings: [], gestures: [] };
    this.before = device.notes();
    if (source === "outside" && this.events.length > 0)
      await this.#begin(step, {
        outside: outsideEvent(random, this.vault, random.pick(this.events), note, this.before),
      });
    else if (source === "note" || source === "sidebar") await this.#useControls(step, source);
    if (step.gestures.length === 0) await this.#useCommand(step);
    while (overlayOf(device) && !this.#hasWritten() && step.gestures.length < MOST_GESTURES)
      if (!(await this.#answer(step))) break;
    if (!this.#hasWritten()) step.uncovered = this.#newControls(step.gestures[0].at?.area ?? "note");
    await tidyUp(device, step);
    return step;
  }

  #hasWritten = () => !isSame(this.before, this.device.notes());

  #newControls = (area) =>
    controlsIn(this.device, area).flatMap(({ id }) => (this.drawn.some((control) => control.id === id) ? [] : id));

  /** An evening lingers in a note, and mostly in one campaign. */
  #chooseNote() {
    const { device, random, vault } = this;
    const notes = device.notes();
    const weightOfNote = (path) =>
      (path === vault.favourite ? 6 : 1) *
      (/-(roll|encounter)\n|`\w+: \[\[/.test(notes[path]) ? 5 : /```/.test(notes[path]) ? 1.5 : 0.7) *
      (path.startsWith(vault.folders[0]) ? 4 : path.startsWith(vault.folders[1]) ? 1 : 0.2);
    const open = device.openNote;
    const stays =
      open in vault.files && random.chance(/\nstate:/.test(notes[open]) ? 0.85 : /`/.test(notes[open]) ? 0.55 : 0.1);
    return stays ? open : random.weighted(Object.keys(notes).sort(), weightOfNote);
  }

  async #begin(step, gesture) {
    this.drawn = controlsIn(this.device, gesture.at?.area ?? "note");
    step.settings = settingsFor(this.device, gesture);
    step.shown = controlsAround(this.device, gesture).flatMap(({ id, isOffer }) => (isOffer ? [] : id));
    step.gestures = [await this.#make(gesture)];
  }

  async #make(gesture) {
    const seeded = { ...gesture, dice: this.random.seed() };
    await perform(this.device, seeded);
    return seeded;
  }

  async #useCommand(step) {
    const commands = commandsOf(this.device).filter(({ name }) => this.allows({ command: name }, this.device));
    await this.#begin(step, { command: this.random.weighted(commands, commandWeight).name });
  }

  /** Sets toggles and fields of one view, until something is pressed or written. */
  async #useControls(step, area) {
    if (area === "sidebar") await this.device.openSidebar();
    let view;
    for (let left = 4; left >= 0; left--) {
      const controls = controlsIn(this.device, area).filter(
        (control) =>
          (view ?? control.view) === control.view &&
          (left > 0 || settingOf(control.element) === undefined) &&
          // Folds come first, since one may close another and hide what was set there.
          (!control.isFold || step.prepared.every(({ at }) => at.isFold)) &&
          !step.prepared.some(({ at }) => isAt(control, at)) &&
          this.allows({ at: control }, this.device),
      );
      if (controls.length === 0) return;
      const control = this.#chooseControl(controls);
      const isSetting = settingOf(control.element) !== undefined;
      await this.#begin(step, { ...this.#gestureOn(control, step), enter: control.element.matches(TEXT_FIELD) });
      if (!isSetting || overlayOf(this.device) || this.#hasWritten()) return;
      step.prepared.push(step.gestures.pop());
      const changed = changedSettings(step.settings, settingsFor(this.device, { at: control }));
      step.resting.push(...changed.filter(({ at }) => !step.resting.some((each) => isAt(each.at, at))));
      view = control.view;
    }
  }

  /** By kind first, so that ten damage ratings are no likelier than one Next turn. */
  #chooseControl(controls) {
    const kinds = Map.groupBy(controls, ({ label }) => kindOfLabel(label));
    const kind = this.random.weighted([...kinds.values()], (alike) => Math.max(...alike.map(weightOf)));
    return this.random.pick(kind);
  }

  #gestureOn(control, { note }) {
    const { random, vault } = this;
    const { element, label } = control;
    const at = addressOf(control);
    if (element.matches("select")) return { at, text: random.pick([...element.options])?.value ?? "" };
    if (!element.matches(TEXT_FIELD)) return { at };
    if (element.matches("[type=number], [role=spinbutton], [inputmode]"))
      return { at, text: `${random.between(1, 6)}` };
    return { at, text: /phrase|search/i.test(label) ? vault.phrase(random, note) : vault.name(random) };
  }

  /** Deals with the menu, picker or dialog that is open. False if it leads nowhere. */
  async #answer(step) {
    const { device, random } = this;
    const controls = () => controlsIn(device, "overlay");
    const matching = (selector) => controls().filter(({ element }) => element.matches(selector));
    const make = async (control, more) =>
      step.gestures.push(await this.#make({ ...this.#gestureOn(control, step), ...more }));
    const overlay = overlayOf(device);
    const isOpen = () => overlayOf(device) === overlay && !this.#hasWritten();

    if (!overlay.querySelector(".modal")) {
      const entries = () => matching(".menu-item, .suggestion-item");
      const [search] = matching("input");
      if (search && (entries().length === 0 || /quick/i.test(step.gestures[0].command))) await make(search);
      // The nearest come first.
      const entry = random.pick(entries().slice(0, random.chance(0.6) && search ? 4 : undefined));
      if (entry) await make(entry);
      return entry !== undefined;
    }

    const mainButton = () => matching(".oc-footer .oc-primary, .mod-cta")[0];
    for (let changes = random.between(1, 3); changes > 0 && isOpen(); changes--) {
      const others = matching(":not(.oc-footer button)");
      if (others.length > 0) await make(this.#chooseControl(others));
    }
    for (const field of matching(TEXT_FIELD).slice(0, 3))
      if (isOpen() && !mainButton() && !field.element.value) await make(field);
    if (isOpen() && mainButton()) await make(mainButton());
    return overlayOf(device) !== overlay;
  }
}
