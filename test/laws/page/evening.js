import { messagesOf } from "./controls.js";
import { differences, isSame } from "./notes.js";
import { Random } from "./random.js";
import { Referee } from "./referee.js";
import { describeStep, kindOf, replay } from "./steps.js";
import { generateVault } from "./vaults.js";

const ROUNDS = 36;
const START = new Date(2027, 2, 5, 19, 30).getTime();
const MINUTE = 60_000;

/** A law does not hold. `how` is the same for failures of one kind. */
export class Broken extends Error {
  constructor(how, details = []) {
    super(how);
    this.details = details;
  }
}

/** The evening cannot go on, through no fault of the plugin's. */
class OutOfReach extends Error {}

/** One generated vault, played on two devices in rounds. Each round has a minute and a seed of its own. */
export class Evening {
  /** The steps of each round that has begun, by its number. */
  rounds = new Map();
  story = [];
  /** The kind of each step that the law was checked on. */
  cases = [];

  /** With `script`, which is the `rounds` of an earlier evening, those are played and nothing is made up. */
  constructor(devices, seed, script) {
    Object.assign(this, { devices, seed, script, vault: generateVault(new Random(seed)), now: START });
  }

  /** Gives the way that the law was broken, if it was. */
  async play(law) {
    for (const device of this.devices) await device.start(this.vault, this.now);
    try {
      for (const round of this.script?.keys() ?? Array(ROUNDS).keys()) await this.#playRound(round, law.round);
      await this.#playRound(ROUNDS, law.finish);
    } catch (error) {
      if (error instanceof Broken) return error;
      if (!(error instanceof OutOfReach)) return new Broken("an error was thrown", [error.stack]);
    }
    return undefined;
  }

  async #playRound(round, play) {
    this.random = new Random(this.seed, round);
    this.recorded = this.script?.get(round)?.values();
    this.steps = [];
    this.isOpening = round === 0 && this.random.chance(0.7);
    if (round < ROUNDS) this.rounds.set(round, this.steps);
    // One evening in four goes on a week later.
    this.now = START + (round + 1) * MINUTE + (this.seed % 4 === 0 && round > 24 ? 7 * 24 * 60 * MINUTE : 0);
    for (const device of this.devices) await device.clock.skipTo(this.now);
    await play(this);
    const errors = this.devices.flatMap((device) => device.errors);
    if (errors.length > 0) throw new Broken("the plugin reported an error", errors);
  }

  /** Has a device take a step: the `given` one, or else any. The record says whether it `wrote`. */
  async lead(device, { given, remark = "", ...options } = {}) {
    // Drawn even if it is not used, so that the law's own choices are the same under a script.
    const referee = new Referee(device, new Random(this.random.seed()), this.vault, options);
    const before = device.notes();
    let step = given ?? this.recorded?.next().value;
    if (!step && this.script) throw new OutOfReach();
    if (!step) step = await referee.improvise();
    else if ((await replay(device, step)).missing && !given) throw new OutOfReach();
    if (!given) this.steps.push(step);
    const wrote = !isSame(before, device.notes());
    this.kind = kindOf(step);
    this.story.push(`${remark}${describeStep(step)}${wrote ? "" : " (changes nothing)"}`);
    return { ...step, wrote, before, kind: this.kind };
  }

  /** Whether the control came into view by a click that changed no note, which another device has yet to make. */
  isUncovered(id) {
    return [...this.rounds.values()].flat().some(({ uncovered }) => uncovered?.includes(id));
  }

  end() {
    throw new OutOfReach();
  }

  /** Adds to the story of the latest step. */
  remark(words) {
    this.story.push(`    ${words}`);
  }

  /** `device` is the one that `got` these notes. */
  expectSame(expected, got, device, how) {
    const lines = differences(expected, got);
    if (lines.length > 0) throw new Broken(how, [...lines, `It says: ${messagesOf(device) || "nothing"}`]);
  }
}
