import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { BIFFO, refusalOf, Table } from "../../../test/support/table";
import { scanNote } from "../../markdown/note";
import { DiceCup } from "../dice/dice-cup";
import { attempt, Refusal } from "../../index/refusal";
import { Transaction } from "../transactions/transaction";
import { startsWords, wordsOf } from "../suggestions/word-starts";
import { knownTable } from "./known-tables";
import { tablesIn } from "./list-tables";

/** A table, from its header and rows. */
const grid = (header, ...rows) =>
  [header, header.replace(/[^|]*\|/g, "-|").replace(/[^|]*$/, "-"), ...rows].map((row) => `|${row}|\n`).join("");

const vault = (text) => new Table({ "T.md": text });

/** How many of all the ways that the dice can fall give each result. */
function odds(text, phrase = "[[T]]") {
  const table = vault(text);
  const roll = table.prepare(`rorps: ${phrase}`);
  const counts = {};
  const faces = [];
  do {
    const transaction = new Transaction(table.vaultIndex, table, (path) => table.notes.get(path));
    let thrown = 0;
    transaction.dice = new DiceCup((sides) => (faces[thrown++] ??= { face: 1, sides }).face);
    roll.perform(transaction);
    const { markdown } = transaction.results[0];
    counts[markdown] = (counts[markdown] ?? 0) + 1;
    while (faces.length > 0 && faces.at(-1).face++ === faces.at(-1).sides) faces.pop();
  } while (faces.length > 0);
  return counts;
}

const refusal = (text, phrase = "[[T]]") => refusalOf(() => vault(text).prepare(`rorps: ${phrase}`)).message;

const byHand = (text, phrase, typed, faces = []) => {
  const table = vault(text);
  return table.act((transaction) => {
    transaction.dice.typed = typed;
    table.prepare(`rorps: ${phrase}`).perform(transaction);
  }, faces)[0];
};

const MOOD = grid("2d6|Mood", "2|A", "3-11|B", "12|C");
const LOOT = grid("d6|Find", "1-5|Lint", "6|Gold");

describe("dice", () => {
  test.each(["2d6", "**2D6**", "Roll (2d6)", "`dice: 2d6`", "2d6 + Charm", "d6+d6", "2W6", "Roll", ""])(
    "a table of 2 to 12 under %j is rolled with 2d6",
    (label) => expect(odds(grid(`${label}|Mood`, "2|A", "3-11|B", "12|C"))).toEqual({ A: 1, B: 34, C: 1 }),
  );

  test.each([
    ["3d6", grid("|X", "3|A", "4-17|B", "18|C"), { A: 1, B: 214, C: 1 }],
    ["d66", grid("|X", "11-16|A", "21-65|B", "66|C"), { A: 6, B: 29, C: 1 }],
    ["d66", grid("d66|X", "11-36|A", "41-66|B"), { A: 18, B: 18 }],
    ["d66", grid("d66|X", "1-60|A", "61-66|B"), { A: 60, B: 6 }],
    ["d44", grid("d44|X", "11-14|A", "21-44|B"), { A: 4, B: 12 }],
    ["d23", grid("d2|d3|X", "1|1-2|A", "|3|B", "2|1-3|C"), { A: 2, B: 1, C: 3 }],
    ["d%", grid("d%|X", "01–90|A", "91-00|B"), { A: 90, B: 10 }],
    ["d100", grid("d100|X", "00-09|A", "10-99|B"), { A: 10, B: 90 }],
    ["d100", grid("Roll|X", "01-99|A", "00|B"), { A: 99, B: 1 }],
    ["d10", grid("d10|X", "1-8|A", "9-0|B"), { A: 8, B: 2 }],
    ["d10", grid("d10|X", "1-9|A", "0|B"), { A: 9, B: 1 }],
    ["d20", grid("Roll|X", "1-19|A", "20+|B", "|"), { A: 19, B: 1 }],
    ["d6", grid("d6|X", "1, 3 or 5|A", "2,4|B", "**6.**|C"), { A: 3, B: 2, C: 1 }],
    ["2d6", grid("2d6|X", "6-|A", "7 to 9|B", "10 or more|C"), { A: 15, B: 15, C: 6 }],
    ["d6-d6", grid("d6-d6|X", "−5 – −1|A", "0|B", "+1..+5|C"), { A: 15, B: 6, C: 15 }],
    ["d4", grid("d4|X", "≤1|A", "2|B", ">2|C"), { A: 1, B: 1, C: 2 }],
    ["5 to 9", grid("Roll|X", "5-6|A", "9|B"), { A: 2, B: 1 }],
    ["2d4", `## Sky (2d4)\n${grid("Roll|X", "2|A", "3-8|B")}`, { A: 1, B: 15 }],
    ["d6", grid("d6|X", "1-5|", "6|Geese"), { "": 5, Geese: 1 }],
    ["1d1", grid("dice: 1d1|X", "1|A"), { A: 1 }],
    ["d2", grid("X", "A", "B", ""), { A: 1, B: 1 }],
  ])("%s: %j", (dice, text, expected) => {
    expect(odds(text)).toEqual(expected);
    expect(vault(text).prepare("rorps: [[T]]").detail).toBe(dice);
  });

  test.each([
    [grid("d6|X", "1-2|A", "4-6|B"), "no row for 3, between “1-2 | A” and “4-6 | B”"],
    [grid("Roll|X", "1-2|A", "4-6|B"), "no row for 3"],
    [grid("d8|X", "1-6|A"), "no row for 7, after “1-6 | A”"],
    [grid("d6|X", "1-3|A", "3-6|B"), "“1-3 | A” and “3-6 | B” both cover 3"],
    [grid("d6|X", "1-3|A", "4 to six|B"), "“4 to six | B” does not start with a number"],
    [grid("d6|X", "1-6|A", "|B"), "“B” has no number"],
    [grid("Roll|X", "6-|A", "7-9|B", "10+|C"), "“6- | A” has no lowest number"],
    [grid("d6|d6|X", "1-5|1|A", "6|2-6|B"), "Give each its own header"],
    [grid("d6/d12|X", "1-12|A"), "both “d6” and “d12”"],
    [grid("Roll|X", "1-2000001|A"), "limit of 1,000,000"],
    ["| d6 | X |\n|-|\n| 1-6 | A |\n\n- B", "same number of cells"],
    ["- 1-3: A\n- 5-6: B", "no row for 4"],
  ])("%j is refused before any click", (text, message) => expect(refusal(text)).toContain(message));
});

