import { expect, test } from "vitest";
import { GAMES, Table } from "../../test/support/table";
import { check } from "./script-api";

const checked = (language, source) => check(GAMES, new Table("").scope(), language, source);

test("a tight slash links a statistic, but not in the middle of a name", () => {
  const { value } = checked(
    "tmcrps-char",
    "name: Ed\nskills:\n  AC/DC trivia: 3\n  Rapier/dexterity: 1\n  Heave/Damage Capacity: 1",
  );
  expect(Object.keys(value.skills)).toEqual(["AC/DC trivia", "Rapier / dexterity", "Heave / Damage Capacity"]);
});

test.each(["[Mime X3]", "[Mime ×3]", "3x Mime", "\n  Mime: 3", "\n  - Mime: 3"])("foes: %j is three Mimes", (foes) => {
  expect(checked("rorps-encounter", `foes: ${foes}`).value).toEqual({ foes: ["Mime x3"] });
});

test("a near miss of a weapon's skill, and Oddity out of anything but 10, are errors", () => {
  expect(
    checked("tmcrps-char", "name: Ed\nskills: { Shooting: 2 }\nweapons:\n  Gun: { damage: 2, skill: Shootng }")
      .problems,
  ).toEqual([{ severity: "error", line: 4, message: expect.stringContaining("Did you mean “Shooting”") }]);
  expect(checked("rorps-char", "name: Ed\nbased on: Al\noddity: 5/8").problems).toMatchObject([
    { severity: "error", line: 3 },
  ]);
});

test("one name in brackets is that name", () => {
  expect(checked("tmcrps-char", "name: Ed\nskills: { Rapier: 1 }\nknown for: [Rapier]").value.knownFor).toBe("Rapier");
});

test("a quoted foe's colon is part of its name", () => {
  expect(checked("rorps-encounter", 'foes: ["Unit: 7"]').value).toEqual({ foes: ["Unit: 7"] });
});
