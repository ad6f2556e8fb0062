import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { projectRoot } from "../../../scripts/run.mjs";
import { openVault } from "../../support/vault.js";
import { countOf, note, words } from "../fixtures.js";

const BLOCK = /^```(?:rorps|tmcrps)-/gm;
const PHRASE = /^(?:rorps|tmcrps|coffee): \S/;
const docs = readdirSync(path.join(projectRoot, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...docs.map((name) => `docs/${name}`)];

const parse = (text) => new MarkdownIt().parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]);
const tokensOf = (page) => parse(readFileSync(path.resolve(projectRoot, page), "utf8"));
const phrasesIn = (tokens) =>
  tokens.filter(({ type, content }) => type === "code_inline" && PHRASE.test(content)).map(({ content }) => content);

/** A folder for each page, so that its house rules stay its own. */
const files = {};
for (const page of PAGES) {
  const tokens = tokensOf(page);
  const folder = path.basename(page, ".md");
  const examples = phrasesIn(tokens).map((phrase) => `\`${phrase}\``);
  for (const { type, info, content } of tokens) {
    if (type !== "fence" || !info.startsWith("markdown")) continue;
    const name = info.slice("markdown".length).trim();
    if (name) files[`${folder}/${name}`] = note(content);
    else examples.push(content);
  }
  if (examples.length > 0) files[`${folder}/Examples.md`] = note(...examples);
}

test("every block and inline roll in the docs draws with no error or notice", async () => {
  // Tall enough that reading view keeps every section in the page.
  const app = await openVault({ files, height: 10_000 });
  await app.api.characters();
  for (const [file, text] of Object.entries(files)) {
    await app.open(file, "reading");
    await words(app.pane.locator(".oc-trouble, .oc-notices, .oc-bad-phrase, [role=alert]")).toBe("");
    await countOf(app.pane.locator(".oc-block")).toBe(text.match(BLOCK)?.length ?? 0);
    const drawn = app.pane.locator(".oc-inline:not(.oc-block *)").filter({ has: app.page.getByRole("button") });
    await countOf(drawn).toBe(phrasesIn(parse(text)).length);
  }
});

test("the Templater and Dataview examples run against the API", async () => {
  const scripts = tokensOf("docs/api.md").flatMap(({ type, content }) => (type === "fence" ? content : []));
  const app = await openVault({ files });
  await app.loadDice([4]);
  const output = await app.page.evaluate(async ([templater, dataview]) => {
    const { plugin } = window.host;
    const AsyncFunction = (async () => {}).constructor;
    const obsidian = { plugins: { plugins: { [plugin.manifest.id]: plugin } } };
    const template = new AsyncFunction("app", "tp", "tR", `${templater.replace(/<%\*|%>/g, "")}; return tR;`);
    const text = await template(obsidian, { file: { path: () => "New.md" } }, "");
    let table;
    await new AsyncFunction("app", "dv", dataview)(obsidian, { table: (head, rows) => (table = [head, ...rows]) });
    return { text, table };
  }, scripts);
  expect(output).toEqual({
    text: "> Canal: dice 4 of 6 → The lock is already open",
    table: [
      ["Character", "Ouch", "Buffness vs 5"],
      ["Otto Crumb", 12, "70%"],
      ["Marge Gherkin", 12, "56%"],
      ["Nobby Crumpet", 12, "56%"],
      ["Fan #1", 7, "70%"],
    ],
  });
});

test("relative links lead to a file, and to a heading in it", () => {
  const slug = (title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const anchorsOf = (file) =>
    tokensOf(file).flatMap(({ type }, i, all) => (type === "heading_open" ? slug(all[i + 1].content) : []));
  const broken = PAGES.flatMap((page) =>
    tokensOf(page).flatMap((token) => {
      const link = token.attrGet("href") ?? token.attrGet("src");
      if (!link || /^\w+:/.test(link)) return [];
      const [target, anchor] = link.split("#");
      const file = path.join(projectRoot, target ? path.join(path.dirname(page), target) : page);
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