test("a bonus may be what reaches a table's rows, but hides no gap", () => {
  expect(odds(grid("d4 + size|X", "2-3|A", "4-8|B"), "[[T]] + 1")).toEqual({ A: 2, B: 2 });
  expect(refusal(grid("d20|X", "1-6|A"), "[[T]] + 1")).toContain("no row for 7");
  expect(refusal(grid("d4|X", "1-4|A", "6|B"), "[[T]] + 2")).toContain("no row for 5");
});

describe("dice named above a table", () => {
  const under = (words, ...ranges) =>
    `${words}\n\n${grid("Roll|X", ...ranges.map((range, i) => `${range}|${"ABC"[i]}`))}`;

  test.each([
    [under("Roll 2d6.", "1-6", "7-9", "10+"), { A: 15, B: 15, C: 6 }],
    [under("Roll **2d6** on this table:", "1-6", "7-9", "10-12"), { A: 15, B: 15, C: 6 }],
    [under("Roll 2d6. On a 12, cheer.", "1-6", "7-9", "10-12"), { A: 15, B: 15, C: 6 }],
    [under("## 2d6 Reactions", "1-6", "7-9", "10-12"), { A: 15, B: 15, C: 6 }],
    [under("**Reaction (2d6)**", "1-6", "7-9", "10-12"), { A: 15, B: 15, C: 6 }],
    [under("Roll 1d6!", "1-3", "4-6", "7+"), { A: 3, B: 3 }],
    [under("Roll 1d6 + days lost.", "1-3", "4-6", "7-10"), { A: 3, B: 3 }],
    [under("Roll 2d6.", "11-36", "41-66"), { A: 18, B: 18 }],
    [under("Roll 2d6, one for each twin.", "1-2", "3-6"), { A: 2, B: 4 }],
    ...[
      "Whoever falls takes 1d6 damage.",
      "Roll 1d4 times.",
      "Roll 1d6 for damage.",
      "Roll 1d6 each hour. On a 1, something comes.",
      "## 1d6 bandits",
      "## Crypt: D6",
      "## Fall damage (1d6)",
    ].map((words) => [under(words, "1-3", "4-6", "7-8"), { A: 3, B: 3, C: 2 }]),
    [`## Mood (2d4)\n${[..."ABBBBBC"].map((text) => `- ${text}\n`).join("")}`, { A: 1, B: 14, C: 1 }],
    ["Roll 2d2.\n\n1. A\n1. B\n1. C", { A: 1, B: 2, C: 1 }],
    ["Roll 1d6:\n\n- On a 1-3, A\n- **On a 4 or 5,** B\n- On a **6**: C", { A: 3, B: 2, C: 1 }],
  ])("%j", (text, expected) => expect(odds(text)).toEqual(expected));

  test.each([
    [under("## Loot (2d6)", "2-6", "7-11"), "no row for 12"],
    [
      under("Roll d6 by day, or roll d8 by night.", "1-6", "7-10"),
      "two rolls, in “Roll d6 by day, or roll d8 by night”",
    ],
    [under("Roll d20 with advantage.", "1-10", "11-20"), "“Roll d20 with advantage” cannot be read as dice"],
    [under("Roll 2d6 and keep the highest.", "1-5", "6"), "“Roll 2d6 and keep the highest” cannot be read as dice"],
    [
      under("Roll d6 twice and take the lower.", "1-5", "6"),
      "“Roll d6 twice and take the lower” cannot be read as dice",
    ],
    [under("Roll 2d4 (reroll ones)", "2-4", "5-8"), "“Roll 2d4 (reroll ones)” cannot be read as dice"],
    [under("## Luck (4dF)", "-4-0", "1-4"), "“4dF” cannot be read as dice"],
    ["Roll d6\n\n1. A\n4. B\n6. C", "no row for 2"],
    ["1. A\n2. B\n4. C\n5. D\n6. E", "no row for 3"],
  ])("%j is refused", (text, message) => expect(refusal(text)).toContain(message));
});

describe("prose that may be about another roll", () => {
  const numbers = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
  const items = (count) =>
    numbers(1, count)
      .map((n) => `${n}. R${n}\n`)
      .join("");
  const rows = (low, high, label = "Roll") => grid(`${label}|X`, ...numbers(low, high).map((n) => `${n}|R${n}`));
  const diceOf = (text) => vault(text).prepare("rorps: [[T]]").detail;

  test.each([
    ["Roll 1d6 every turn to check for wandering monsters", 12],
    ["Roll 1d6 for surprise", 8],
    ["Roll 1d6 for surprise", 7],
    ["Roll 1d6 for surprise", 5],
    ["Roll 1d6 + Dex for initiative", 10],
    ["Roll 3d6 for the gold in each purse", 20],
    ["Have the players roll 2d6 to spot the ambush", 12],
    ["Roll 2d6 for reaction when they meet anyone", 12],
    ["Roll 1d6", 8],
    ["Roll 1d8", 6],
  ])("%j over %i rows is quoted, until a header or heading names the dice", (sentence, count) => {
    const prose = `It is dark. ${sentence}. Good luck.\n\n`;
    for (const table of [items(count), rows(1, count)]) {
      expect(refusal(prose + table)).toContain(`“${sentence}” names`);
      expect(refusal(prose + table)).toContain("name the dice in its first header cell or its heading");
      expect(diceOf(`## Events (d${count})\n${prose}${table}`)).toBe(`d${count}`);
    }
    expect(diceOf(prose + rows(1, count, `d${count}`))).toBe(`d${count}`);
  });

  test.each([
    ["Roll Buffness (3 dice) to force the door. Behind it:", rows(1, 6), "d6"],
    ["Roll 1d6 for surprise.", items(4), "d4"],
    ["Roll d20 to save against poison, or suffer one of these:", items(6), "d6"],
    ["Roll 1d6 for distance.", rows(2, 12), "2d6"],
    ["Roll 1d6 for surprise. Roll 1d8 for the event.", items(8), "1d8"],
    ["## d8 events\nRoll 1d6 for surprise.", items(8), "d8"],
    ["Roll 1d6 for surprise.", "1. A (70%)\n2. B (10%)\n3. C (10%)\n4. D (10%)", "d100"],
    ["## Events (d6)\nRoll 1d4 for surprise.", items(8), "d6"],
    ["## Events (d6)\nRoll 1d8.", items(8), "1d8"],
    ["## Events (d12)\nRoll 2d6 for reaction.", grid("Roll|X", "1-6|A", "7-12|B"), "d12"],
    ["Roll 1d6 and add your level.", items(8), "1d6"],
  ])("%j over %j is rolled with %s", (words, table, dice) => expect(diceOf(`${words}\n\n${table}`)).toBe(dice));

  test("a bonus in the link must reach the rows that the dice do not", () => {
    expect(Object.keys(odds(`Roll 1d6.\n\n${items(8)}`, "[[T]] + 2")).join()).toBe("R3,R4,R5,R6,R7,R8");
    expect(refusal(`Roll 1d6 for surprise.\n\n${items(12)}`, "[[T]] + 2")).toContain("the row “9 | R9”");
  });

  test.each([
    [`${rows(2, 9)}\nRoll 2d4 for the weather.`, "“Roll 2d4 for the weather” names 2d4"],
    [`Roll 1d6 for surprise.\n\n${grid("Roll|X", "1-6|A", "10+|B")}`, "the row “10+ | B”"],
    [`Roll 3 dice for luck.\n\n${rows(4, 9)}`, "“Roll 3 dice for luck”"],
  ])("%j is refused", (text, message) => expect(refusal(text)).toContain(message));

  test("no plain die leaves a row out in silence", () => {
    for (const dice of ["1d4", "1d6", "2d4", "2d6", "d20"])
      for (const table of numbers(3, 13).flatMap((high) => [rows(1, high), rows(2, high)])) {
        const found = attempt(() => odds(`Roll ${dice} for surprise.\n\n${table}`));
        if (found instanceof Refusal) expect(found.message).toContain(`“Roll ${dice} for surprise”`);
        else expect(Object.keys(found).sort()).toEqual(table.match(/R\d+/g).sort());
      }
  });
});

