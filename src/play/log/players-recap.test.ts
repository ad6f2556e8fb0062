import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { readVaultFolder } from "../../../test/support/files";
import { BIFFO, fence, GAMES, JON, NOW, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { rateHit } from "../../games/rorps/fights/attacks";
import { clap, setOuch, setPurse } from "../../games/rorps/sheets/vitals";
import { contestRoll, effortOf } from "../../games/tmcrps/rolls/rolls";
import { checkRoll } from "../../games/rorps/rolls/rolls";
import { setBeans } from "../../games/tmcrps/sheets/vitals";
import { attempt } from "../../index/refusal";
import { seededDie } from "../dice/dice";
import * as turns from "../fights/turns";
import { readPhrase } from "../rolls/phrase";
import { setCondition } from "../sheets/conditions";
import { lootEntry } from "./log-entries";
import { noteWords } from "./note-words";
import { playersRecap } from "./players-recap";
import { logRecap } from "./recap";
import { endSession, startSession } from "./session";

const [rorps, tmcrps] = GAMES;
const PARTIES = fence("rorps-party", "members: Biffo") + fence("tmcrps-party", "members: Jon");

function evening(session, notes) {
  const table = new Table({ "Biffo.md": BIFFO, "Jon.md": JON, "Party.md": PARTIES, [session]: "", ...notes });
  table.act((transaction) => startSession(transaction, session, NOW, "Roll log"));
  return table;
}
const recapOf = (table, lookedAt = "Game.md") => playersRecap(table.scope().vault, GAMES, lookedAt);
const note = (table, words, who) => table.act((transaction) => noteWords(transaction, words, who));
const give = (table, who, item) => table.act((transaction) => transaction.log(lootEntry(who, item)));

test("a roll is the worst only if another was better", () => {
  const table = evening("Session 1.md");
  for (let i = 0; i < 2; i++) table.roll("rorps: Biffo rolls Breath vs 5", [1, 1, 6]);
  expect(recapOf(table).text).toContain("Best roll");
  expect(recapOf(table).text).not.toContain("Worst roll");
  table.roll("rorps: Biffo rolls Breath vs 5", [1, 1, 1]);
  expect(recapOf(table).text).toContain("Worst roll");
});

test("a comment in a hero's name stays out of the recap", () => {
  const name = "Biffo %% the traitor %%";
  const table = evening("Session 1.md", { "Biffo.md": rorpsChar(name, undefined, "player: Bo") });
  give(table, name, "Rope");
  note(table, "Trust me", table.who(rorps, name));
  const { text } = recapOf(table);
  expect(text).toContain("“Trust me” — **Biffo**");
  expect(text).toContain("**Biffo** came away with Rope");
  expect(text).not.toContain("traitor");
});

test("a recap tells the evening", () => {
  const table = evening("Session 3 - the vicar did it.md", { "Cast.md": rorpsChar("Goose", undefined, "npc: true") });
  const [biffo, jon] = [table.who(rorps, "Biffo"), table.who(tmcrps, "Jon")];
  note(table, "1. The pond is gone. %% drained %%");
  table.roll("rorps: Biffo rolls Breath + charm vs 9", [6, 1, 1]);
  table.roll("rorps: Goose rolls Breath vs 2", [6, 6, 6]);
  table.roll("tmcrps: Jon rolls Willpower vs 0", [1, 5]);
  table.roll("tmcrps: Jon rolls Rapier vs 2", [4, 2]);
  table.roll("tmcrps: Jon rolls Willpower vs 0", [1, 6]);
  table.undo();
  note(table, "I *meant* to do that", jon);
  table.act((transaction) => setOuch(transaction, biffo, () => 0));
  table.act((transaction) => clap(transaction, biffo));
  give(table, "Biffo", "Goose's hat");
  for (const yen of [150, 50]) table.act((transaction) => setPurse(transaction, biffo, "yen", (had) => had + yen));
  table.act((transaction) => setBeans(transaction, jon, (beans) => beans + 1));
  table.act(endSession);
  table.act((transaction) => logRecap(transaction, tmcrps, new Map([[jon.name, "+2 Coffee Beans"]])));
  const { path, text } = recapOf(table);
  expect(path).toBe("Recap of session 3.md");
  expect(text).toBe(`Saturday, 2 January 2027, starring **Biffo** and **Jon the Swashbuckler**.

## As it happened

1\\. The pond is gone.

> “I \\*meant\\* to do that” — **Jon the Swashbuckler**

## How the dice fell

**Best roll:** Biffo rolled 8 for Breath, and still failed.

**Worst roll:** Jon the Swashbuckler rolled −6 for Willpower, and failed.

- **Biffo** succeeded on 0 of 1 roll and took 12 damage.
- **Jon the Swashbuckler** succeeded on 1 of 2 rolls (from −6 to 5) and came through unhurt.

## Claps

- **Biffo** died, and was clapped back to life.

## Loot

- **Biffo** came away with Goose's hat and 200 Yen.

## Awards

- **Jon the Swashbuckler**: +2 Coffee Beans, and 1 Coffee Bean along the way.
`);
});

test("both recaps count consequences", () => {
  const table = evening("Night.md");
  const apply = (game, phrase) => table.act(readPhrase(table.scope(), game, phrase, GAMES).perform);
  for (const phrase of ["takes 3", "heals 1", "gains 200 Yen", "gains 1 Stuff Point", "gets Bleach (small weapon)"])
    apply(rorps, `Biffo ${phrase}`);
  for (const phrase of ["takes 2", "gains 2 Beans", "gets Rope", "gets Anvil"]) apply(tmcrps, `Jon ${phrase}`);
  table.undo();
  expect(recapOf(table).text.match(/^- .*/gm)).toEqual([
    "- **Biffo** took 3 damage.",
    "- **Jon the Swashbuckler** took 2 damage.",
    "- **Biffo** came away with Bleach and 200 Yen.",
    "- **Jon the Swashbuckler** came away with Rope.",
    "- **Biffo**: 1 Stuff Point along the way.",
    "- **Jon the Swashbuckler**: 2 Coffee Beans along the way.",
  ]);
  const [wrapped] = table.act((transaction) => logRecap(transaction, rorps, new Map([["Biffo", "a prize"]])));
  expect(wrapped).toContain("3 damage taken");
});

test("a roll that a Bean changed is told as it finally stood", () => {
  const table = evening("Night.md", {
    "Rules.md": fence("tmcrps-rules", "bean spends:", "  Again: { cost: 1, effect: reroll }"),
  });
  table.roll("tmcrps: Jon rolls Rapier vs 2", [1, 6]);
  table.act(table.results[0].followUps[0].action, [6, 1]);
  expect(recapOf(table).text).toContain(
    "rolled 8 for Rapier, and succeeded.\n\n- **Jon the Swashbuckler** succeeded on 1 of 1 roll",
  );
});

test("a recap takes no other note's title, and an empty session has none", () => {
  const table = evening("Night.md", { "recap of 2027-01-02.md": "Mine" });
  expect(() => recapOf(table)).toThrow("Night has no noted lines and no play");
  note(table, "Rain");
  expect(recapOf(table).path).toBe("Recap of 2027-01-02 (2).md");
});

test("a foe is not taken for a namesake in the party", () => {
  const table = evening("Night.md", { "Lair/Twin.md": rorpsChar("Biffo", undefined, "npc: true") });
  table.roll("rorps: Biffo rolls Breath vs 2", [6, 6, 6], "Lair/Twin.md");
  expect(() => recapOf(table)).toThrow("no play by the party");
});

test("a log in the first format is told", () => {
  const { text } = recapOf(new Table(readVaultFolder("test/released/format-1/vault")));
  expect(text).toContain("**Marge Gherkin** succeeded on 4 of 4 rolls (from 7 to 9) and took 2 damage.");
  expect(text).toContain("**Ines Tarragon** succeeded on 2 of 3 rolls (from 3 to 5) and took 3 damage.");
  expect(text).toContain("Ines Tarragon rolled 3 for Boathook, and failed");
  expect(text).not.toMatch(/Bailiff|Keeper|Goose|Windlass|Repossession/);
});

/** Everything with "hush" in it is private. Some of it is worded like the log's own lines. */
const PRIVATE = ["hush", "**Noted**: hush", "Biffo says: “hush”", "x vs 2: dice 6 → 6, hush", "Biffo gets **hush**"];
const SCENES = ["Hush pond.md", "Hush canal.md"];
const hushed = ["notes: hush", "secrets: hush"].join("\n");
const SECRETIVE = {
  "Biffo.md": BIFFO.replace("stuff points", `${hushed}\n$&`),
  "Jon.md": JON.replace("beans", `${hushed}\n$&`),
  "Cast.md":
    rorpsChar("Hushgoose", undefined, "npc: true", hushed) +
    rorpsChar("Hushmime") +
    tmcrpsChar("Hushthug", "skills: { Hushing: +1 }", "weapons: { Hushclub: { damage: 1, skill: Hushing } }"),
  [SCENES[0]]: fence(
    "rorps-encounter",
    "name: Hush",
    "party: Biffo",
    "foes: [Hushgoose x2, Hushmime]",
    "hidden: Hushmime",
  ),
  [SCENES[1]]: fence("tmcrps-encounter", "name: Hush", "party: Jon", "foes: Hushthug"),
  "Tables.md": "## Noted\n\n- hush\n- Biffo\n\n## Recap for\n\n- hush\n",
  "Hush night.md": "The plot: hush\n",
};

const inFight =
  (step) =>
  (transaction, { table, at }) =>
    step(transaction, table.block("encounter", at));
const MOVES = {
  check: (transaction, { table, text, flag }) =>
    checkRoll(table.who(rorps, flag ? "Biffo" : "Hushmime"), {
      trait: "breath",
      check: 5,
      name: text,
      success: text,
      failure: text,
    }).perform(transaction),
  contest(transaction, { table, text, flag, pick }) {
    const sides = [effortOf(table.who(tmcrps, "Jon"), "Rapier"), effortOf(table.who(tmcrps, "Hushthug"), "Hushing")];
    const [actor, against] = flag ? sides : sides.toReversed();
    const stakes = [{ against }, { difficulty: 2 }, {}][pick % 3];
    contestRoll({ actor, ...stakes, name: text, success: text, failure: text }).perform(transaction);
  },
  pick: (transaction, { table, flag }) =>
    table.prepare(`rorps: [[Tables#${flag ? "Noted" : "Recap for"}]]`).perform(transaction),
  start: inFight(turns.startFight),
  next: inFight(turns.nextTurn),
  attack: inFight(turns.attackLikelyTarget),
  rate: (transaction, { table, pick }) => rateHit(transaction, table.fight(SCENES[0]), pick + 1),
  end: inFight(turns.endFight),
  condition: (transaction, { table, text }) => setCondition(transaction, table.who(rorps, "Biffo"), text, true),
  spend: (transaction, { table, text }) => setBeans(transaction, table.who(tmcrps, "Jon"), (beans) => beans + 1, text),
  loot: (transaction, { flag }) =>
    transaction.log(flag ? lootEntry("Biffo", "A hat %% hush %%") : lootEntry("Hushgoose 1", "hush")),
  note: (transaction, { flag }) => noteWords(transaction, flag ? "Rain %% hush %% fell" : "Rain <!-- hush"),
};

test("whatever is played, a recap holds nothing private", () => {
  const move = fc.record({
    kind: fc.constantFrom(...Object.keys(MOVES), "start", "attack", "attack", "undo", "type"),
    at: fc.constantFrom(...SCENES),
    text: fc.constantFrom(...PRIVATE),
    flag: fc.boolean(),
    pick: fc.nat(5),
  });
  let attacksTold = 0;
  const play = (moves, seed) => {
    const table = evening("Hush night.md", SECRETIVE);
    table.die = seededDie(seed);
    note(table, "We begin");
    for (const { kind, ...choices } of moves) {
      const typed = "\n%%\n- 19:42 **Noted**: hush\n%%\n- 19:42 **Plan**: hush\n- 19:42 **Noted**: Rain %%hush%%\n";
      if (kind === "type") table.write("Hush night.md", table.text("Hush night.md") + typed);
      else if (kind === "undo") attempt(() => table.receipts.length > 2 && table.undo());
      else
        attempt(() =>
          table.act((transaction) => MOVES[kind](transaction, { table, ...choices }), undefined, choices.at),
        );
    }
    const { path, text } = recapOf(table);
    expect(path + text).not.toMatch(/hush/i);
    expect(text).toContain("We begin");
    if (text.includes("attacking with")) attacksTold++;
  };
  fc.assert(fc.property(fc.array(move, { maxLength: 30, size: "max" }), fc.nat(), play), fuzz(25));
  expect(attacksTold).toBeGreaterThan(0);
});
