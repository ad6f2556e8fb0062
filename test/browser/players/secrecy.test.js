// Every private text is written in a letter of its own, so that even a scrap of one shows where it came from.
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../support/arbitraries.js";
import { fence, play, quoted, rorpsSource, scrollTo, tmcrpsSource } from "../fixtures.js";
import { copied, madeBy, watchPlayers } from "./players-eyes.js";

const [SECRET, NOTES, COMMENT, TITLE, OUTCOME, HIDDEN, WAITING] = [..."ЖЦЧШЩЮЯ"].map((letter) => letter.repeat(4));
const ANY_MARK = /[а-я]+/giu;
const marksIn = (text, ...marks) =>
  (text.match(ANY_MARK) ?? []).filter((found) => !marks.length || marks.includes(found));

const GAMES = {
  rorps: { sheet: rorpsSource, check: "trait: breath\ncheck: 5", phrase: "rolls Breath vs 4" },
  tmcrps: { sheet: tmcrpsSource, check: "roll: Dexterity\ndifficulty: 1", phrase: "rolls Dexterity vs 1" },
};
const SECRETS = [`secrets: ${SECRET}`, `secrets: |\n  > [!note] ${SECRET}\n  > ${SECRET}`, `Secrets: "**${SECRET}**"`];
const PROSE = [
  `Rain %% ${COMMENT} %% falls`,
  `Rain\n%%\n${COMMENT}\n\n${COMMENT}\n%%`,
  `Rain <!-- ${COMMENT} --> falls`,
  `<!--\n${COMMENT}\n\n${COMMENT}\n-->`,
  "Rain ![[Plot]] falls",
  `[[${SECRET}|Rain]] falls`,
].flatMap((text) => [text, `> [!quote] Rain\n${quoted(text)}`]);

const vaults = fc.record({
  secrets: fc.constantFrom(...SECRETS),
  prose: fc.shuffledSubarray(PROSE, { minLength: 3, maxLength: 5 }),
  foes: fc.shuffledSubarray(["Bo", HIDDEN, WAITING], { minLength: 3 }),
  copies: fc.constantFrom("", " x2"),
  nested: fc.boolean(),
  dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 200, maxLength: 200 }),
});

function notesOf(game, { secrets, prose, foes, copies, nested }) {
  const { sheet, check, phrase } = GAMES[game];
  const block = (kind, source) => fence(`${game}-${kind}`, source);
  const char = (name, more = "") => block("char", sheet(name, `${more}notes: ${NOTES}\n${secrets}`));
  const listed = foes.map((name) => name + copies);
  const fight = `name: ${TITLE}\nparty: [Al, Cy]\nfoes: [${listed}]\nhidden: [${HIDDEN}]\nwaiting: [${WAITING}]`;
  const outcome = `${OUTCOME} \`${game}: takes 1\``;
  const blocks = [
    block("encounter", fight),
    block("roll", `name: ${TITLE}\n${check}\nsuccess: ${outcome}\nfailure: ${outcome}`),
    char("Al", "player: Sam\n"),
  ];
  const phrases = [`${HIDDEN} ${phrase}`, `${WAITING} ${phrase}`, `Cy ${phrase}`, `${HIDDEN} takes 2`, "Cy takes 2"];
  const scene = [
    `---\nplot: ${COMMENT}\n---\nIntro`,
    ...prose,
    phrases.map((each) => `\`${game}: ${each}\``).join(" "),
    ...blocks.map((each, i) => (nested && i > 0 ? `> [!note] Rain\n${quoted(each)}` : each)),
  ];
  return {
    "Note.md": `${scene.join("\n\n")}\n`,
    "Cast.md": [char("Cy"), ...foes.map((name) => char(name)), block("party", "members: [Al, Cy]")].join("\n\n"),
    "Plot.md": `${SECRET}\n`,
    "Night.md": "Tonight\n",
  };
}

/** All but the buttons that tell the players something on purpose. */
const PLAYING = /^(Roll|Attack|Damage rating|Apply|Clap|Secrets|Undo|Put on the player view: Rain)|takes \d/;