describe("words about dice that are not understood", () => {
  const [SIX, TWELVE] = [grid("Roll|X", "1-2|A", "3-6|B"), grid("Roll|X", "1-4|A", "5-12|B")];

  test.each([
    ["Roll two six-sided dice", TWELVE],
    ["Roll two dice and take the lower", SIX],
    ["Each hour, roll two dice and take the lower", SIX],
    ["Roll d8 by day, d12 by night", TWELVE],
    ["Roll d12 by night, or roll d8 by day", TWELVE],
    ["Roll d8 for day, d12 for night", TWELVE],
    ["Roll 1d6 in town, or 2d6 in the wild", TWELVE],
    ["Roll twice and keep the highest", LOOT],
    ["Roll a six-sided die, +1 at night", grid("Roll|X", "1-6|A", "7+|B")],
    ["Roll with advantage", "- A\n- B"],
  ])("%j is refused", (words, rows) =>
    expect(refusal(`${words}. Good luck.\n\n${rows}`)).toMatch(new RegExp(`“${words.slice(0, 20)}.* says more about`)),
  );

  test("they count below the table too", () => expect(refusal(`${SIX}\nRoll with advantage.`)).toContain("says more"));

  test.each([
    ["Roll a six-sided die.", SIX, "d6"],
    ["Roll two six-sided dice.", grid("Roll|X", "2-6|A", "7-12|B"), "2d6"],
    ["Roll two dice, one for each twin.", SIX, "d6"],
    ["Roll two ten-sided dice.", grid("Roll|X", "1-50|A", "51-100|B"), "d100"],
    ["Roll 2d6kl.", SIX, "2d6kl"],
    ["Roll two dice and take the lower.", grid("2d6kl|X", "1-2|A", "3-6|B"), "2d6kl"],
    ["Roll d12 here, and d4 for the weather.", TWELVE, "d12"],
    ["Roll d12, and meet 1d4 of them.", TWELVE, "d12"],
    ["If they have a map, roll twice and keep the highest.", SIX, "d6"],
    ["Roll two dice for damage.", SIX, "d6"],
    ["Guards roll two dice.", SIX, "d6"],
  ])("%j still rolls", (words, rows, dice) =>
    expect(vault(`${words}\n\n${rows}`).prepare("rorps: [[T]]").detail).toBe(dice),
  );
});

describe("dice named further from a table", () => {
  const ROWS = grid("Roll|X", "1-6|A", "7-9|B", "10-12|C");
  const [CURVED, FLAT] = [
    { A: 15, B: 15, C: 6 },
    { A: 6, B: 3, C: 3 },
  ];

  test.each([
    [`${ROWS}\nRoll 2d6 on the table above.`, CURVED],
    [`${ROWS}\n*(2d6)*`, CURVED],
    [`${ROWS}Roll 2d6.`, CURVED],
    [`${ROWS}\n> Roll 2d6 on the table above.\n\n${LOOT}`, CURVED],
    [`Roll 2d6.\n\nThe geese are restless.\n\n${ROWS}`, CURVED],
    [`# Moods (2d6)\n## Geese\n${ROWS}`, CURVED],
    ["- 6 or less: A\n- 7-9: B\n- 10+: C\n\nRoll 2d6.", CURVED],
    [`${grid("Roll|X", "2-6|A", "7-9|B", "10-12|C", "13+|D")}\nRoll 2d6 + Charm.`, CURVED],
    [`${ROWS}\nThen roll 2d6 for their mood.`, FLAT],
    [`${ROWS}\nEach takes 2d6 damage.`, FLAT],
    [`${ROWS}\nRoll 2d6 on [[Moods]].`, FLAT],
    [`${ROWS}\nRoll 2d6:\n\n${MOOD}`, FLAT],
    [`${ROWS}\nRoll 1d4 for the weather.`, FLAT],
  ])("%j", (text, expected) => expect(odds(text)).toEqual(expected));

  test.each([
    ["Moods (2d6)", ROWS, "2d6"],
    ["2d4 moods", grid("Roll|X", "2|A", "3-8|B"), "2d4"],
    ["Moods 2d2", "- A\n- B\n- C", "2d2"],
    ["Moods", ROWS, "d12"],
    ["d20 tables", grid("Roll|X", "1|A", "2-7|B"), "d7"],
    ["Moods (2d6)", LOOT, "d6"],
  ])("in the note %s, %j is rolled with %s", (name, text, dice) => {
    expect(new Table({ [`${name}.md`]: text }).prepare(`rorps: [[${name}]]`).detail).toBe(dice);
    expect(tablesIn(scanNote(text), `${name}.md`)[0].dice).toBe(dice);
  });
});

