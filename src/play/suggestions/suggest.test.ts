import { expect, test } from "vitest";
import { BIFFO, fence, GAMES, JON, rorpsChar, Table } from "../../../test/support/table";
import { completeBlock, completePhrase } from "./suggest";

const [rorps, tmcrps] = GAMES;
const table = new Table(
  BIFFO +
    JON +
    rorpsChar("Spy vs Spy") +
    fence("rorps-party", "name: Big crew") +
    fence("rorps-rules", "races: { Dumpling: Steams. }", "omit: [Duke of Hazzard]") +
    fence("tmcrps-rules", "weapons: { Musket: 4 }"),
);
const inserts = (completion) => completion?.suggestions.map(({ insert }) => insert);

test.each(
  [
    [rorps, "char", "poo", ["poopy stuffs: "]],
    [rorps, "char", "traits:\n\thai", ["hair color: "]],
    [rorps, "char", "> traits:\n>   hai", ["hair color: "]],
    [rorps, "char", "race: Du", ["Duck", "Dumpling"]],
    [rorps, "char", "race: Duck", undefined],
    [rorps, "char", "race: Ant", undefined],
    [rorps, "char", "race: pota", ["Mr. Potato Head"]],
    [rorps, "char", "poopy stuffs: [Acne, Fle", ["Fleas"]],
    [rorps, "char", "poopy stuffs:\n  - Fle", ["Fleas"]],
    [rorps, "char", "notes: Du", undefined],
    [rorps, "roll", "character: Biffo\nskill: ch", ["charm"]],
    [rorps, "roll", "check: Cake", ["Cakewalk"]],
    [rorps, "encounter", "party: Bi", ["Big crew", "Biffo"]],
    [rorps, "encounter", "foes:\n  - Bi", ["Biffo"]],
    [rorps, "encounter", "foes:\n  - name: Imp\n    race: Dum", ["Dumpling"]],
    [rorps, "encounter", "foes:\n  - name: Imp\n    ski", ["skills: "]],
    [tmcrps, "roll", "character: Jon\nroll: Ra", ["Rapier"]],
    [tmcrps, "roll", "against: Jon\nagainst roll: Wi", ["Willpower"]],
    [tmcrps, "char", "name: Al\nskills: { Mop: 1 }\nknown for: M", ["Mop"]],
    [tmcrps, "char", "weapons:\n  Mu", ["Musket"]],
    [tmcrps, "rules", "weapons:\n  Missile:\n    dam", ["damage: "]],
  ].map(([game, ...rest]) => [game.id, ...rest, game]),
)("%s-%s %j", (_, kind, typed, expected, game) => {
  const lines = typed.split("\n");
  expect(inserts(completeBlock(table.scope(), game, kind, lines.slice(0, -1), lines.at(-1), []))).toEqual(expected);
});

test.each([
  ["Sp", ['"Spy vs Spy"'], rorps],
  ["Biffo rolls Br", ["Breath"], rorps],
  ["Biffo rolls Breath + ", ["melee", "charm", "Oddity", "special ability"], rorps],
  ["Biffo rolls Breath - ", ["Acne"], rorps],
  ["Biffo rolls Breath vs Stu", ["Stupid Hard"], rorps],
  ["Biffo rolls Breath vs 5", undefined, rorps],
  ["+1 vs Jon rolls Sh", ["Shooting"], tmcrps],
])("the phrase %j", (phrase, expected, game) => {
  expect(inserts(completePhrase(table.scope(), game, phrase))).toEqual(expected);
});

test("a Poopy Stuff shows its cost", () => {
  expect(completeBlock(table.scope(), rorps, "char", [], "poopy stuffs: Fle", []).suggestions[0].note).toBe("3 points");
});

test.each([
  [rorps, "Biffo ta", ["takes"]],
  [tmcrps, "party he", ["heals"]],
  [rorps, "Biffo gains 2 Od", ["Oddity Points"]],
  [tmcrps, "loses 1d6 be", ["Coffee Beans"]],
  [rorps, "Nobody ta", undefined],
])("%#: a consequence is completed", (game, phrase, expected) => {
  expect(inserts(completePhrase(table.scope(), game, phrase))).toEqual(expected);
});

test("with nobody named, the party's own skills and ratings are offered", () => {
  const parties = fence("rorps-party", "members: Biffo") + fence("tmcrps-party", "members: Jon");
  const scope = new Table(BIFFO + JON + parties).scope();
  expect(inserts(completePhrase(scope, rorps, "Breath + ch"))).toEqual(["charm"]);
  expect(inserts(completePhrase(scope, rorps, "Breath - A")).slice(0, 2)).toEqual(["Acne", "Addiction to Star Wars"]);
  expect(inserts(completePhrase(scope, tmcrps, "Rap"))).toEqual(["Rapier"]);
  expect(inserts(completeBlock(scope, rorps, "roll", [], "skill: ch", []))).toEqual(["charm"]);
  expect(inserts(completeBlock(scope, tmcrps, "roll", [], "roll: Car", []))).toEqual(["Carousing"]);
});
