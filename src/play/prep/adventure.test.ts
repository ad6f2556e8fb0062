import { expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../../test/support/files";
import { fence, GAMES, Table } from "../../../test/support/table";
import { adventureNotes } from "./adventure";
import { seededDie } from "../dice/dice";
import { KINDS } from "../../index/languages";
import { houseRules } from "../sheets/house-rules";
import { membersOf, nearestParty } from "../party/party";
import { readPhrase, splitPrefix } from "../rolls/phrase";
import { isOpen } from "../rolls/roll";
import { inlineRolls } from "../../index/note-reader";
import { attackLikelyTarget, startFight } from "../fights/turns";

/** Reads every block and inline roll, makes every roll and starts every fight. Gives how many there were. */
function playThrough(notes) {
  const table = new Table(notes);
  const perform = (game, path, prepared) => {
    const rolls = isOpen(prepared) ? nearestParty(table.scope(path), game).map(prepared.rollFor) : [prepared];
    for (const roll of rolls) expect(table.run(roll.perform, undefined, "").transaction.results).toHaveLength(1);
  };
  const blocks = table.blocks();
  for (const block of blocks) {
    const { game, kind, path, value } = block;
    const scope = table.scope(path);
    expect(block.problems, path).toEqual([]);
    if (kind === "char") expect(table.who(game, value.character ?? value.name, path).notices, path).toEqual([]);
    if (kind === "party") expect(membersOf(scope.vault, game, block)).toHaveLength(value.members?.length ?? 0);
    if (kind === "rules") expect(houseRules(scope, game)).toMatchObject(value);
    if (kind === "roll") {
      const { prepared, choices = [], notices = [] } = game.readRollBlock(value, scope, []);
      expect(notices, path).toEqual([]);
      for (const roll of prepared ? [prepared] : choices.map(([, each]) => each)) perform(game, path, roll);
    }
    if (kind === "encounter") {
      table.act((transaction) => startFight(transaction, block));
      expect(table.fight(path).notices, path).toEqual([]);
      expect(table.act((transaction) => attackLikelyTarget(transaction, block))[0]).toContain("attacks");
    }
  }
  const phrases = Object.entries(notes).flatMap(([path, text]) =>
    (text.match(inlineRolls(GAMES)) ?? []).map((code) => [path, code]),
  );
  for (const [path, code] of phrases) {
    const { game, rest } = splitPrefix(GAMES, code.slice(1, -1));
    perform(game, path, readPhrase(table.scope(path), game, rest));
  }
  return blocks.length + phrases.length;
}

test.each(GAMES)("new $id adventures work side by side", (game) => {
  const folders = ["Games/Salt, Pepper & Co", "Games/Ночь x2", "Games/Third"];
  const notes = folders.flatMap((folder, i) => adventureNotes(game, game.houseRules({}), seededDie(i % 2), folder, []));
  expect(playThrough(Object.fromEntries(notes))).toBe(16 * folders.length);
});

test.each(GAMES)("every $id example works, alone and about a character", (game) => {
  const example = (kind, name) => fence(`${game.id}-${kind}`, game.example(kind, name));
  for (const kind of KINDS) expect(playThrough({ "Game.md": example(kind) })).toBe(1);
  expect(playThrough({ "Game.md": KINDS.map((kind) => example(kind, "Dr. No, #2")).join("") })).toBe(KINDS.length);
});

test("everything in the example vault works", () => {
  const notes = Object.entries(readVaultFolder(`${projectRoot}/examples`)).filter(([path]) => path.endsWith(".md"));
  expect(playThrough(Object.fromEntries(notes))).toBeGreaterThan(50);
});

test.each(["Fight", "party", "House rules", "Characters"])("an adventure can be titled %s", (title) => {
  const notes = adventureNotes(GAMES[0], GAMES[0].houseRules({}), seededDie(1), title, []);
  expect(new Set(notes.map(([path]) => path.toLowerCase())).size).toBe(notes.length);
  expect(playThrough(Object.fromEntries(notes))).toBe(16);
});
