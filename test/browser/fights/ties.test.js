import { expect, test } from "vitest";
import { button, countOf, fence, note, number, play, words } from "../fixtures.js";
import { tick, weakling } from "./fixtures.js";

const files = {
  "Cast.md": note(weakling("Zed"), weakling("Ogre"), weakling("Bailiff", "\nmax ouch: 3")),
  "Rules.md": fence("rorps-rules", "stun: true"),
};
const fight = (foes) => note(fence("rorps-encounter", `name: Brawl\nparty: [Zed]\nfoes: [${foes}]`));

async function hit(app, target, rating) {
  await app.loadDice([6, 6]);
  await app.click(`Attack ${target}`);
  await app.click(`Damage rating ${rating},`);
}

test("those in a tie strike together, and their stun rolls come at its end", async () => {
  const app = await play(fight("Ogre"), { files });
  await app.click("Start fight");
  await hit(app, "Ogre", 6);
  await app.click("Next turn");
  await words(app.page.locator(".oc-turn")).toContain("Ogre is up");
  await countOf(button(app.page, "Roll for")).toBe(0);
  await hit(app, "Zed", 6);
  await countOf(button(app.page, "Roll for")).toBe(2);
  await app.loadDice([3, 3]);
  await app.click("Roll for Ogre to stay conscious");
  await words(app.page.locator(".oc-about")).toContain("The party wins");
  expect((await app.page.locator(".oc-fighter.is-down").textContent()).match(/knocked out/g)).toHaveLength(1);
});

test("a copy who is killed by anything but a blow of the tie is down at once", async () => {
  const app = await play(fight("Bailiff x4"), { files, height: 1200 });
  await app.click("Start fight");
  await app.click("Next turn");
  await app.click("Zed, stat block");
  await app.click("Free attack by Zed");
  await hit(app, "Bailiff 3", 3);
  await button(app.page, "All 3 attack Zed together").waitFor();
  await tick(app, "Bailiff 4");
  await number(app.page, "Damage").fill("3");
  await app.page.keyboard.press("Enter");
  await button(app.page, "All 2 attack Zed together").waitFor();
  await words(app.pane).not.toContain("on a tie");
});

test("Back leaves a stun roll unmade, and it is on offer again when its turn is", async () => {
  const app = await play(fight("{ name: Imp, based on: Ogre, traits: { hair color: 1 } }"), { files });
  await app.click("Start fight");
  await app.click("Next turn");
  await hit(app, "Zed", 6);
  await app.loadDice([1, 1]);
  await app.click("Back");
  await words(app.page.locator(".oc-turn")).toContain("Zed is up");
  await app.click("Next turn");
  await button(app.page, "Roll for Zed to stay conscious").waitFor();
  expect(await app.diceLeft()).toEqual([1, 1]);
});
