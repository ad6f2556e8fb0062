import { scanNote } from "../markdown/note";
import { patchBlock } from "../schema/patch-block";
import { readBlock } from "../schema/read-block";
import type { Runtime } from "./runtime";

const ROUNDS = 4;

/** Runs the code that draws and changes a sheet, out of sight, so that the first real one is quick. Pauses between sheets. */
export function* warmUp(runtime: Runtime): Generator<void> {
  for (let round = 0; round < ROUNDS; round++)
    for (const game of runtime.games) {
      yield;
      const source = game.example("char", `Nobody ${round}`);
      const element = document.body.createDiv("oc-backstage");
      const takeDown = runtime.drawBlock(element, game.id, "char", source, "");
      element.getBoundingClientRect();
      takeDown();
      element.remove();
      const reading = readBlock(game.block("char"), source);
      patchBlock(game.block("char"), source, reading, { ...reading.value, name: "Somebody" });
      scanNote(`${source}\n`, scanNote(source));
    }
}
