import type { Result } from "../play/roll";
import { isSecret } from "../play/secrets";
import type { Runtime } from "./runtime";

/** Keeps what the players may see of the rolls so far. */
export class Audience {
  latest: Result | undefined;

  constructor(private runtime: Runtime) {}

  record(results: Result[]): void {
    const { world } = this.runtime.scope("");
    this.latest = results.findLast((result) => !isSecret(world, this.runtime.fights(world), result)) ?? this.latest;
  }

  /** The step that made these results was undone. */
  retract(results: Result[]): void {
    if (this.latest && results.includes(this.latest)) this.latest = undefined;
  }
}
