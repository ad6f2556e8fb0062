import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz, name as hostileName, prose } from "../../../test/support/arbitraries";
import { bold, line, markdownOf } from "../../markdown/line";
import * as rorps from "../../games/rorps/rolls/log-entries";
import * as tmcrps from "../../games/tmcrps/rolls/log-entries";
import {
  piecesOf,
  readSharedEntry,
  readUndone,
  recapEntry,
  renamedEntry,
  sessionEntry,
  undoneEntry,
} from "./log-entries";

const LOOKALIKES = [
  "**success**",
  "success",
  "Session started",
  "Recap for **Ed**",
  "Ouch Points 9 → 1",
  "takes 5 damage",
  "Difficulty 9: Ed fails, Jo fails",
  "x: dice +6, −1 → 5 + 0 = 5, y",
  "x), to change a roll of 3",
  "and 1 more line",
  "Ed wins",
];
const name = fc.oneof(hostileName, fc.constantFrom(...LOOKALIKES));
const text = fc.oneof(prose, fc.constantFrom(...LOOKALIKES));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const small = fc.integer({ min: -5, max: 9 });

const written = (entry) => markdownOf(entry).trim();
function read(game, entry) {
  const pieces = piecesOf(written(entry));
  return readSharedEntry(pieces) ?? game.readEntry(pieces);
}
const holds = (fields, check) => fc.assert(fc.property(fc.record(fields), check), fuzz(200));

test("sessions, recaps and renames read back", () =>
  holds({ who: name, to: name, award: text }, ({ who, to, award }) => {
    for (const event of ["started", "ended"])
      expect(read(rorps, sessionEntry(event))).toEqual({ kind: "session", event });
    expect(read(rorps, recapEntry(who, { rolls: 1, successes: 1, damage: 1 }, award))).toMatchObject({
      kind: "recap",
      who,
    });
    expect(read(rorps, renamedEntry(who, to))).toEqual({ kind: "renamed", from: who, to });
  }));

test("an Undone names its step, and counts as nothing itself", () =>
  holds({ who: name, texts: fc.array(text, { minLength: 1, maxLength: 3 }) }, ({ who, texts }) => {
    const lines = texts.map((each) => line`${bold(who)} takes 1 damage (${each})`);
    expect(readUndone(written(undoneEntry(lines)))).toContainEqual({ first: written(lines[0]), lines: lines.length });
    expect(read(tmcrps, undoneEntry(lines))).toBeUndefined();
  }));

test("a RORPS roll reads back, whatever its title and outcome say", () =>
  holds(
    {
      who: name,
      target: maybe(name),
      words: text,
      verdict: maybe(fc.constantFrom("success", "failure", "hit", "miss")),
    },
    ({ who, target, words, verdict }) => {
      const doing = target ? line`attacks ${bold(target)} with ${words}` : line`rolls Breath`;
      const thrown = { faces: [2, 6], called: "table dice" };
      const entry = rorps.checkEntry({
        who,
        doing,
        thrown,
        terms: ` + 1 ${words}`,
        total: 7,
        verdict,
        remarks: [words],
      });
      const succeeded = verdict === "success" || verdict === "hit";
      expect(read(rorps, line`${entry}. ${words}`)).toMatchObject({ kind: "roll", sides: [{ who, succeeded }] });
    },
  ));

test("of RORPS meters, lost Ouch is damage, and a gain with no cause is a gift", () => {
  const meter = fc.constantFrom("ouch", "oddity", "yen", "stuffPoints");
  holds({ who: name, meter, before: fc.nat(9), after: fc.nat(9), cause: fc.oneof(text, fc.constant("")) }, (entry) => {
    const { who, meter, before, after, cause } = entry;
    const kind = { ouch: "damage", yen: "money" }[meter] ?? "award";
    const amount = meter === "ouch" ? before - after : cause ? 0 : after - before;
    const found = read(rorps, rorps.meterEntry(entry));
    if (amount > 0) expect(found).toMatchObject({ kind, who, amount });
    else expect(found).toBeUndefined();
  });
});

const side = fc
  .record({ who: name, rating: name, total: small, nifty: maybe(text), down: maybe(fc.constant("passed out")) })
  .map(({ nifty, ...rest }) => ({
    ...rest,
    working: `dice +2, −2 → 0 + 0 = ${String(rest.total).replace("-", "−")}`,
    twist: nifty ? `. Nifty: ${nifty}` : "",
  }));

test("a TMCRPS roll reads back with each side's verdict", () =>
  holds(
    { actor: side, against: maybe(side), toMeet: maybe(small), weapon: maybe(name), title: maybe(text), words: text },
    ({ actor, against, toMeet, weapon, title, words }) => {
      const attack = weapon && { target: against?.who ?? words, weapon };
      const difficulty = attack ? (against ? undefined : 1) : toMeet;
      const wins = (one, other) => (!other || one.total > other.total) && one.total >= (difficulty ?? -Infinity);
      const success = against || difficulty !== undefined ? wins(actor, against) : null;
      const entry = tmcrps.contestEntry({ actor, against, difficulty, attack, success, title, outcome: `. ${words}` });
      const others = against ? [{ who: against.who, succeeded: wins(against, actor) }] : [];
      const { sides, totals } = read(tmcrps, entry);
      expect(sides).toMatchObject([{ who: actor.who, succeeded: success === true }, ...others]);
      if (success !== null) expect(totals).toEqual(against ? [actor.total, against.total] : [actor.total]);
    },
  ));

test("wounds, damage taken back and Beans read back", () =>
  holds(
    {
      who: name,
      words: text,
      amount: fc.integer({ min: 1, max: 9 }),
      totals: fc.array(small, { minLength: 1, maxLength: 2 }),
    },
    ({ who, words, amount, totals }) => {
      const levels = (change) =>
        read(tmcrps, tmcrps.levelsEntry({ who, capacity: words, before: 0, after: 1, change }));
      const beans = (changing) => read(tmcrps, tmcrps.beansEntry({ who, before: 2, after: 1, cause: words, changing }));
      expect(levels({ damage: amount, working: words })).toEqual({ kind: "damage", who, amount });
      expect(levels({ takenBack: amount })).toEqual({ kind: "damage taken back", who, amount });
      expect(beans(totals)).toEqual({ kind: "roll changed", totals });
      expect([levels({}), beans()]).toEqual([undefined, undefined]);
    },
  ));