describe("rows that are keyed by words", () => {
  test.each([
    [grid("d6|X", "One|A", "two to five|B", "**Six**|A"), { A: 2, B: 4 }],
    [grid("Roll|X", "One or two|A", "Three-six|B"), { A: 2, B: 4 }],
    [grid("d3|X", "Odd|A", "Even|B"), { A: 2, B: 1 }],
    ["Roll d4.\n\n- **One:** A\n- Two to four: B", { A: 1, B: 3 }],
    [grid("Roll|X", "Heads|A", "Tails|B"), { "Roll: Heads; X: A": 1, "Roll: Tails; X: B": 1 }],
    [grid("d2|X", "⚀|A", "⚁|B"), { "d2: ⚀; X: A": 1, "d2: ⚁; X: B": 1 }],
    [grid("Item|Rarity", "A|Common", "B|Rare"), { "Item: A; Rarity: Common": 1, "Item: B; Rarity: Rare": 1 }],
    [grid("d6 names|X", "Al|A", "Bo|B"), { "d6 names: Al; X: A": 1, "d6 names: Bo; X: B": 1 }],
    ["- Al: A\n- Bo: B", { "Al: A": 1, "Bo: B": 1 }],
  ])("%j", (text, expected) => expect(odds(text)).toEqual(expected));

  test.each([
    [grid("2d6|X", "Miss|A", "Weak hit|B", "Strong hit|C"), "Miss"],
    [grid("Roll|X", "Low|A", "High|B"), "Low"],
    [grid("Rarity|X", "Common|A", "Very rare|B"), "Common"],
    [grid("X|Chance", "A|Often", "B|Rarely"), "Often"],
    [grid("Card|X", "2-10|A", "J|B", "Q|C", "K|D", "A|E"), "J"],
    ["- 2-10: A\n- **J:** B\n- Q: C", "J"],
    ["- Doubles: A\n- Otherwise: B", "Doubles"],
  ])("%j is refused", (text, key) => expect(refusal(text)).toContain(`“${key}” does not say how likely its row is`));
});

test.each([
  [`- Once a night\n- Reroll twins\n\n${LOOT}`, { Lint: 5, Gold: 1 }],
  [`1. Roll\n2. Read\n\n${LOOT}`, { Lint: 5, Gold: 1 }],
  [`## Mood (2d2)\n- Once a night\n\n${grid("#|X", "2|A", "3|B", "4|B")}`, { A: 1, B: 3 }],
  [`Roll 2d4 and add:\n\n- +1 at night\n\n${grid("|X", "2|A", "3+|B")}`, { A: 1, B: 15 }],
  [`- A\n- B\n\n${grid("Level|XP", "1|0", "2|90")}`, { A: 1, B: 1 }],
  [`- 1: A\n- 2-4: B\n\n${LOOT}`, { A: 1, B: 3 }],
  [`Roll d2.\n\n- A\n- B\n\n${LOOT}`, { A: 1, B: 1 }],
  [`- A\n- B\n## Loot\n${LOOT}`, { A: 1, B: 1 }],
])("a list above a table is picked from unless it is notes on that table: %j", (text, expected) => {
  expect(odds(text)).toEqual(expected);
  expect(tablesIn(scanNote(text))[0].dice).toBe(vault(text).prepare("rorps: [[T]]").detail);
});

const TIPS = "- +1 at night\n- Reroll twins\n\n";

test.each([
  `${TIPS}${grid("#|X", "1|A", "2|B")}`,
  `${TIPS}${LOOT}\n^loot`,
  `1. Roll\n2. Read\n3. Add\n4. Tell\n\n${LOOT}`,
  `Roll d2 and add:\n\n${TIPS}${grid("d2|X", "1|A", "2|B")}`,
])("where either the list or the table may be meant, neither is picked from: %j", (text) => {
  expect(refusal(text)).toContain("either may be the one to roll");
  expect(tablesIn(scanNote(text)).map(({ part }) => part)).not.toContain("");
});

describe("what is set aside", () => {
  const quoted = (mark, text) => `> ${mark} Remember\n${text.trimEnd().replace(/^/gm, "> ")}\n\n`;
  const FOLDS = [
    (text) => quoted("[!gm]-", text),
    (text) => `<details><summary>Old</summary>\n\n${text}\n\n</details>\n\n`,
    (text) => `<div hidden>\n\n${text}\n\n</div>\n\n`,
  ];
  const ASIDES = [...FOLDS, (text) => quoted("[!note]", text)];

  test.each(
    ASIDES.map((aside) => aside("- Hush")).flatMap((notes) => [
      `- A\n- B\n\n${notes}`,
      `${notes}- A\n- B`,
      `${notes}1. A\n2. B`,
      `${notes}${grid("d2|X", "1|A", "2|B")}`,
    ]),
  )("gives no rows to what is not: %j", (text) => {
    expect(odds(text)).toEqual({ A: 1, B: 1 });
    expect(tablesIn(scanNote(text))[0].dice).toBe("d2");
  });

  test.each([
    `- A\n\n${quoted("[!gm]-", "- Hush")}- B`,
    `1. A\n2. B\n\n${quoted("[!gm]-", "1. Hush")}`,
    quoted("[!note]", `- A\n- B\n\n${quoted("[!gm]-", "- Hush")}`),
    ...ASIDES.map((aside) => aside("- A\n- B")),
    ...ASIDES.map((aside) => `${aside(grid("d2|X", "1|A", "2|B"))}- Once a night`),
  ])("leaves the rows of %j as they are", (text) => expect(odds(text)).toEqual({ A: 1, B: 1 }));

  test.each([
    ...FOLDS.map((fold) => fold(grid("d4|X", "1-4|Old")) + LOOT),
    ...ASIDES.map((aside) => `${aside("- Hush")}On the road:\n\n- A\n- B\n`),
  ])("is not taken for being first: %j", (text) => {
    expect(refusal(text)).toContain("either may be the one to roll");
    expect(Object.keys(odds(`${text}\n^new`, "[[T#^new]]")).join()).toMatch(/^(?:Lint,Gold|A,B)$/);
  });
});

test("a list that calls on the table under it is the one to roll", () =>
  expect(odds(`- Rags\n- \`dice: [[#^loot]]\`\n\n${LOOT}\n^loot`)).toEqual({ Rags: 1, Lint: 5, Gold: 1 }));

test.each(["Roll 3 dice.", "Roll three dice", "Roll 3d.", "## Luck (three six-sided dice)"])(
  "%j is no even roll",
  (caption) => {
    const rows = ["0 or less|A", "1 to 9|B", "10 to 18|C", "19 or better|D"];
    expect(refusal(`${caption}\n\n${grid("Roll|X", ...rows)}`)).toContain("does not say which dice");
    expect(odds(`${caption}\n\n${grid("3d6|X", ...rows)}`)).toEqual({ B: 81, C: 135 });
    expect(odds(`${caption}\n\n${grid("Roll|X", "3-9|B", "10-18|C")}`)).toEqual({ B: 81, C: 135 });
  },
);

test.each([
  ["# W\n- Rain\n<<<<<<< HEAD\n- Fog\n=======\n- Sun\n>>>>>>> phone\n", "[[T#W]]"],
  [`# W\n${LOOT}<<<<<<< HEAD\n|7|A|\n=======\n|7|B|\n>>>>>>> phone\n`, "[[T#W]]"],
  [`${LOOT}<<<<<<< HEAD\n|7|A|\n=======\n|7|B|\n>>>>>>> phone\n\n^w`, "[[T#^w]]"],
])("%j is a sync conflict", (text, phrase) => expect(refusal(text, phrase)).toContain("sync conflict marker"));