const STOPS = [".oc-inline", ".oc-encounter", ".oc-block.oc-roll", ".oc-char"].map((stop) => `${stop}:visible`);

/** Each takes two numbers to choose with. */
const MOVES = {
  async press(app, choice, place) {
    await scrollTo(app, app.pane.locator(STOPS[place % STOPS.length]));
    const buttons = await app.pane.getByRole("button", { name: PLAYING, disabled: false }).all();
    await buttons[choice % buttons.length].press("Enter");
  },
  async fight(app) {
    await app.command("Attack the last target");
    await scrollTo(app, app.pane.locator(".oc-encounter:visible"));
    const [rating] = await app.pane.getByRole("button", { name: /^Damage rating 2/ }).all();
    await rating?.press("Enter");
    await app.command("Next turn");
  },
  async send(app, first, second) {
    await app.setMode("source");
    await app.page.evaluate(
      ([from, length]) => {
        const { editor } = window.app.workspace.activeEditor;
        const text = editor.getValue();
        const at = (offset) => editor.offsetToPos(offset);
        const start = from % (length % 2 ? 300 : text.length);
        editor.setSelection(at(start), at(length % 3 ? Math.min(text.length, start + length) : start));
      },
      [first, second],
    );
    await app.command("Put on the player view");
    await app.setMode("reading");
  },
  undo: (app) => app.command("Undo last step"),
};
const move = fc.tuple(
  fc.constantFrom("press", "press", "press", "fight", "fight", "send", "send", "undo"),
  fc.nat(9999),
  fc.nat(1500),
);
const moves = fc.array(move, { minLength: 6, maxLength: 6 });

/** Any move may ask a question, as who rolls, and none is answered. */
async function makeMoves(app, chosen) {
  const dialogs = app.page.locator(".modal, .prompt");
  for (const [name, ...choices] of chosen) {
    await MOVES[name](app, ...choices);
    await expect
      .poll(async () => {
        await app.settle();
        const open = await dialogs.count();
        if (open > 0) await app.page.keyboard.press("Escape");
        return open;
      })
      .toBe(0);
  }
}

async function printed(app, path) {
  const text = await (await app.exportPdf(path)).innerText();
  await app.endExport();
  return text;
}

async function evening(game, vault, beforeFight, inFight) {
  const files = notesOf(game, vault);
  const app = await play("", { files, open: "Night.md", width: 1800, height: 1000 });
  await app.command("Start session here");
  await app.command("Open player view");
  const everSeen = await watchPlayers(app);
  await app.open("Note.md", "reading");
  await app.loadDice(vault.dice);
  await makeMoves(app, beforeFight);
  await app.command("Start fight");
  await makeMoves(app, inFight);
  await (await scrollTo(app, app.pane.getByRole("button", { name: /^Roll .*Cy rolls/ }))).click();
  await app.page.locator(".oc-players").getByText("Cy rolls").waitFor();

  const seen = await everSeen();
  expect(seen).toContain("Round 1");
  expect(marksIn(seen)).toEqual([]);
  const markdown = await copied(app);
  expect([markdown.includes("Al"), marksIn(markdown, SECRET)]).toEqual([true, []]);
  const cast = await printed(app, "Cast.md");
  expect([cast.includes(HIDDEN), marksIn(cast, SECRET, NOTES)]).toEqual([true, []]);
  const handouts = await printed(app, await madeBy(app, "Make handouts"));
  expect([handouts.includes("Cy"), marksIn(handouts)]).toEqual([true, []]);
  const recap = await app.read(await madeBy(app, "Write recap for players"));
  expect(marksIn(recap)).toEqual([]);
  await app.close();
}

test.each(Object.keys(GAMES))("however an evening of %s goes, nothing private reaches the players", (game) =>
  fc.assert(fc.asyncProperty(fc.constant(game), vaults, moves, moves, evening), { ...fuzz(1), endOnFailure: true }),
);
