/** The bytes beneath the vault: slow to reach, able to fail, and keeping a record for tests. */
export class Disk {
  /** Text by path. A binary file is `{ base64 }`. */
  files;
  failingPaths = new Set();
  /** Changes made through the API, as `{ path, via }`. Typing, saves and outside edits are not among them. */
  writes = [];
  /** Unsaved typing that a write destroyed, as `{ path, lost }`. */
  conflicts = [];
  #delay;
  #queue = Promise.resolve();

  constructor(files, delay) {
    this.files = new Map(Object.entries(files));
    this.#delay = delay;
  }

  /** Always a later task. A timer is clamped to 4 ms, which would swamp a benchmark. */
  wait() {
    return this.#delay ? sleep(this.#delay) : scheduler.postTask(() => {});
  }

  /** Runs a job after all earlier ones, and alone. */
  enqueue(job) {
    const result = this.#queue.then(() => this.wait()).then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  write(path, text) {
    if (this.failingPaths.has(path)) throw new Error(`EACCES: permission denied, open '${path}'`);
    this.files.set(path, text);
  }
}
