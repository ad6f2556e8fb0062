import { expect, test } from "vitest";
import { biffo, button, countOf, fence, jon, note, play } from "../fixtures.js";

test("the plugin loads with one language taken, and says so", async () => {
  const app = await play(note(jon()), { takenLanguages: ["rorps-roll"] });
  await button(app.page, "Roll Rapier").waitFor();
  expect(await app.notices()).toEqual([expect.stringContaining("rorps-roll")]);
});

test("nothing is read during start-up, and a fight fills in once the index is ready", async () => {
  const app = await play(note(fence("rorps-encounter", "party: [Biffo]\nfoes: [Biffo x2]")), {
    cold: true,
    autoload: false,
    files: { "Biffo.md": biffo() },
  });
  await app.page.evaluate(() => {
    const { vault } = window.app;
    window.reads = 0;
    for (const name of ["read", "cachedRead"]) {
      const real = vault[name].bind(vault);
      vault[name] = (file) => (file.path === "Biffo.md" && window.reads++, real(file));
    }
  });
  await app.loadPlugin();
  await app.page.getByText("Looking for").waitFor();
  expect(await app.page.evaluate(() => window.reads)).toBe(0);
  await app.finishStartUp();
  await button(app.page, "Start fight").waitFor();
});

test("unloading leaves no listener, view, dialog or status behind", async () => {
  const app = await play(note(biffo(), "`rorps: 2d6`"), { autoload: false, mode: "live" });
  const listeners = await app.listenerCount();
  await app.loadPlugin();
  await app.command("Start session here");
  await app.click("Lose 1 Ouch");
  await app.command("Open sidebar");
  await app.command("Build a RORPS character");
  await app.unload();
  await countOf(app.page.locator("[class*=oc-]")).toBe(0);
  await countOf(app.page.getByText("Session: Note")).toBe(0);
  expect(await app.listenerCount()).toBe(listeners);
});
