// The law "Nothing private shows": with a mark in every text of every schema and in tables, no mark reaches the players.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS } from "../../../src/index/languages.ts";
import { fuzz } from "../../support/arbitraries.js";
import { GAMES } from "../../support/table.js";
import { button, fence, note, play } from "../fixtures.js";
import { DISGUISES, MARK, markedBlock, textsOf } from "./marked-blocks.js";
import { copied, madeBy, watchPlayers } from "./players-eyes.js";

const PUT = "Put on the player view";

const SHEETS = {
  rorps: `traits: { buffness: 3, breath: 3, hair color: 2, bowel control: 2 }
skills: { Swing / melee: 2, Talk / charm: 2 }\npoopy stuffs: { Gout: 1 }\nstuff: { Bat: weapon }\nmax ouch: 40`,
  tmcrps: `stats: { Nerve: +2 }\nskills: { Sabre / Nerve: +3 }\nknown for: Sabre\nnifties: { 5: Sparks }
weapons: { Sword: { damage: 1, skill: Sabre } }\nstuff: { Rope: long }\ndamage capacity: Nerve`,
};
const ROLLS = {
  rorps: ["character: Al\ntrait: breath\nskill: Talk / charm\npoopy stuffs: Gout\ncheck: 3"],
  tmcrps: [
    "character: Al\nroll: Sabre\nagainst: Bo\nagainst roll: Sabre",
    "stats: { Nerve: 1 }\nskills: { Sabre: 1 }\nknown for: Sabre\nnifties: { 5: Sparks }\nroll: Sabre\ndifficulty: 1",
  ],
};
const RULES = {
  rorps: "races: { Word: Odd }\npoopy stuffs: { Gout: 1 }",
  tmcrps: "weapons: { Axe: { damage: 1, skill: Sabre } }\nbean spends: { Wind: { cost: 1, effect: reroll } }",
};

/** An evening's blocks, with only the keys that need a particular value. */
const blocksOf = ({ id }) => [
  ["char", `name: Al\nplayer: Sam\n${SHEETS[id]}`],
  ["char", `name: Bo\n${SHEETS[id]}`],
  ["char", `name: Cy\n${SHEETS[id]}`],
  ...ROLLS[id].map((roll) => ["roll", roll]),
  ["encounter", "party: [Al]\nfoes: [Bo x2, Cy]\nhidden: [Cy]\nforecast: { tactics: { Al: {} } }"],
  ["party", "members: [Al]"],
  ["rules", RULES[id]],
  ["adventure", ""],
];

const markedBlocks = (game, disguise) =>
  blocksOf(game).map(([kind, source]) => ({ kind, ...markedBlock(game.block(kind), source, disguise) }));

/** These take only words or numbers that the schema knows. */
const CLOSED = ["char nifties.*", "roll nifties.*", "rules beanSpends.*.value.effect"];
/** Someone who is written in place is a sheet, and is marked as one. */
const isSheet = (path) => /^(?:character|against|party\.0|foes\.0|waiting\.0)\./.test(path);

function tablesWith(disguise) {
  const cell = (words) => `${words} ${disguise.replaceAll("|", "\\|")}`;
  const row = `| 1-6 | \`dice: [[#Loot]]\` | ${cell("Rain")} |`;
  return `## Omen\n\n| d6 | Find | ${cell("Sky")} |\n|-|-|-|\n${row}\n\n## Loot\n\n- Lint ${disguise}\n`;
}

async function pressAll(app, name) {
  const buttons = app.pane.getByRole("button", { name, disabled: false });
  for (let i = 0; i < (await buttons.count()); i++) {
    await buttons.nth(i).press("Enter");
    await app.settle();
    if ((await app.page.locator(".prompt").count()) > 0) await app.choose("Al");
    await app.settle();
  }
}

