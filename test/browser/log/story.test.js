import { expect, test } from "vitest";
import {
  biffo,
  button,
  enter,
  fence,
  note,
  play,
  playAtCursor,
  select,
  SNIFF_ROLL,
  textbox,
  words,
} from "../fixtures.js";

const files = {
  "Pond/Biffo.md": biffo("Biffo", "stuff points: 0"),
  "Pond/Party.md": fence("rorps-party", "name: Crew\nmembers: Biffo"),
  "Pond/Reeds.md": note(SNIFF_ROLL),
  "Pond/Session 1.md": "Tonight\n",
};

test("an evening is logged, noted, wrapped up, told to the players and followed by the next", async () => {
  const first = "Pond/Session 1.md";
  const app = await play("", { files, open: first });
  await app.command("Start session here");
  await app.open("Pond/Reeds.md");
  await app.loadDice([6, 2, 1]);
  await app.click("Roll,");
  await app.command("Note this");
  await select(app.page, "Said by").selectOption("Biffo");
  await enter(textbox(app.page, "Words"), "It smells of <b>soup</b>");
  await app
    .log(first)
    .toEqual([
      "Session started",
      "Scene: **[[Reeds]]**",
      expect.stringMatching(/^\*\*\[\[Biffo\|Biffo\]\]\*\* rolls Breath/),
      "**Biffo** says: “It smells of \\<b\\>soup\\</b\\>”",
    ]);

  await app.open("Pond/Party.md");
  await app.click("Wrap up session");
  await button(app.page.getByRole("dialog"), /^Wrap up$/).click();
  await app.lastLine(first).toBe("Session ended");

  await app.command("Write recap for players");
  await words(app.pane).toMatch(/It smells of <b>soup<\/b>[^]*Biffo rolled 6 for Breath[^]*Stuff Point/);
  await app.write("Pond/Recap of session 1.md", "Edited");
  await app.command("Write recap for players");
  await app.lastLine(first).toBe("Players' recap: **[[Recap of session 1 (2)]]**");
  expect(await app.read("Pond/Recap of session 1.md")).toBe("Edited");

  await app.command("Next session");
  await app.log("Pond/Session 2.md").toEqual(["Session started"]);
  await words(app.pane).toMatch(/Last time: Recap of session 1 \(2\)[^]*Crew/);
  await app.command("Next session");
  await app.lastLine("Pond/Session 2.md").toBe("Session ended");
  await app.page.getByText("Session: Session 3").waitFor();
});

test("Note this starts from the selection, and can be undone", async () => {
  const app = await playAtCursor("The roof falls in‸\n");
  await app.page.keyboard.press("Shift+Home");
  await app.command("Note this");
  await app.click("Note this", app.page.getByRole("dialog"));
  await app.log().toEqual(["**Noted**: The roof falls in"]);
  await app.command("Undo last step");
  await app.command("Write recap for players");
  await expect.poll(async () => (await app.notices()).join()).toContain("no noted lines");
});

test("Note this leaves behind what the player view does", async () => {
  const app = await playAtCursor(
    "%% Hu‸sh %% [[Hush|The butler]] **bow**s\n\n> [!quote] Sign\n> > [!gm]- Hush\n> > Hush\n",
  );
  await app.page.keyboard.press("Control+Shift+End");
  await app.command("Note this");
  expect(await textbox(app.page, "Words").inputValue()).toBe("The butler bows Sign");
});
