import { expect, test } from "vitest";
import { withoutComments } from "./comments";

test.each([
  ["cook %% no %%", "cook"],
  ["a %% no\n\nno %% b <!-- no --> c", "a b c"],
  ["a %% no", "a"],
  ["110%% sure", "110"],
  ["110%% sure %% no %%", "110"],
  ["level 5%% no %% up", "level 5 up"],
  ["Type `%%` twice", "Type `%%` twice"],
  ["inn`s %% no `no` no %% door", "inn`s door"],
  ["it`s `%%` %% no %%", "it`s `"],
])("%j without its comments is %j", (text, open) => expect(withoutComments(text)).toBe(open));