test("a conflict in another section is no concern of a table's", () =>
  expect(odds("# W\n- A\n# Log\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> phone", "[[T#W]]")).toEqual({ A: 1 }));

test("Dice Roller's |xy gives one cell of a grid, and its d[[link]] one pick", () => {
  const cells = `${grid("d2/d2|1|2", "1|A|B", "2|C|D")}\n^g`;
  expect(odds(cells, "[[T#^g]]|xy")).toEqual({ A: 1, B: 1, C: 1, D: 1 });
  for (const span of ["d[[#^g]]", "[[#^g]]|xy"])
    expect(odds(`# L\n- \`dice: ${span}\`\n# G\n${cells}`, "[[T#L]]")).toEqual({ A: 1, B: 1, C: 1, D: 1 });
});

test("a table that says to roll twice ends in a result, however the dice run on", () => {
  const table = vault(grid("d6|X", "1-2|`rorps: 2 [[T]]`", "3-6|A"));
  const [line] = table.roll("rorps: [[T]]", [...Array(60).fill(1), ...Array(61).fill(6)]);
  expect(line.match(/A/g)).toHaveLength(61);
});

test("wide digits and ranges are read as any others", () =>
  expect(odds(grid("２Ｄ６|X", "２～６|A", "７〜９|B", "１０以上|C"))).toEqual({ A: 15, B: 15, C: 6 }));

describe("dice in a header", () => {
  test.each(["4dF", "1d6!", "d20 (adv)", "1d6/2", "2d6 (keep highest)", "d6r1"])("%s is refused", (label) =>
    expect(refusal(grid(`${label}|X`, "1-3|A", "4+|B"))).toContain(`“${label}” cannot be read as dice`),
  );

  test.each([
    ["2D", "2-", 35],
    ["3D", "3", 215],
    ["4D", "4", 1295],
    ["2T8", "2", 63],
    ["2k8", "2", 63],
    ["2 d8", "2", 63],
    ["Two d8", "2", 63],
  ])("%s", (label, lowest, others) =>
    expect(odds(grid(`${label}|X`, `${lowest}|A`, `${parseInt(lowest) + 1}+|B`))).toEqual({ A: 1, B: others }),
  );
});

describe("a list that prints its odds beside the words", () => {
  const list = (...items) => items.map((item) => `- ${item}\n`).join("");

  test.each([
    [list("A (70%)", "B (30%)"), { A: 70, B: 30 }],
    [list("A: 70%", "B: **30%**"), { A: 70, B: 30 }],
    [list("A *(70% chance)*", "B – 30%"), { A: 70, B: 30 }],
    [list("70% A", "**30%:** B"), { A: 70, B: 30 }],
    [list("3 in 6: A", "2 in 6: B", "1-in-6 - C"), { A: 3, B: 2, C: 1 }],
    [list("A (1-3)", "B (4–5)", "C (6)"), { A: 3, B: 2, C: 1 }],
    [`Roll 2d2.\n\n${list("A — 2-3", "B — 4")}`, { A: 3, B: 1 }],
    ["1. A (70%)\n2. B (30%)", { A: 70, B: 30 }],
    ["1. A (1-3)\n2. B (4)", { A: 3, B: 1 }],
    ["Roll d2.\n\n1. A (70%)\n2. B (30%)", { "A (70%)": 1, "B (30%)": 1 }],
    [list("10% off", "20% off"), { "10% off": 1, "20% off": 1 }],
    [list("A (1-4)", "B (2-3)"), { "A (1-4)": 1, "B (2-3)": 1 }],
    [list("A (1)", "B (2)"), { "A (1)": 1, "B (2)": 1 }],
  ])("%j", (text, expected) => expect(odds(text)).toEqual(expected));

  test("chances that just miss the whole are refused", () =>
    expect(refusal(list("A (50%)", "B (30%)", "C (10%)"))).toContain("add up to 90%"));
});

describe("chances", () => {
  test.each([
    [grid("Chance|X", "70%|A", "20%|B", "10%|C"), { A: 70, B: 20, C: 10 }],
    [grid("X|Chance", "A|87.5%", "B|12.5%", "C|0%"), { A: 175, B: 25 }],
    [grid("Weight|X", "5|A", "3|B", "1|C", "1|D"), { A: 5, B: 3, C: 1, D: 1 }],
    [grid("Result|Weight", "A|1", "B|2"), { A: 1, B: 2 }],
    [grid("Odds|X", "4-in-6|A", "1/6|B", "1 in 6|C"), { A: 4, B: 1, C: 1 }],
    [grid("%|X", "01-10%|A", "11-00%|B"), { A: 10, B: 90 }],
    [grid("X|Wie oft", "A|75%", "B|25%"), { A: 75, B: 25 }],
    [grid("X|", "A|3 in 4", "B|1 in 4"), { A: 3, B: 1 }],
    [grid("X|Spawn rate", "A|3", "B|1"), { A: 3, B: 1 }],
    [grid("X|Frequency", "A|3", "B|1"), { A: 3, B: 1 }],
    [grid("Omen|Wt", "A|3", "B|1"), { A: 3, B: 1 }],
    [grid("X|Range", "A|1-3", "B|4"), { A: 3, B: 1 }],
    [grid("X|Cost", "A|75", "B|25"), { "X: A; Cost: 75": 1, "X: B; Cost: 25": 1 }],
    [grid("X|Tax", "A|9%", "B|5%"), { "X: A; Tax: 9%": 1, "X: B; Tax: 5%": 1 }],
    [grid("Item|Weight", "A|1", "B|9"), { "Item: A; Weight: 1": 1, "Item: B; Weight: 9": 1 }],
    [grid("d2|X|Chance", "1|A|9%", "2|B|5%"), { "X: A; Chance: 9%": 1, "X: B; Chance: 5%": 1 }],
  ])("%j", (text, expected) => expect(odds(text)).toEqual(expected));

  test.each([
    [grid("X|Anteil", "A|75", "B|25"), "“Anteil” may say how likely each row is"],
    [grid("Monster|Weight", "A|3", "B|1"), "“Weight” may say how likely each row is"],
    [grid("Chance|X", "70%|A", "20%|B"), "add up to 90%"],
    [grid("Chance|X", "70%|A", "20%|B", "rare|C"), "“rare | C” has no chance"],
  ])("%j is refused", (text, message) => expect(refusal(text)).toContain(message));
});

