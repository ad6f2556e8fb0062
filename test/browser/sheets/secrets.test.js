import { expect, test } from "vitest";
import { biffo, button, clickInOrder, countOf, fence, group, jon, note, play, textbox } from "../fixtures.js";

const SECRET = "secrets: |\n  Is a **goose**.\n\n  Tell nobody.";

test.each([
  ["RORPS", biffo],
  ["TMCRPS", jon],
])("a %s sheet's secrets are drawn only where they are opened, and survive Edit", async (_, sheet) => {
  const app = await play(note(sheet("Pat", SECRET)));
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(app.page, "Secrets of Pat").waitFor();
  expect(await app.pane.locator(".oc-char").evaluate((block) => block.outerHTML)).not.toContain("goose");
  await app.click("Secrets");
  await app.page.locator("strong", { hasText: "goose" }).waitFor();

  await app.page.emulateMedia({ media: "print" });
  expect(await app.pane.innerText()).not.toContain("goose");
  expect(await (await app.exportPdf("Note.md")).innerHTML()).not.toContain("goose");
  await app.endExport();
  await clickInOrder(app, "More", "Copy as Markdown");
  const copied = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("### Pat");
  expect((await copied()) + JSON.stringify(await app.api.characters())).not.toContain("goose");

  await clickInOrder(app, "More", "Edit");
  await textbox(app.page, "Name").fill("Patricia");
  await app.click("Save");
  await app.text().toContain("name: Patricia");
  await app.text().toContain(SECRET);
});

test("an heir does not inherit secrets, and a mistake beside them is not printed", async () => {
  const heir = fence("rorps-char", "name: Heir\nbased on: Biffo");
  const app = await play(note(biffo("Biffo", "secret: Rich"), heir, jon("Jon", "secrets: Rich\nA goose: truly")));
  await button(app.page, "Secrets of Biffo").waitFor();
  await countOf(button(group(app.page, "Heir"), "Secrets")).toBe(0);
  await app.page.getByText("A goose").first().waitFor();
  expect(await (await app.exportPdf("Note.md")).innerText()).not.toContain("goose");
});
