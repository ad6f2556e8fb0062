import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { fuzz, name as hostileName } from "../../../test/support/arbitraries";
import { BIFFO, fence, GAMES, NOW, rorpsChar, Table } from "../../../test/support/table";
import { setOuch } from "../../games/rorps/sheets/vitals";
import { bold, line, markdownOf } from "../../markdown/line";
import { unlink } from "../../markdown/links";
import { startFight } from "../fights/turns";
import { renameCharacter } from "../references/rename";
import { noteWords } from "./note-words";
import { logRecap } from "./recap";
import { endSession, startSession } from "./session";

const [rorps] = GAMES;
const start = (table) => table.act((transaction) => startSession(transaction, "Night.md", table.now, "Roll log"));
function night(notes) {
  const table = new Table({ "Night.md": "", ...notes });
  start(table);
  return table;
}
const lose = (table, name, at = "Night.md") =>
  table.act((transaction) => setOuch(transaction, table.who(rorps, name, at), (ouch) => ouch - 1), [], at);
/** The session's lines after its start, each up to its first sum. */
const story = (table) =>
  table
    .log("Night.md")
    .slice(1)
    .map((entry) => entry.replace(/ Ouch Points.*/, ""));
const recap = (table, name) =>
  table.act((transaction) => logRecap(transaction, rorps, new Map([[name, "a prize"]])))[0];

test("a scene is linked whenever play comes to it from another, and a character once", () => {
  const table = night({ "Biffo.md": BIFFO, "Pond.md": "Ducks", "The $5 job.md": "`rorps: 1d6`" });
  for (const at of ["Pond.md", "Pond.md", "Biffo.md", "Night.md", "Pond.md", "The $5 job.md", "Pond.md"]) {
    lose(table, "Biffo", at);
    table.restart();
  }
  expect(story(table)).toEqual([
    "Scene: **[[Pond]]**",
    "**[[Biffo|Biffo]]**",
    ...Array(4).fill("**Biffo**"),
    "Scene: **[[The $5 job]]**",
    "**Biffo**",
    "Scene: **[[Pond]]**",
    "**Biffo**",
  ]);
});

test("a new session in the same note links afresh, and outside one nothing is linked", () => {
  const table = night({ "Biffo.md": BIFFO, "Pond.md": "" });
  lose(table, "Biffo", "Pond.md");
  table.act(endSession, [], "Game.md");
  lose(table, "Biffo");
  start(table);
  lose(table, "Biffo", "Pond.md");
  const linked = ["Scene: **[[Pond]]**", "**[[Biffo|Biffo]]**"];
  expect(story(table)).toEqual([...linked, "Session ended", "**Biffo**", "Session started", ...linked]);
});

test("namesakes get links that tell them apart", () => {
  const table = night({ "A/Biffo.md": BIFFO, "A/Inn.md": "", "B/Biffo.md": BIFFO, "B/Inn.md": "" });
  for (const at of ["A/Inn.md", "B/Inn.md", "B/Inn.md"]) lose(table, "Biffo", at);
  expect(story(table)).toEqual([
    "Scene: **[[Inn]]**",
    "**[[Biffo|Biffo]]**",
    "Scene: **[[B/Inn|Inn]]**",
    "**Biffo** ([[B/Biffo]])",
    "**Biffo**",
  ]);
  expect(recap(table, "Biffo")).toContain("3 damage taken");
});

test("a copy is linked to the heading of its sheet, and a note that no link can name stays text", () => {
  const table = night({
    "Cast.md": `${BIFFO}## Mime\n\n${rorpsChar("Mime")}`,
    "Room #3.md": fence("rorps-encounter", "party: Biffo", "foes: Mime x2"),
  });
  table.act((transaction) => startFight(transaction, table.block("encounter")), [], "Room #3.md");
  for (let i = 0; i < 2; i++)
    table.act((transaction) => rorps.fight.hurt(transaction, table.fight().named("Mime 2"), 1), [], "Room #3.md");
  expect(story(table)).toEqual([
    "Scene: **Room \\#3**",
    "Fight starts: **Fight**",
    "Round 1",
    "**[[Cast#Mime|Mime 2]]**",
    "**Mime 2**",
  ]);
});

