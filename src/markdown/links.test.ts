import { expect, test } from "vitest";
import { linksIn, parseLink, rewriteLink } from "./links";

test.each([
  ["[[People/Biffo]]", "People/Biffo", "", undefined],
  ["[Biffo](People/Biffo.md)", "People/Biffo", "", undefined],
  ["![[Cast#Sea#Night\\|a goose]]", "Cast", "Sea#Night", "a goose"],
  ["[a goose](Old%20Cast.md#Big%20Goose)", "Old Cast", "Big Goose", "a goose"],
  ["[Cast > Goose](<A (1)/Cast.md#Goose> 'title')", "A (1)/Cast", "Goose", undefined],
  ["[Goose](#Goose)", "", "Goose", undefined],
  ["![](map.svg)", "map.svg", "", undefined],
  ["[100%](100%.md)", "100%", "", undefined],
])("%s is a link", (typed, path, part, alias) => expect(parseLink(typed)).toEqual({ typed, path, part, alias }));

test.each(["Biffo", "[Biffo]", "[[Biffo]] x2", "[[]]", "[a](https://b.c/d.md)", "[a](//b.c)", "[a]()", "\\[[a]]"])(
  "%s is not one link into the vault",
  (typed) => expect(parseLink(typed)).toBeUndefined(),
);

test.each([
  ["[[A#B\\|c]]", "[[New (2)#B\\|c]]"],
  ["[A](A.md)", "[New (2)](New%20%282%29.md)"],
  ["[c](<A.md#B c>)", "[c](New%20%282%29.md#B%20c)"],
  ["![](A)", "![](New%20%282%29)"],
])("%s keeps its form and its words when it is rewritten", (typed, expected) => {
  expect(rewriteLink(parseLink(typed), { path: "New (2)" })).toBe(expected);
  expect(parseLink(expected).path).toBe("New (2)");
});

test("a value's links are found in its code and its comments too", () => {
  const found = linksIn("`dice: [[A]]` %% [b](B.md) %% <!-- [[C`s]] --> [d](https://d.e)");
  expect(found.map(({ path }) => path)).toEqual(["A", "B", "C`s"]);
});
