import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the bundle needs no Node, evaluates no text, reaches no network and fits its budget", () => {
  const code = readFileSync("main.js", "utf8");
  const modules = new Set([...code.matchAll(/require\("([^"]+)"\)/g)].map((match) => match[1]));
  expect([...modules].filter((name) => !/^(obsidian$|@codemirror\/|@lezer\/)/.test(name))).toEqual([]);
  expect(code.match(/new Function|\beval\(|\(\?<[=!]|\bfetch\(|XMLHttpRequest|requestUrl/g)).toBeNull();
  expect(code).toContain("\npreact: Copyright");
  expect(Buffer.byteLength(code)).toBeLessThanOrEqual(750_000);
});