test.each([
  grid("Forest d6|Swamp d6|X", "1-5|1|A", "6|2-6|B"),
  grid("X|Forest (d6)|Swamp (d6)", "A|1-5|1", "C|6|—", "B||2-6"),
  grid("Forest|Swamp|X", "1-5|1|A", "6|2-6|B"),
])("one of several columns of numbers must be chosen: %j", (text) => {
  expect(refusal(text)).toContain("“|Forest” or “|Swamp”");
  expect(odds(text, "[[T]]|swamp")).toEqual({ A: 1, B: 5 });
});

test("a bonus steps through the numbers of a d66", () => {
  const text = grid("d66|X", "11-16|A", "21-26|B", "31-66|C");
  expect(odds(text, "[[T]] + 1")).toEqual({ A: 5, B: 6, C: 25 });
  expect(odds(text, "[[T]] - 2")).toEqual({ A: 8, B: 6, C: 22 });
  expect(odds(text, "[[T]] + 10")).toEqual({ B: 6, C: 30 });
  expect(vault(text).roll("rorps: [[T]] + 1", [1, 6])).toEqual(["T + 1: dice 1, 6 → 16 on d66 + 1 = 21 → **B**"]);
});

test("a phrase that is nearly a pick is one, or is told how to be", () => {
  expect(odds("- A", "[[T]] x 2")).toEqual({ "A, A": 1 });
  expect(refusal(LOOT, "[[T]] + 1d4")).toContain("A pick cannot take “+ 1d4”");
  expect(odds(`# Old Mill\n${LOOT}`, "[x](T.md#Old%20Mill) + 1")).toEqual({ Lint: 4, Gold: 2 });
});

describe("layout", () => {
  test.each([
    ["labels in the first row", grid("|", "**d4**|**X**", "**1**|A", "**2-4**|B"), { A: 1, B: 3 }],
    ["no labels", grid("1|A", "2-4|B"), { A: 1, B: 3 }],
    ["a subheading", grid("d4|X", "**Wet**|", "1|A", "d4|X", "2-4|B"), { A: 1, B: 3 }],
    ["folded", grid("d4|X|d4|X", "1|A|3|B", "2|B|4|B"), { A: 1, B: 3 }],
    ["folded unevenly, with no labels", grid("|||", "1|A|3|B", "2|B||"), { A: 1, B: 2 }],
    ["side by side", grid("d2|X|d2|Y", "1|A|1|C", "2|B|2|D"), { "X: A; Y: C": 1, "X: B; Y: D": 1 }],
    ["with two dice", grid("d2|X|d3|Y", "1-2|A|1|C", "||2-3|D"), { "X: A; Y: C": 2, "X: A; Y: D": 4 }],
    ["a grid", grid("d2/d3|1|2-3", "1|A|B", "2|C|D"), { A: 1, B: 2, C: 1, D: 2 }],
    ["columns", grid("d2|Who|Coins", "1|A|3", "2|B|"), { "Who: A; Coins: 3": 1, "Who: B": 1 }],
    ["numbers last", grid("X|d4", "A|1", "B|2-4"), { A: 1, B: 3 }],
    ["numbers along the top", grid("d4|1|2-4", "X|A|B"), { A: 1, B: 3 }],
    ["in two parts", `${grid("Roll|X", "1|A")}\n${grid("Roll|X", "2-4|B")}`, { A: 1, B: 3 }],
    ["with a stray blank line", `${grid("Roll|X", "1|A")}\n| 2 | B |\n\n| 3-4 | B |`, { A: 1, B: 3 }],
    ["with a remark among its rows", `${grid("Roll|X", "1|A")}Rarer:\n| 2-4 | B |`, { A: 1, B: 3 }],
    ["continued", `${grid("Roll|X", "1|A")}\n*continued*\n\n${grid("Roll|X", "2-4|B")}`, { A: 1, B: 3 }],
    ["continued under a heading", `${grid("Roll|X", "1|A")}## T (cont.)\n${grid("Roll|X", "2-4|B")}`, { A: 1, B: 3 }],
    ["before another table", `${grid("Roll|X", "1-2|A")}\nNight\n\n${grid("Roll|X", "1-4|B")}`, { A: 2 }],
    ["with ditto marks", grid("d4|X", "1|A", "2|B", "3|^^", "4|〃"), { A: 1, B: 3 }],
    ["with natural rolls", grid("d20|X", "Nat 1|A", "2-19|B", "Natural 20|A"), { A: 2, B: 18 }],
    ["under a title", grid("Weather|", "Roll|Result", "1|A", "2-4|B"), { A: 1, B: 3 }],
    ["under a title with dice", grid("Weather (2d2)|", "Roll|Result", "2|A", "3-4|B"), { A: 1, B: 3 }],
    ["a list of ranges in brackets", "- [1-3] B\n- [4] A", { A: 1, B: 3 }],
    ["in a callout", "> [!note] T\r\n> d4 | X \r\n> :-:|--\r\n> 1 | A\r\n> 2-4 | B\r\n", { A: 1, B: 3 }],
    ["with a row commented out", `${grid("d4|X", "1|A")}%% |2|C| %%\n|2-4|B|\nProse`, { A: 1, B: 3 }],
    ["a list of ranges", "- 1: A\n- **2–4** B", { A: 1, B: 3 }],
    ["a list of bare ranges", "- 1 A\n- 2-4 B", { A: 1, B: 3 }],
    ["a list numbered by ranges", "1. A\n2-4. B", { A: 1, B: 3 }],
    ["a list of amounts", "- 1-3 geese\n- 2 ducks", { "1-3 geese": 1, "2 ducks": 1 }],
    ["some amounts", "- 1-2 cats\n- a wolf\n- 2-4 geese", { "1-2 cats": 1, "a wolf": 1, "2-4 geese": 1 }],
    ["wrapped items", "- A\n  and\nmore\n- B", { "A and more": 1, B: 1 }],
  ])("%s", (_, text, expected) => expect(odds(text)).toEqual(expected));

  test.each([
    "Intro\n\n1. A\n   - detail\n\n2) B\n\nAfter\n- C",
    "- [ ] **A**\r\n- _B_ ^id\r\n",
    "> [!note]\n> * A\n> * B\n\n> [!note]\n> * C",
    "---\ntags:\n- C\n---\n```\n- C\n```\n- A\n%%\n- C\n%%\n- B",
    "* * *\n- A %% secret %%\n\n\n * B",
    "- A\n> Said aloud\n- B",
    "1. A\n- note\n2. B",
    "    - A\n    - B",
  ])("picks evenly from %j", (text) => expect(odds(text)).toEqual({ A: 1, B: 1 }));

  test("one column is taken by its header", () => {
    const chests = grid("d2|Gold|Lock 1-4", "1|5|A", "2||B");
    expect(odds(chests, "[[T]]|gold")).toEqual({ 5: 1, "": 1 });
    expect(odds(chests, "[[T]]|Lock 1-4 + 1")).toEqual({ B: 2 });
    expect(odds(grid("Cat|Dog", "A|C", "B|"), "[[T]]|Dog")).toEqual({ C: 1 });
    expect(refusal(chests, "[[T]]|Gems")).toContain("no column “Gems”. Choose “Gold” or “Lock 1-4”");
  });
});

