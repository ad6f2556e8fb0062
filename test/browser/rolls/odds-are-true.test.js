// Odds are true: every figure shown for a check is the share of all dice that give its success text.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Refusal } from "../../../src/index/refusal.ts";
import { percent } from "../../../src/play/dice/dice.ts";
import { readPhrase } from "../../../src/play/rolls/phrase.ts";
import { button, group, play, suggestions } from "../fixtures.js";
import { fuzz } from "../../support/arbitraries.js";
import { adjustmentsOf, CASTS, rollsOn, shareOf } from "../../support/checks.js";
import { fenceOf, rollBlocks } from "../../support/schema-samples.js";
import { fence, GAMES, Table } from "../../support/table.js";

const SUCCESS = "It works.";
const givesSuccessText = ({ headline }) => headline.outcome === SUCCESS;
const hasFigure = (roll) => !(roll instanceof Refusal) && roll.chance !== null && !roll.barred;

const figuresIn = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").match(/[<>]?\d+%/g) ?? []);

const one = (...options) => fc.constantFrom(...options);
const WHO = one("", "Nan rolls ", "Poppy rolls ");
const PHRASES = {
  rorps: [
    WHO,
    one("Buffness", "Breath"),
    one("", " + bluff", " - Acne + 2"),
    one("", " + Oddity", " + special ability"),
    one(" vs 4", " vs Hard"),
  ],
  tmcrps: [
    WHO,
    one("Meat", "Wits"),
    one("", " - 1", " + 2"),
    one(" vs 0", " vs Difficult", " vs Poppy", " vs Nan rolls Rapier"),
  ],
};

describe.each(CASTS)("in $game.id", ({ game, cast, words, full }) => {
  const table = new Table(cast);
  const rollsOfBlock = (block) => {
    const offer = attempt(() => game.readRollBlock(block, table.scope(), []));
    return offer instanceof Refusal ? [] : rollsOn(table.scope(), game, offer).filter(hasFigure);
  };
  const blocks = rollBlocks(game, words, full)
    .map((block) => ({ ...block, success: SUCCESS }))
    .filter((block) => rollsOfBlock(block).length > 0);

  test("the chance of any roll of any block, adjusted or not, is true, and is its only figure", () => {
    fc.assert(
      fc.property(blocks, fc.nat(), (block, which) => {
        const rolls = rollsOfBlock(block).flatMap((roll) => [roll, ...adjustmentsOf(roll)]);
        const roll = rolls[which % rolls.length];
        expect(roll.chance).toBe(shareOf(table, roll, givesSuccessText));
        expect([roll.title, roll.detail, roll.modifiers].join()).not.toContain("%");
      }),
      fuzz(30),
    );
  });

  test("a block, its form and the adventure block show true figures", async () => {
    const app = await play(fence(`${game.id}-adventure`), { files: { "Cast.md": cast } });
    for (const block of fc.sample(blocks, fuzz(5))) {
      const shares = rollsOfBlock(block).map((roll) => shareOf(table, roll, givesSuccessText));
      await app.write("Note.md", fenceOf(game, "roll", block) + fence(`${game.id}-adventure`));
      await figuresIn(app.pane.locator(".oc-block.oc-roll")).toEqual(shares.map(percent));
      await figuresIn(app.pane.locator(".oc-scenes")).toEqual([percent(Math.max(...shares))]);
      await app.click(/^Edit$/, app.pane);
      await figuresIn(group(app.page, "Odds")).toEqual(shares.map(percent));
      await app.page.keyboard.press("Escape");
    }
  });

  test("an inline roll, its list of who rolls, Quick roll and the API show true figures", async () => {
    const app = await play("", { files: { "Cast.md": cast } });
    for (const parts of fc.sample(fc.tuple(...PHRASES[game.id]), fuzz(6))) {
      const phrase = `${game.id}: ${parts.join("")}`;
      const prepared = readPhrase(table.scope(), game, parts.join(""), GAMES);
      const rolls = rollsOn(table.scope(), game, { prepared }).filter(hasFigure);
      const shares = rolls.map((roll) => shareOf(table, roll, ({ success }) => success));
      await app.write("Note.md", `\`${phrase}\``);
      if (parts[0]) {
        await figuresIn(app.pane.locator(".oc-inline")).toEqual(shares.map(percent));
        expect(await app.api.odds(phrase), phrase).toBe(shares[0]);
        await app.command("Quick roll");
        await app.page.locator(".prompt input").fill(phrase);
        await figuresIn(suggestions(app).first()).toEqual(shares.map(percent));
      } else {
        await button(app.pane, "Roll").click();
        await figuresIn(suggestions(app)).toEqual(shares.map(percent));
      }
      await app.page.keyboard.press("Escape");
    }
  });
});
