import { expect, test } from "vitest";
import { fence, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { partyAt } from "../party/party";
import { readPhrase } from "./phrase";
import { rollForAll } from "./roll-for-all";

const CASTS = {
  rorps:
    rorpsChar(
      "Nan",
      [3, 3, 2, 2],
      "skills: { Wink / charm: 2, Mash keys / hacking: 1 }",
      "poopy stuffs: { Damp Socks: 3 }",
    ) + rorpsChar("Poppy", [3, 3, 3, 1], "skills:", "  Fib / bluff: 3", "  Sniff / tracking: 2", "  Eat it, Pig: 4"),
  tmcrps: tmcrpsChar("Nan", "skills: { Hacking: +2 }") + tmcrpsChar("Poppy", "skills: { Tracking: +1 }"),
};

function offer(id, source, absent = "") {
  const cast = CASTS[id] + fence(`${id}-party`, "members: [Nan, Poppy]", `absent: [${absent}]`);
  const table = new Table(cast + fence(`${id}-roll`, ...source.split("; ")));
  const { game, value } = table.block("roll");
  const { prepared, notices = [] } = game.readRollBlock(value, table.scope(), []);
  const party = partyAt(table.scope(), game);
  return {
    table,
    game,
    party,
    prepared,
    notices,
    details: () => party.map((member) => prepared.rollFor(member).detail),
    rollAll: (faces) => table.act(rollForAll(prepared, party).perform, faces),
  };
}

test.each([
  ["charm, bluff", ["3 dice + 2 charm", "3 dice + 3 bluff"]],
  ["[charm, bluff]", ["3 dice + 2 charm", "3 dice + 3 bluff"]],
  ["Eat it, Pig", ["3 dice", "3 dice + 4 Eat it, Pig"]],
  ["hacking", ["3 dice + 1 hacking", "3 dice"]],
  ["bluff; poopy stuffs: Damp Socks", ["3 dice − 3 Damp Socks", "3 dice + 3 bluff"]],
])("skill: %s counts for those who have it, with no notice", (skill, expected) => {
  const { details, notices } = offer("rorps", `trait: breath; check: 5; skill: ${skill}`);
  expect([details(), notices]).toEqual([expected, []]);
});

test("a skill that nobody has gets a notice, and a near miss its fix", () => {
  expect(offer("rorps", "trait: breath; skill: juggling").notices).toMatchObject([
    { severity: "notice", message: "“juggling” is not a skill of anyone in the party." },
  ]);
  const { notices, details } = offer("rorps", "trait: breath; skill: charm, bluf");
  expect(notices).toMatchObject([{ mend: "charm, bluff" }]);
  expect(details).toThrow("Did you mean “bluff”");
});

test.each([
  ["rorps", "trait: breath; skill: hacking", "Breath + hacking", "3 dice"],
  ["tmcrps", "roll: Hacking", "Hacking vs 1", "unlisted, 0"],
])("%s: a near miss is none if a member has the name, even an absent one", (id, source, phrase, detail) => {
  const { table, game, party, details } = offer(id, source, "Nan");
  expect(details()).toEqual([detail]);
  expect(readPhrase(table.scope(), game, phrase).rollFor(party[0]).detail).toBe(detail);
});

test("Roll for all rolls those who can, and says who could not", () => {
  const { table, rollAll } = offer("rorps", "trait: breath; action: 2; check: 5");
  expect(rollAll([6, 1, 1])).toEqual([expect.stringContaining("**Nan** rolls Breath vs 6")]);
  expect(table.remarks).toEqual([expect.stringMatching(/Poppy.* does not roll. Bowel Control 1 allows/)]);
  expect(() => offer("rorps", "trait: breath; action: 3").rollAll([])).toThrow("allows Nan only 2 actions");
});

test("a block's second action follows the house rule on extra actions", () => {
  const { table, game } = offer("rorps", "");
  table.write("Rules.md", fence("rorps-rules", "extra actions: false"));
  const { prepared } = game.readRollBlock({ character: "Nan", trait: "breath", action: 2 }, table.scope(), []);
  expect(() => table.act(prepared.perform)).toThrow("only one action a turn");
});

test("a member who is the opponent does not roll against themselves", () => {
  const { details, rollAll } = offer("tmcrps", "roll: Hacking; against: Nan");
  expect(details()[0]).toBe("Nan is the opponent.");
  expect(rollAll([1, 2, 3, 4])).toEqual([expect.stringContaining("**Poppy** rolls Hacking (unlisted) vs **Nan**")]);
});

test("with no character and no rating, each member picks one, and the skill counts", () => {
  const { prepared, party } = offer("rorps", "skill: charm; check: 7");
  expect(prepared.choicesFor(party[0]).map(([name, { detail }]) => `${name}: ${detail}`)).toEqual([
    "Buffness: 3 dice + 2 charm",
    "Breath: 3 dice + 2 charm",
    "Hair Color: 2 dice + 2 charm",
    "Bowel Control: 2 dice + 2 charm",
  ]);
  expect(prepared.rollFor(party[0]).chance).toBe(19 / 27);
  expect(offer("tmcrps", "difficulty: 2").details()).toEqual(["+2", "+1"]);
});

test("a missile's title says what its difficulty is made of", () => {
  const shot = "roll: Hacking; range: medium; movement: running; cover: 7";
  expect(offer("tmcrps", shot).prepared.title).toBe("Hacking vs 11 (range: medium, movement: running, cover: 7)");
  const { prepared } = offer("tmcrps", `character: Nan; ${shot}`);
  expect(prepared.title).toBe("Nan rolls Hacking vs 11 (range: medium, movement: running, cover: 7)");
  expect(prepared.adjustable.adjusted({ switched: {}, target: 2 }).title).toBe("Nan rolls Hacking vs 2");
});
