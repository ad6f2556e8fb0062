import { expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../../test/support/files";
import { surveying } from "../../../test/support/survey";
import { BIFFO, fence, GAMES, Table } from "../../../test/support/table";
import { phrasesOf } from "../../index/note-reader";
import { scanNote } from "../../markdown/note";
import { existingParty, readSeats } from "./line-up";
import { adventureNotes } from "./adventure";
import { isConsequence } from "../consequences/consequence";
import { seededDie } from "../dice/dice";
import { KINDS } from "../../index/languages";
import { houseRules } from "../sheets/house-rules";
import { membersOf, partyAt } from "../party/party";
import { readPhrase, splitPrefix } from "../rolls/phrase";
import { isOpen } from "../rolls/roll";
import { attackLikelyTarget, startFight } from "../fights/turns";

const notesFor = (game, folder, lineUp, seed = 1) =>
  adventureNotes(game, game.houseRules({}), seededDie(seed), { folder, lineUp, taken: [] });

/** Reads every block and inline roll, makes every roll and starts every fight. Gives how many there were. */
function playThrough(notes) {
  const table = new Table(notes);
  const perform = (game, path, prepared) => {
    const rolls = isOpen(prepared) ? partyAt(table.scope(path), game).map(prepared.rollFor) : [prepared];
    for (const roll of rolls) {
      const { results } = table.run(roll.perform, undefined, "").transaction;
      // A consequence need only not be refused. Healing the unhurt has nothing to show.
      if (!isConsequence(roll)) expect(results, roll.title).toHaveLength(1);
    }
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
    [text, ...scanNote(text).fences.map(({ source }) => source)]
      .flatMap((markdown) => phrasesOf(scanNote(markdown), GAMES))
      .map(({ code }) => [path, code]),
  );
  for (const [path, code] of phrases) {
    const { game, rest } = splitPrefix(GAMES, code);
    perform(game, path, readPhrase(table.scope(path), game, rest));
  }
  return blocks.length + phrases.length;
}

test.each(GAMES)("new $id adventures work side by side", (game) => {
  const folders = ["Games/Salt, Pepper & Co", "Games/Ночь x2", "Games/Third"];
  const notes = folders.flatMap((folder, i) => notesFor(game, folder, readSeats(), i % 2));
  expect(playThrough(Object.fromEntries(notes))).toBe(17 * folders.length);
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
  const notes = notesFor(GAMES[0], title, readSeats());
  expect(new Set(notes.map(([path]) => path.toLowerCase())).size).toBe(notes.length);
  expect(playThrough(Object.fromEntries(notes))).toBe(17);
});

test.each(GAMES)("a new $id adventure has nothing to mend, whoever is generated", async (game) => {
  for (let seed = 1; seed <= 40; seed++) {
    const notes = notesFor(game, "New", readSeats(String(1 + (seed % 6))), seed);
    const { troubles, scenes } = await surveying(new Table(Object.fromEntries(notes)), game, "New").survey();
    expect([troubles, scenes.length], `seed ${seed}`).toEqual([[], 2]);
  }
});

test("each player gets a character, under the name that they ask for", () => {
  const table = new Table(Object.fromEntries(notesFor(GAMES[0], "New", readSeats("Ann, Bo as Sir Biffo, and Cy"))));
  const party = partyAt(table.scope("New/Scenes.md"), GAMES[0]);
  expect(party.map(({ sheet }) => sheet.player)).toEqual(["Ann", "Bo", "Cy"]);
  expect(party[1].name).toBe("Sir Biffo");
});

test.each([
  ["0", "from 1 to 12"],
  ["13", "from 1 to 12"],
  ["Ann as Biffo, Bo as biffo", "Two characters"],
  ["Ann as AC/DC", "cannot be the name of a note"],
])("the players %j are refused", (typed, message) => expect(() => readSeats(typed)).toThrow(message));

test.each([
  ["Old/Sequel", 1],
  ["Sequel", 2],
])("an existing party plays in %s, on its own sheets", async (folder, parties) => {
  const table = new Table({
    "Old/Party.md": fence("rorps-party", "name: Us", "members: [Biffo]"),
    "Old/Cast.md": BIFFO,
  });
  const lineUp = existingParty(table.scope().vault, table.block("party"), folder);
  for (const [path, text] of notesFor(GAMES[0], folder, lineUp)) table.write(path, text);
  const { troubles, party } = await surveying(table, GAMES[0], folder).survey();
  expect([troubles, party]).toMatchObject([[], [{ name: "Biffo", place: { path: "Old/Cast.md" } }]]);
  expect(table.fight(`${folder}/Fight.md`).fighters).toHaveLength(3);
  expect(table.blocks().filter(({ kind }) => kind === "party")).toHaveLength(parties);
});