describe("links", () => {
  const NOTE = [
    "# Land\n## Night\n- A",
    "# Sea\n## Night\n- B",
    "## Scene 1: The canal\n- C",
    `## Below\n${grid("d2|X", "1-2|D")}^Deep`,
    "> - E\n\n^quoted",
    "## Bare\nWords ^words",
  ].join("\n\n");

  test.each([
    ["#night", "A"],
    ["#Sea#Night", "B"],
    ["#Sea", "B"],
    ["#Scene 1 The canal", "C"],
    ["#Scene 1: The canal|here", "C"],
    ["#^deep", "D"],
    ["^Deep", "D"],
    ["#^quoted", "E"],
  ])("[[T%s]]", (part, text) => expect(Object.keys(odds(NOTE, `[[T${part}]]`))).toEqual([text]));

  test.each([
    ["#Land#Scene 1 The canal", "no heading"],
    ["#^dee", "no heading"],
    ["#Bare", "no list"],
    ["#^words", "no list"],
  ])("[[T%s]] is refused", (part, message) => expect(refusal(NOTE, `[[T${part}]]`)).toContain(message));

  test("a note's tables are listed with links that lead to them", () => {
    const listed = tablesIn(scanNote(NOTE));
    expect(listed.map(({ part }) => part)).toEqual([
      "Night",
      "Sea#Night",
      "Scene 1 The canal",
      "Below",
      "^Deep",
      "^quoted",
    ]);
    expect(listed[4]).toMatchObject({ title: "Deep", part: "^Deep", kind: "table", dice: "d2", columns: ["X"] });
  });

  test("tables that share a heading are told apart, and found, by the headings above them", () => {
    const known = tablesIn(scanNote("# Trips\n## Sea\n### Day\n- A\n### Night\n- B\n## Land\n### Night\n- C")).map(
      (table) => knownTable("T.md", table),
    );
    const found = (typed) => known.filter(({ words }) => startsWords(wordsOf(typed), words)).map(({ title }) => title);
    expect(found("night")).toEqual(["Sea › Night", "Land › Night"]);
    expect(found("sea night")).toEqual(["Sea › Night"]);
    expect(found("sea day")).toEqual(["Day"]);
  });

  test("the log is never picked from", () => {
    const table = new Table("Words\n");
    table.roll("rorps: d6", [1]);
    expect(() => table.prepare("rorps: [[Game]]")).toThrow("no list");
  });

  test("a pick can be repeated after its note is renamed", () => {
    const table = vault(LOOT);
    const roll = table.prepare("rorps: [[T]]");
    table.rename("T.md", "Loot.md");
    expect(table.act(roll.perform, [6])).toEqual(["Loot: dice 6 of 6 → **Gold**"]);
  });
});

