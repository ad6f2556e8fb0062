import { scanNote } from "../markdown/note";
import type { Game } from "../play/game";
import { patchBlock } from "../schema/patch-block";
import { readBlock } from "../schema/read-block";
import type { BlockDrawer } from "../ui/blocks/block-drawer";

const ROUNDS = 4;

/** Runs the code that draws and changes a sheet, out of sight, so that the first real one is quick. Pauses between sheets. */
export function* warmUp(games: Game[], drawer: BlockDrawer): Generator<void> {
  for (let round = 0; round < ROUNDS; round++)
    for (const game of games) {
      yield;
      const source = game.example("char", `Nobody ${round}`);
      const element = document.body.createDiv("oc-backstage");
      const takeDown = drawer.drawBlock(element, { game, kind: "char", source, sourcePath: "" });
      element.getBoundingClientRect();
      takeDown();
      element.remove();
      const reading = readBlock(game.block("char"), source);
      patchBlock(game.block("char"), source, reading, { ...reading.value, name: "Somebody" });
      scanNote(`${source}\n`, scanNote(source));
    }
}
