import { plainText } from "../markdown/line";
import { type Api, characters, check, rollIn } from "../play/api";
import { Refusal } from "../play/refusal";
import type { Runtime } from "./runtime";

export function createApi(runtime: Runtime): Omit<Api, "version"> {
  const { games, indexer, writer } = runtime;
  return {
    check: (language, source, fromPath = "") => check(games, runtime.scope(fromPath), language, source),
    async characters() {
      await indexer.settled();
      return characters(games, runtime.scope("").world);
    },
    async odds(phrase, fromPath = runtime.activeNote()) {
      await indexer.settled();
      const { chance } = rollIn(games, runtime.scope(fromPath), phrase);
      if (chance === null)
        throw new Refusal("This roll has nothing to beat, so it has no odds. Add “vs” and a number.");
      return chance;
    },
    async roll(phrase, fromPath = runtime.activeNote()) {
      await indexer.settled();
      const roll = rollIn(games, runtime.scope(fromPath), phrase);
      const { step } = await writer.rehearse({ action: roll.perform });
      const [result] = step.results;
      if (!result) throw new Refusal("Nothing was rolled.");
      return {
        dice: result.dice.map(({ face }) => face),
        total: result.total,
        success: result.success,
        text: plainText(result.line),
      };
    },
  };
}