test("any name reads back from its first mention, and brings no markup", () => {
  const markdown = new MarkdownIt({ html: true });
  fc.assert(
    fc.property(hostileName, fc.constantFrom("Cast", "A/Cast#Ed"), (name, sheet) => {
      const linked = markdownOf([{ bold: name, sheet }, " rolls"]);
      expect(unlink(linked)).toEqual({ markdown: markdownOf(line`${bold(name)} rolls`), targets: [sheet] });
      expect(markdown.renderInline(linked).replace(/<\/?strong>/g, "")).not.toContain("<");
    }),
    fuzz(300),
  );
});

test("an undo from elsewhere reaches no scene, and takes back a linked line", () => {
  const table = night({ "Biffo.md": BIFFO, "Pond.md": "", "Inn.md": "" });
  lose(table, "Biffo", "Pond.md");
  table.undo({ at: "Inn.md" });
  expect(story(table)).toEqual(["Scene: **[[Pond]]**", "**[[Biffo|Biffo]]**", "Undone: **Biffo**"]);
  expect(recap(table, "Biffo")).toContain("0 damage taken");
});

test("a link that was deleted or put in a comment is made again", () => {
  const table = night({ "Biffo.md": BIFFO });
  lose(table, "Biffo");
  table.write("Night.md", table.text("Night.md").replace(/^- .*Ouch.*/m, "\n%%\n$&\n%%"));
  lose(table, "Biffo");
  expect(story(table)).toEqual(["**[[Biffo|Biffo]]**", "**[[Biffo|Biffo]]**"]);
});

test("under a block, a character is linked once in each session", () => {
  const table = night({ "Biffo.md": BIFFO, "Night.md": fence("rorps-roll", "name: Top") });
  const twice = () => {
    table.under = table.block("roll");
    lose(table, "Biffo");
    lose(table, "Biffo");
    table.under = undefined;
  };
  twice();
  table.act(endSession);
  table.now = new Date(NOW.getTime() + 24 * 60 * 60 * 1000);
  start(table);
  twice();
  expect(
    table
      .log("Night.md")
      .slice(0, 4)
      .map((entry) => entry.includes("[[")),
  ).toEqual([true, false, true, false]);
});

test.each(["[[Biffo|Biffo]]", "[[Boffo|Biffo]]", "[[Boffo|Boffo]]", "[[Boffo]]"])(
  "the count follows a rename, once Obsidian has made the first mention %s",
  (link) => {
    const table = night({ "Biffo.md": BIFFO });
    lose(table, "Biffo");
    lose(table, "Biffo");
    table.act((transaction) => renameCharacter(transaction, table.who(rorps, "Biffo").block, "Boffo"));
    table.edit("[[Biffo|Biffo]]", link, "Night.md");
    lose(table, "Boffo");
    expect(recap(table, "Boffo")).toContain("3 damage taken");
  },
);

test("noted words stay text, and too many or none are refused", () => {
  const table = night({ "Biffo.md": BIFFO });
  const note = (words, who) => table.act((transaction) => noteWords(transaction, words, who), [], "Night.md");
  note("A [[door]]\n# `rorps: 1d6`");
  note('"Quack"', table.who(rorps, "Biffo"));
  expect(story(table)).toEqual([
    "**Noted**: A \\[\\[door\\]\\] # \\`rorps: 1d6\\`",
    "**[[Biffo|Biffo]]** says: “Quack”",
  ]);
  expect(() => note(" ")).toThrow("no words");
  expect(() => note("a".repeat(2001))).toThrow("limit of 2000");
});
