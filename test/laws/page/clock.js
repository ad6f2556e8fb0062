/** The pauses, in milliseconds, after which timers get to run while a gesture settles. */
const PAUSES = [0, 25, 25, 25];

/** Resolves once every promise that can settle has. */
const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });

/** Takes over a window's time, so that nothing is waited for and a busy machine changes nothing. */
export class Clock {
  now = 0;
  #timers = new Map();
  #tasks = [];
  #lastId = 0;
  #readings = 0;

  constructor(win) {
    const clock = this;
    const schedule = (work, delay = 0, every) => {
      this.#timers.set(++this.#lastId, { work, due: this.now + delay, every });
      return this.#lastId;
    };
    win.setTimeout = (work, delay) => schedule(work, delay);
    win.setInterval = (work, delay) => schedule(work, delay, delay);
    win.requestAnimationFrame = (work) => schedule(() => work(this.#readings), 16);
    win.clearTimeout = win.clearInterval = win.cancelAnimationFrame = (id) => this.#timers.delete(id);
    win.scheduler.postTask = (work) => new Promise((resolve) => this.#tasks.push(() => resolve(work())));
    // Work that is done in slices looks at this to know when to rest.
    win.performance.now = () => (this.#readings += 2);
    win.Date = class extends win.Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [clock.now]));
      }
      static now = () => clock.now;
    };
  }

  reset(now) {
    this.now = now;
    this.#timers.clear();
    this.#tasks = [];
    this.#readings = 0;
  }

  /** Lets the disk finish, and short timers run. Work in many slices, such as a forecast, gets only a few. */
  async settle(pauses = PAUSES) {
    await this.#finishTasks();
    for (const pause of pauses) {
      this.now += pause;
      for (const [id, timer] of [...this.#timers]) {
        if (timer.due > this.now || !this.#timers.has(id)) continue;
        if (timer.every) timer.due = this.now + timer.every;
        else this.#timers.delete(id);
        timer.work();
        await this.#finishTasks();
      }
    }
  }

  /** For start-up, which is a long chain of timers. */
  async settleFully() {
    const isBusy = () => [...this.#timers.values()].some(({ due }) => due <= this.now + 25);
    const limit = this.now + 10_000;
    do await this.settle([5]);
    while (isBusy() && this.now < limit);
    if (isBusy()) throw new Error("Start-up does not come to rest.");
  }

  skipTo(time) {
    return this.settle([Math.max(0, time - this.now), 0]);
  }

  /** Waits for work of the host's, which cannot finish unless time passes. */
  async finish(work) {
    await this.settle();
    return work;
  }

  async #finishTasks() {
    await nextTask();
    while (this.#tasks.length > 0) {
      this.#tasks.shift()();
      await nextTask();
    }
  }
}