describe("results", () => {
  test.each([
    ["[[T]]", MOOD, [3, 4], "T: dice 3, 4 → 7 on 2d6 → **B**"],
    ["[[T]] + 2", MOOD, [6, 5], "T + 2: dice 6, 5 → 11 on 2d6 + 2 = 13, which stops at 12 → **C**"],
    ["[[T]] -1", LOOT, [6], "T − 1: dice 6 of 6 − 1 = 5 → **Lint**"],
    ["2 [[T]]", LOOT, [1, 6], "2 × T: dice 1 of 6 → **Lint**; dice 6 of 6 → **Gold**"],
    ["1d4 [[T]]", LOOT, [1, 6], "1d4 × T: dice 1 → 1 pick; dice 6 of 6 → **Gold**"],
    ["[[T]]", grid("d2|X", "1-2|"), [1], "T: dice 1 of 2 → **(nothing)**"],
  ])("%s is logged with its working", (phrase, text, faces, logged) =>
    expect(vault(text).roll(`rorps: ${phrase}`, faces)).toEqual([logged]),
  );

  test.each([
    ["_Wet_<br>cats &amp; ~~dogs~~ ==caf&eacute;==", "Wet cats & dogs café"],
    ["1d6 geese and `code`", "1d6 geese and code"],
    ["\\*a\\* #tag <% x %> $x$ a::b", "\\*a\\* \\#tag \\<\\% x %\\> \\$x\\$ a:\\:b"],
    ["A [[Goose|gander]], ![[Map.png]] and [[#Top]]", "A [[Goose|gander]], [[Map.png]] and [[T#Top|Top]]"],
    ["[B](https://example.com/a_(b)) [C](Old%20Mill.md)", "[B](https://example.com/a_%28b%29) [[Old Mill|C]]"],
    ["[A](javascript:alert) [[B|<% x %>]] [[<%C]]", "A [[B|% x %]] \\<\\%C"],
  ])("%j reads as it is drawn", (item, markdown) => expect(Object.keys(odds(`- ${item}`))).toEqual([markdown]));

  test.each([
    ["- A cup <details>Hush</details>", "A cup"],
    ["- **A <span hidden>Hush</span> cup**", "A cup"],
    ["- A cup\n  > [!gm]- GM\n  > Hush", "A cup"],
    ["- A cup\n  <details>\n\n  Hush\n\n  </details>", "A cup"],
    ["- <details>Hush `rorps: d6`</details> `rorps: d6` cups", "2 cups"],
    ["- A <details>`rorps: [[#B]]`</details> cup\n# B\n- Hush", "A cup"],
    ["- A `rorps: [[#B]]`\n# B\n- cup <details>Hush</details>", "A cup"],
    [grid("d1|X|Y", "1|A cup|<details>Hush</details>"), "X: A cup"],
    [grid("d1|X <span hidden>Hush</span>|Y", "1|A|cup"), "X: A; Y: cup"],
  ])("what is hidden in %j is for the referee's eyes, and is not logged or copied", (text, words) => {
    const table = vault(text);
    const faces = text.includes("d6") ? [1, 5, 2] : [1, 1];
    table.die = () => faces.shift();
    expect(table.roll("rorps: [[T]]")).toEqual([`T: dice 1 of 1 → **${words}**`]);
    expect(table.results[0].markdown).toBe(words);
    expect(JSON.stringify(table.results[0].headline.answers)).toContain("Hush");
  });

  test("rolls inside a result are made, from the table's own note", () => {
    const text = `- \`coffee: 2d6 geese\` guard \`dice: [[#^loot]]\` and \`dice: 1d4|nodice\` \`dice: #tag\`\n\n${LOOT}^loot`;
    expect(vault(text).roll("rorps: [[T]]", [1, 3, 4, 6, 2])).toEqual([
      "T: dice 1 of 1 → **7 geese guard Gold and 2 dice: \\#tag**",
    ]);
  });

  test("a check inside a result is logged after it", () => {
    const lines = vault(`- Trap! \`rorps: Biffo rolls Breath vs 5\`\n\n${BIFFO}`).roll("rorps: [[T]]", [1, 6, 2, 2]);
    expect(lines[0]).toBe("T: dice 1 of 1 → **Trap! Biffo rolls Breath vs 5**");
    expect(lines[1]).toContain("**success**");
  });

  test("a table may send you back to itself", () => {
    const table = vault(grid("d2|X", "1|A", "2|`rorps: 2 [[T]]`"));
    expect(table.roll("rorps: [[T]]", [2, 1, 1])).toEqual(["T: dice 2 of 2 → **A, A**"]);
  });

  const chain = (length) => Array.from({ length }, (_, i) => `# L${i}\n- \`rorps: [[#L${i + 1}]]\`\n`).join("");

  test.each([
    ["# A\n- `rorps: [[#B]]`\n# B\n- `dice: [[#A]]`", "[[T#A]]", /loop.*: A → B → A\./],
    [`${chain(10)}# L10\n- End`, "[[T#L0]]", /limit of 10 levels/],
    ["- `rorps: d6`", "51 [[T]]", /limit of 100 rolls/],
    ["- A", "101 [[T]]", /1 to 100/],
    ["- See `rorps: [[#Gone]]`", "[[T]]", /the row “See rorps: \[\[#Gone\]\]”.*no heading or block “Gone”/],
  ])("%j stops %s", (text, phrase, message) => expect(() => vault(text).roll(`rorps: ${phrase}`)).toThrow(message));

  test("ten levels are allowed", () => expect(odds(`${chain(9)}# L9\n- End`, "[[T#L0]]")).toEqual({ End: 1 }));
});

describe("table dice", () => {
  test.each([
    [MOOD, "[[T]]", "3 4", "table dice 3, 4 → 7 on 2d6 → **B**"],
    [MOOD, "[[T]]", "66", "table dice 6, 6 → 12 on 2d6 → **C**"],
    [MOOD, "[[T]]", "11", "table dice 11 on 2d6 → **B**"],
    [MOOD, "2 [[T]]", "2 12", "**A**; table dice 12 on 2d6 → **C**"],
    [MOOD, "2 [[T]]", "1 1 6 6", "**A**; table dice 6, 6 → 12 on 2d6 → **C**"],
    [LOOT, "1d4 [[T]]", "2 1 6", "**Lint**; table dice 6 of 6 → **Gold**"],
    [grid("d%|X", "1-99|A", "100|B"), "[[T]]", "00", "table dice 100 of 100 → **B**"],
    [grid("d%|X", "1-99|A", "100|B"), "[[T]]", "70 3", "table dice 73 of 100 → **A**"],
    [grid("d100|X", "1-99|A", "100|B"), "[[T]]", "00 0", "table dice 100 of 100 → **B**"],
    [grid("d100|X", "1-99|A", "100|B"), "2 [[T]]", "70 3", "70 of 100 → **A**; table dice 3 of 100"],
    [LOOT, "d%", "00 3", "table dice 3 → **3**"],
    [LOOT, "2d100", "70 3", "table dice 70, 3 → **73**"],
    [grid("Roll|X", "5-6|A", "9|B"), "[[T]]", "9", "table dice 9 of 9 → **B**"],
  ])("%#: %j %s takes %j", (text, phrase, typed, end) => expect(byHand(text, phrase, typed)).toContain(end));

  test.each([
    [MOOD, "1", /^Table dice has 1, which a roll of 2d6 cannot give/],
    [MOOD, "1 2 3", "takes 2 dice"],
    [grid("Roll|X", "5-6|A", "9|B"), "2", "no row for 2"],
  ])("%#: %j refuses %j", (text, typed, message) => expect(() => byHand(text, "[[T]]", typed)).toThrow(message));

  test("they are not spent on the rolls inside a result", () =>
    expect(byHand("- A\n- `rorps: d6`", "[[T]]", "2", [5])).toBe("T: table dice 2 of 2 → **5**"));
});

test("any table is either refused or rolled, and a result cannot break its line", () => {
  const words = `d6 2d6 d66 d% d6/d4 1 2 3 1-3 4-6 2-12 11-66 6+ 3- 0 00 -1 — A ** _ \` [[T]] [[ ]] \\| <br> &#0; %% ^a
    \`rorps:[[T]]\` \`dice:d4\` [a](b)`.split(/\s+/);
  const cell = fc.array(fc.constantFrom(...words), { maxLength: 2 }).map((parts) => parts.join(" "));
  const rowsOf = (width) =>
    fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 });
  const tables = fc
    .integer({ min: 1, max: 4 })
    .chain(rowsOf)
    .map((rows) => grid(...rows.map((row) => row.join("|"))));
  const item = fc.tuple(fc.constantFrom("- ", "1. ", "  - ", "> - ", "2-3. ", ""), cell).map((parts) => parts.join(""));
  const lists = fc.array(item, { maxLength: 6 }).map((lines) => lines.join("\n"));
  const phrases = fc.constantFrom("[[T]]", "[[T]] + 2", "d4 [[T]]", "[[T]]|A", "[[T#^a]]");
  let rolled = 0;
  const property = fc.property(fc.oneof(tables, lists), phrases, (text, phrase) => {
    const table = vault(text);
    tablesIn(table.notes.get("T.md"));
    const outcome = attempt(() => table.roll(`rorps: ${phrase}`));
    if (outcome instanceof Refusal) return void expect(outcome.message).not.toMatch(/undefined|NaN|Infinity/);
    rolled++;
    expect(outcome).toEqual([expect.not.stringMatching(/undefined|NaN|Infinity|%%|[^\\][`<]/)]);
  });
  fc.assert(property, fuzz(1500));
  expect(rolled).toBeGreaterThan(100);
});

test("any split of a die into printed ranges keeps its odds", () => {
  const dashes = fc.constantFrom("-", " – ", "—", " to ");
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2 }), dashes, (widths, dash) => {
    let sides = 0;
    const rows = widths.map((width, i) => `${width > 1 ? sides + 1 + dash : ""}${(sides += width)}|R${i}`);
    const expected = Object.fromEntries(widths.map((width, i) => [`R${i}`, width]));
    expect(odds(grid(`d${sides}|X`, ...rows))).toEqual(expected);
  });
  fc.assert(property, fuzz(100));
});
