import { expect, test } from "vitest";
import {
  biffo,
  button,
  clickInOrder,
  countOf,
  fence,
  focused,
  jon,
  note,
  number,
  play,
  valueOf,
  words,
} from "../fixtures.js";

test("a sheet is copied as Markdown", async () => {
  const app = await play(note(jon()));
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("More");
  await app.click("Copy as Markdown");
  await expect
    .poll(() => app.page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^### Jon\n[^]*- \*\*Skills:\*\* Rapier \+3 \(Dexterity\)/);
});

test("a portrait comes from the vault, never from the web, and links in a sheet open", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const sheets = [
    biffo("Biffo", "image: ![[face.svg]]\nnotes: Owes **[[Mum]]** a call."),
    biffo("Zed", "image: http://127.0.0.1:9/zed.png"),
  ];
  const app = await play(note(...sheets), { files: { "face.svg": svg, "Mum.md": "Call me" }, mode: "live" });
  await app.page.getByRole("img", { name: "Portrait of Biffo" }).waitFor();
  await button(app.page, "Put on the player view: portrait of Biffo").waitFor();
  await countOf(app.page.locator(".oc-root img")).toBe(1);
  await app.page.getByRole("link", { name: "Mum" }).hover();
  await words(app.page.locator(".hover-popover")).toContain("Call me");
  await app.page.getByRole("link", { name: "Mum" }).click();
  await words(app.pane).toContain("Call me");
});

test("notes that embed their own sheet do not loop", async () => {
  const app = await play(note(biffo("Biffo", "notes: See ![[Note]]")));
  await app.page.getByRole("link", { name: "Note" }).waitFor();
  await countOf(button(app.page, "Roll Breath")).toBe(1);
});

test("a typical sheet fits a laptop screen", async () => {
  const app = await play(note(biffo(), jon()));
  await countOf(app.page.locator(".oc-char")).toBe(2);
  for (const sheet of await app.page.locator(".oc-char").all())
    expect((await sheet.boundingBox()).height).toBeLessThan(640);
});

test("a signed number adjusts a counter from what the note holds by then", async () => {
  const app = await play(note(biffo("Biffo", "ouch: 9\nyen: 20")));
  const [ouch, yen] = [number(app.page, "Ouch Points"), number(app.page, "Yen")];
  await ouch.click();
  await app.page.keyboard.type("+2\n");
  await valueOf(ouch).toBe("11");
  await ouch.fill("-3");
  await app.write("Note.md", note(biffo("Biffo", "ouch: 5\nyen: 20")));
  await ouch.press("Enter");
  await valueOf(ouch).toBe("2");
  await ouch.press("ArrowUp");
  await ouch.press("Enter");
  await app.text().toContain("ouch: 3");
  await clickInOrder(app, "More", "Yen");
  await yen.fill("-30");
  await yen.press("Enter");
  await app.page.getByText("Yen would come to −10").waitFor();
  await valueOf(yen).toBe("20");
});

test("a drawer takes the focus, and gives it back to More", async () => {
  const app = await play(note(jon()));
  await clickInOrder(app, "More", "Add condition");
  await app.page.keyboard.type("soggy\n");
  await button(app.page, "Clear soggy from Jon").waitFor();
  await app.click("Close Add condition");
  await focused(app.page).toBe("More");
});

test("a healthy 0 reads as healthy, and a finished sheet has no caps or budget", async () => {
  const app = await play(note(jon().replace("Meat: +1", "Meat: 0"), fence("tmcrps-party", "members: Jon")));
  await words(app.page.locator(".oc-char")).toContain("Damage Capacity unhurt");
  await words(app.page.locator(".oc-char")).not.toMatch(/cap \+|Budget|Heal|Click a rating/);
  await words(app.page.locator(".oc-party")).toMatch(/Meat\s*OK/);
});

test("a phone shows the ratings on its first screen", async () => {
  const files = { "Jon.md": note(jon()) };
  const app = await play(note(biffo()), { files, mobile: true, width: 360, height: 740 });
  for (const [path, rating] of [
    ["Note.md", "Roll Bowel Control"],
    ["Jon.md", "Roll Rapier"],
  ]) {
    await app.open(path);
    const [pane, box] = [await app.pane.boundingBox(), await button(app.page, rating).boundingBox()];
    expect(box.y + box.height).toBeLessThan(pane.y + pane.height);
  }
});
