import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz, name as hostileName, prose } from "../../../test/support/arbitraries";
import { bold, line, markdownOf } from "../../markdown/line";
import * as rorps from "../../games/rorps/rolls/log-entries";
import * as tmcrps from "../../games/tmcrps/rolls/log-entries";
import {
  conditionEntry,
  readEntry,
  readUndone,
  recapEntry,
  renamedEntry,
  sessionEntry,
  sharedReaders,
  undoneEntry,
} from "./log-entries";
import { readable } from "./wording";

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
const read = (game, entry) => readEntry([...sharedReaders(), ...game.entryReaders()], readable(written(entry)));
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
    expect(readUndone(readable(written(undoneEntry(lines)))).summary).toBe(readable(lines.map(written).join(" · ")));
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
      const thrown = { faces: [2, 6], called: "table dice" };
      const entry = rorps.checkEntry({
        who,
        target,
        using: target ? words : "Breath",
        thrown,
        terms: ` + 1 ${words}`,
        total: 7,
        verdict,
        remarks: [words],
        outcome: words,
      });
      const succeeded = verdict === "success" || verdict === "hit";
      expect(read(rorps, entry)).toMatchObject({ kind: "roll", sides: [{ who, succeeded }] });
    },
  ));

test("of RORPS meters, lost Ouch is damage, and a change with no cause is the referee's", () => {
  const meter = fc.constantFrom("ouch", "oddity", "yen", "stuffPoints");
  holds({ who: name, meter, before: fc.nat(9), after: fc.nat(9), cause: fc.oneof(text, fc.constant("")) }, (entry) => {
    const { who, meter, before, after, cause } = entry;
    fc.pre(before !== after);
    const fall = after === 0 ? { ouch: "dead", oddity: "exploded" }[meter] : undefined;
    const found = read(rorps, rorps.meterEntry(entry));
    if (meter === "ouch" && after > before) expect(found).toEqual({ kind: "recovery", who });
    else if (meter === "ouch") expect(found).toEqual({ kind: "harm", who, damage: before - after, fall });
    else if (fall) expect(found).toEqual({ kind: "harm", who, damage: 0, fall });
    else if (cause) expect(found).toBeUndefined();
    else expect(found).toMatchObject({ kind: meter === "yen" ? "money" : "award", who, amount: after - before });
  });
});

test("no condition but a fall is read", () =>
  holds({ who: name, words: text }, ({ who, words }) => {
    expect(read(rorps, conditionEntry(who, "Knocked out", true))).toMatchObject({ who, fall: "knocked out" });
    expect(read(rorps, conditionEntry(who, `soggy ${words}`, true))).toBeUndefined();
  }));

test("a verdict is read as it is written, whatever the totals", () => {
  const working = "dice +6, −1 → 5 + 0 = 5 against dice +1, −1 → 0 + 0 = 0";
  const successes = (verdict) =>
    read(tmcrps, line`${bold("Ed")} rolls Meat vs ${bold("Jo")}'s Meat: ${working}, ${verdict}`).sides.map(
      ({ succeeded }) => succeeded,
    );
  expect(successes(line`${bold("Jo wins")} by 1`)).toEqual([false, true]);
  expect(successes(line`${bold("Ed wins")} by 5. Difficulty 2: Ed fails, Jo fails`)).toEqual([false, false]);
});

test("words that are added at the end of a line by hand change nothing", () => {
  const died = rorps.meterEntry({ who: "Ed", meter: "ouch", before: 3, after: 0, cause: "Arg!" });
  expect(read(rorps, line`${died}, poor ${bold("thing")}`)).toEqual({
    kind: "harm",
    who: "Ed",
    damage: 3,
    fall: "dead",
  });
});

const side = fc
  .record({ who: name, rating: name, total: small, nifty: maybe(text), down: maybe(fc.constant("passed out")) })
  .map(({ nifty, ...rest }) => ({
    ...rest,
    called: "dice",
    working: { positive: 2, negative: 2, sum: "0 + 0", total: rest.total },
    twist: nifty ? `. Nifty: ${nifty}` : "",
  }));

test("a TMCRPS roll reads back with each side's verdict", () =>
  holds(
    { actor: side, against: maybe(side), toMeet: maybe(small), weapon: maybe(name), title: maybe(text), words: text },
    ({ actor, against, toMeet, weapon, title, words }) => {
      fc.pre(actor.who !== against?.who);
      const attack = weapon && { target: against?.who ?? words, weapon };
      const difficulty = attack ? (against ? undefined : 1) : toMeet;
      const wins = (one, other) => (!other || one.total > other.total) && one.total >= (difficulty ?? -Infinity);
      const success = against || difficulty !== undefined ? wins(actor, against) : null;
      const entry = tmcrps.contestEntry({ actor, against, difficulty, attack, success, title, outcome: `. ${words}` });
      const others = against ? [{ who: against.who, succeeded: wins(against, actor) }] : [];
      const { sides } = read(tmcrps, entry);
      expect(sides).toMatchObject([{ who: actor.who, succeeded: success === true }, ...others]);
      if (success !== null)
        expect(sides.map(({ total }) => total)).toEqual(against ? [actor.total, against.total] : [actor.total]);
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
      expect(levels({ damage: amount, working: words })).toEqual({ kind: "harm", who, damage: amount });
      expect(levels({ takenBack: amount })).toEqual({ kind: "damage taken back", who, damage: amount });
      expect(beans(totals)).toEqual({ kind: "roll changed", totals });
      expect([levels({}), beans()]).toEqual([undefined, undefined]);
    },
  ));
