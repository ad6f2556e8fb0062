import { expect, test } from "vitest";
import { biffo, group, note, play, select, words } from "../fixtures.js";
import { brawl, cast, weakling } from "./fixtures.js";

test("the forecast gives exact odds and estimates, and follows its control and the foes", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast });
  const chance = async () => {
    await app.page.getByText("From 5,000 simulated fights").waitFor();
    return parseInt((await app.page.locator(".oc-big").textContent()).replace(/[<>]/, ""));
  };
  await words(app.page.getByRole("cell").last()).toBe("96% / 56%");
  const usual = await chance();
  await app.write("Mime.md", weakling("Mime", "\nmax ouch: 20"));
  await expect.poll(chance).toBeLessThan(usual);
  const tougher = await chance();
  await select(app.page, "Typical damage").selectOption("10");
  await expect.poll(chance).not.toBe(tougher);
  expect(await app.writes()).toEqual([]);
});

test("the forecast says what it takes dice and skills to be, and makes none for a fallen party", async () => {
  const app = await play(note(brawl("[Mime x1d4]")), { files: cast });
  await words(group(app.page, "Brawl")).toMatch(
    /1 against 1 to 4 foes.*Mime × 1d4 is taken to be 3.*Biffo: Whiffle bat, with melee \+2\. Mime: Bare hands, with no skill/,
  );
  await app.write("Biffo.md", biffo("Biffo", "ouch: 0"));
  await words(app.page.locator(".oc-forecast")).toBe("There is no forecast, since nobody in the party is standing.");
});
