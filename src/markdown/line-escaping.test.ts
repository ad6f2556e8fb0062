import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { fuzz, name } from "../../test/support/arbitraries.js";
import { bold, line, markdownOf } from "./line";

const markdown = new MarkdownIt({ html: true });
const holds = (title, runs, ...parts) =>
  test(title, { timeout: 600_000 }, () => fc.assert(fc.property(...parts), fuzz(runs)));

holds("text in a log line renders as itself", 500, name, name, (who, what) => {
  const written = markdownOf(line`${bold(who)} takes ${what}`);
  const { escapeHtml } = markdown.utils;
  expect(markdown.renderInline(written)).toBe(`<strong>${escapeHtml(who)}</strong> takes ${escapeHtml(what)}`);
  expect(written).not.toMatch(/<%|%%|::|\[\[|==/);
});