async function evening(game, disguise) {
  const { id } = game;
  const blocks = markedBlocks(game, disguise).map(({ kind, source }) => [kind, fence(`${id}-${kind}`, source)]);
  const fences = (...kinds) => blocks.filter(([kind]) => kinds.includes(kind)).map(([, text]) => text);
  const phrases = [`[[Tables#Omen]]`, `[[Tables#Loot]]`, `Al gets Hat ${disguise}`, `Al is damp ${disguise}`];
  const files = {
    "Cast.md": note(...fences("char", "party", "rules", "adventure")),
    "Tables.md": tablesWith(disguise),
    "Night.md": "Tonight\n",
  };
  const scene = note(
    // A quote is sent as reading view draws it, and the host draws a reference link as plain words.
    `> Rain ${DISGUISES["a reference link"].includes(disguise) ? "" : disguise}`,
    ...phrases.map((each) => `\`${id}: ${each}\``),
    ...fences("roll", "encounter"),
  );
  const app = await play(scene, { files, open: "Night.md", width: 1800, height: 3000 });
  await app.command("Start session here");
  await app.command("Open player view");
  const seen = await watchPlayers(app);
  await app.open("Note.md", "reading");
  await app.loadDice(
    Array(400)
      .fill(id === "rorps" ? 6 : 5)
      .map((face, i) => (i < 2 ? 1 : face)),
  );

  await pressAll(app, /^Roll|gets Hat|is damp/);
  for (const result of await app.pane.locator(".oc-inline .oc-result").all()) await result.click();
  await pressAll(app, new RegExp(`^${PUT}|^Give to`));
  await app.command("Start fight");
  for (let turn = 0; turn < 4; turn++) {
    await app.command("Attack the last target");
    await app.page.keyboard.press("Escape");
    await pressAll(app, /^Damage rating 2,/);
    await app.command("Next turn");
  }
  await app.command("End fight");
  await app.open("Cast.md", "reading");
  await button(app.pane, "Wrap up").first().click();
  await app.page.locator(".modal .oc-primary").click();

  const sheet = await copied(app);
  const handouts = await madeBy(app, "Make handouts");
  await app.pane.locator(".oc-page").waitFor();
  const shown = {
    view: await seen(),
    sheet,
    handouts: [handouts, await app.read(handouts), await app.pane.locator(".oc-page").innerHTML()].join(),
    recap: await app.read(await madeBy(app, "Write recap for players")),
  };
  await app.close();
  return shown;
}

/** What must have been shown, for the law to have been put to the test. */
const WITNESSES = {
  view: [/Al.* rolls/, /Round 1/, /attacks/, /Rain/, /Lint/, /damp/, /Word/],
  sheet: [/Al/, /Hat/],
  handouts: [/Al/, /Hat/],
  recap: [/Best roll/, /Hat/],
};

describe.each(GAMES)("$id", (game) => {
  test("every text of every schema takes the mark", () => {
    const taken = markedBlocks(game, `%% ${MARK} %%`).flatMap(({ kind, taken }) =>
      taken.map((path) => `${kind} ${path}`),
    );
    const all = KINDS.flatMap((kind) =>
      textsOf(game.block(kind)).flatMap((path) => (isSheet(path.join(".")) ? [] : `${kind} ${path.join(".")}`)),
    );
    expect(all.length).toBeGreaterThan(25);
    expect(all.filter((path) => !taken.includes(path) && !CLOSED.includes(path))).toEqual([]);
  });

  test.each(Object.entries(DISGUISES))("nothing private shows from %s", (_, disguises) => {
    const law = fc.asyncProperty(fc.constantFrom(...disguises), async (disguise) => {
      for (const [place, text] of Object.entries(await evening(game, disguise))) {
        expect(text.match(new RegExp(`.{0,60}(?:${MARK}|${encodeURI(MARK)}).{0,20}`))?.[0], place).toBeUndefined();
        for (const witness of WITNESSES[place]) expect(witness.test(text), `${place} ${witness}`).toBe(true);
      }
    });
    // A longer run starts with each disguise in turn.
    const examples = process.env.FUZZ_RUNS ? disguises.map((disguise) => [disguise]) : [];
    return fc.assert(law, { ...fuzz(1), examples, endOnFailure: true });
  });
});
