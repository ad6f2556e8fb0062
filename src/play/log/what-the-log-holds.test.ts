/** A recap tells what the log holds, whatever has become of the sheets and the party since. */
import { describe, expect, test } from "vitest";
import { fence, GAMES, refusalOf, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { buy, purchases } from "../../games/rorps/prep/advance";
import { clap, setOddity, setOuch } from "../../games/rorps/sheets/vitals";
import { endFight, startFight } from "../fights/turns";
import { applyRemedy, renameCharacter } from "../references/rename";
import { readPhrase } from "../rolls/phrase";
import { noteWords } from "./note-words";
import { playersRecap } from "./players-recap";
import { logRecap } from "./recap";
import { endSession, startSession } from "./session";
import { sessionEntries } from "./session-entries";

const [rorps, tmcrps] = GAMES;
const hero = (name) => rorpsChar(name, undefined, "stuff points: 0", "yen: 1000");
const NOTES = {
  "Biffo.md": hero("Biffo"),
  "Mabel.md": hero("Mabel"),
  "Jon.md": tmcrpsChar("Jon", "stats: { Meat: 0 }", "beans: 3"),
  "Cast.md": rorpsChar("Goose") + tmcrpsChar("Thug"),
  "Party.md": fence("rorps-party", "members: [Biffo, Mabel]") + fence("tmcrps-party", "members: Jon"),
  "Night.md": "",
};

class Evening extends Table {
  constructor(notes) {
    super({ ...NOTES, ...notes });
    this.act((transaction) => startSession(transaction, "Night.md", this.now, "Roll log"));
  }

  /** Each is a phrase, such as "Biffo takes 2", or a step. Any stun roll is a 6. */
  play(...steps) {
    this.die = () => 6;
    for (const step of steps) {
      const game = /^(?:Jon|Thug) /.test(step) ? tmcrps : rorps;
      if (typeof step === "string") this.act(readPhrase(this.scope(), game, step, GAMES).perform);
      else step(this);
    }
    return this;
  }

  /** As a device that has only the notes writes it. */
  recap() {
    const elsewhere = new Table(Object.fromEntries([...this.notes].map(([path, { text }]) => [path, text])));
    const [here, there] = [this, elsewhere].map((table) => playersRecap(table.scope().vault, GAMES, "Night.md").text);
    expect(there).toBe(here);
    return here;
  }

  bullets() {
    return this.recap().match(/(?<=^- ).*/gm) ?? [];
  }

  wrapUp(name, game = rorps) {
    return this.act((transaction) => logRecap(transaction, game, new Map([[name, "a prize"]])))[0];
  }
}

const onSheet =
  (name, change, ...values) =>
  (table) =>
    table.act((transaction) => change(transaction, table.who(rorps, name), ...values));
const dies = onSheet("Biffo", setOuch, () => 0);
const clapped = onSheet("Biffo", clap);
const rename = (from, to) => onSheet(from, (transaction, { block }) => renameCharacter(transaction, block, to));
const type = (old, typed, path) => (table) => table.edit(old, typed, path);
const typeLines =
  (...lines) =>
  (table) =>
    table.write("Night.md", table.text("Night.md") + lines.map((line) => `- 19:42 ${line}\n`).join(""));
const undo = (table) => table.undo();
const end = (table) => table.act(endSession);

test.each([
  ["explodes", [onSheet("Biffo", setOddity, () => 0)], ["**Biffo** exploded."]],
  ["dies with no clap", [dies], ["**Biffo** took 12 damage and died."]],
  ["dies and is healed", [dies, "Biffo heals 2"], ["**Biffo** took 12 damage and died but came back to life."]],
  [
    "dies again after a clap",
    [dies, clapped, dies],
    ["**Biffo** took 24 damage and died again.", "**Biffo** died, and was clapped back to life."],
  ],
  ["dies, which is undone", ["Biffo takes 1", dies, undo], ["**Biffo** took 1 damage."]],
  ["is knocked out", ["Biffo is knocked out"], ["**Biffo** was knocked out."]],
  ["passes out", ["Jon takes 6"], ["**Jon** took 6 damage and passed out."]],
  ["is marked dead", ["Jon is dead"], ["**Jon** died."]],
  ["gains Yen and loses it", ["Biffo gains 500 Yen", "Biffo loses 500 Yen"], []],
  [
    "loses more Yen than they gain",
    ["Biffo gets Goose's monocle", "Biffo gains 100 Yen", "Biffo loses 300 Yen"],
    ["**Biffo** came away with Goose's monocle, and parted with 200 Yen."],
  ],
  ["gains Beans and loses some", ["Jon gains 3 Beans", "Jon loses 1 Bean"], ["**Jon**: 2 Coffee Beans along the way."]],
  ["loses Oddity", ["Biffo loses 2 Oddity"], ["**Biffo**: 2 Oddity Points lost along the way."]],
])("a hero %s", (_, steps, told) => expect(new Evening().play(...steps).bullets()).toEqual(told));

test("Yen that is spent is not come away with", () => {
  const night = new Evening().play("Biffo gains 5000 Yen");
  const purchase = purchases(night.who(rorps, "Biffo").sheet).find(({ currency }) => currency === "yen");
  night.play(onSheet("Biffo", buy, purchase, "Bat"));
  expect(night.bullets()).toEqual([`**Biffo** came away with ${5000 - purchase.cost} Yen.`]);
});

describe("the heroes are those of the evening", () => {
  const PLAY = ["Goose takes 1", "Biffo rolls Breath vs 2", "Biffo takes 2", "Mabel takes 1"];
  const party = (members) => type("[Biffo, Mabel]", members, "Party.md");

  test.each([
    ["a hero is replaced in the party", party("[Mabel]")],
    ["a hero is marked absent", party("[Biffo, Mabel]\nabsent: Biffo")],
    ["an NPC has joined the party", party("[Biffo, Mabel, Goose]")],
    ["the party block has a mistake", party("[Biffo, Mabel]\nmembres: 3")],
    ["a sheet has a mistake", type("breath: 3", "breath: lots", "Biffo.md")],
    ["a sheet is deleted", (table) => table.remove("Biffo.md")],
  ])("though %s", (_, change) => {
    const night = new Evening().play(...PLAY);
    const before = night.recap();
    expect(before).toContain("starring **Biffo** and **Mabel**.");
    expect(before).toContain("**Best roll:** Biffo rolled 6");
    expect(night.play(change).recap()).toBe(before);
  });

  test("they are recorded once", () => {
    const night = new Evening().play(...PLAY, ...PLAY, undo, undo);
    expect(night.text("Night.md").match(/(?<=<!-- heroes: ).*(?= -->)/g)).toEqual(["Biffo | Mabel | Jon"]);
  });

  test("one who joins, dies and is replaced in one evening is told of", () => {
    const night = new Evening({ "Zed.md": hero("Zed") }).play("Mabel takes 1", party("[Mabel, Zed]"), "Zed takes 12");
    night.play(type(", Zed", "", "Party.md"), onSheet("Zed", clap));
    expect(night.bullets().at(-1)).toBe("**Zed** died, and was clapped back to life.");
  });

  test("with no record, the party as it stands decides, even with a mistake on a sheet", () => {
    const night = new Evening().play(...PLAY, party("[Biffo]"), type("breath: 3", "breath: lots", "Biffo.md"));
    night.write("Night.md", night.text("Night.md").replace(/.*<!-- heroes.*\n/g, ""));
    expect(night.bullets()).toEqual(["**Biffo** succeeded on 1 of 1 roll and took 2 damage."]);
  });

  test("a hero who is gone is not taken for another in the same note", () => {
    const night = new Evening({ "Biffo.md": "", "Mabel.md": "", "Heroes.md": hero("Biffo") + hero("Mabel") });
    night.play("Biffo takes 2", (table) => table.write("Heroes.md", hero("Mabel")));
    expect(night.bullets()).toEqual(["**Biffo** took 2 damage."]);
    expect(night.wrapUp("Mabel")).toContain(" 0 damage");
  });

  test("a foe with a hero's name counts for nobody, turn and turn about", () => {
    const night = new Evening({ "Lair/Twin.md": rorpsChar("Biffo") });
    night.play("[[Biffo]] takes 1", "[[Twin]] takes 2", "[[Biffo]] takes 1", "[[Twin]] takes 2");
    expect(night.bullets()).toEqual(["**Biffo** took 2 damage."]);
    expect(night.wrapUp("Biffo")).toContain(" 2 damage");
  });

  test.each([
    [rorps, "Biffo", "traits: { buffness: 1, breath: 1, hair color: 1, bowel control: 1 }", "trait: breath"],
    [tmcrps, "Jon", "stats: { Meat: 0 }", "roll: Meat"],
  ])("a one-off with a member's name is numbered: %#", (game, name, ratings, roll) => {
    const block = fence(`${game.id}-roll`, `character: { name: ${name}, ${ratings} }`, roll);
    const night = new Evening({ "Game.md": block });
    const { prepared } = game.readRollBlock(night.block("roll").value, night.scope(), []);
    expect(night.act(prepared.perform)[0]).toContain(`**${name} 2** rolls`);
    expect(night.wrapUp(name, game)).toContain(" 0 rolls");
  });

  test.each(["A | B", "x --> y", "%% z"])("any name can be recorded: %s", (name) => {
    const night = new Evening({ "Odd.md": rorpsChar(JSON.stringify(name), undefined, "player: Al") });
    night.play(onSheet("[[Odd]]", setOuch, () => 9));
    expect(sessionEntries(night.notes.get("Night.md"), GAMES).at(-1).heroes).toEqual(["Biffo", "Mabel", "Jon", name]);
  });
});

describe("renames", () => {
  test.each(["Bofo", "Mabel"])("one to %s that is undone leaves no trace", (slip) => {
    const play = (...steps) =>
      new Evening().play("Mabel takes 1", "Biffo takes 2", ...steps, rename("Biffo", "Boffo"), "Boffo takes 1");
    const night = play(rename("Biffo", slip), undo);
    expect(night.recap()).toBe(play().recap());
    expect(night.bullets()).toEqual(["**Mabel** took 1 damage.", "**Boffo** took 3 damage."]);
    expect(night.wrapUp("Boffo")).toContain(" 3 damage");
  });

  test("a released version's false line for an undone name is passed over", () => {
    const night = new Evening().play("Mabel takes 1", "Biffo takes 2", rename("Biffo", "Mabel"), undo);
    night.play(type("Biffo", "Boffo", "Biffo.md"), type("Biffo", "Boffo", "Party.md"));
    night.play(typeLines("**Biffo** is renamed **Boffo**", "**Mabel** is renamed **Boffo**"));
    expect(night.bullets()).toEqual(["**Mabel** took 1 damage.", "**Boffo** took 2 damage."]);
  });

  test("one after the session is written on the sheet, and Undo takes that back", () => {
    const night = new Evening().play("Biffo takes 2", end);
    const before = night.text("Biffo.md");
    night.play(rename("Biffo", "Cid"));
    expect(night.text("Cid.md")).toContain("formerly: [Biffo]");
    expect(night.bullets()).toEqual(["**Cid** took 2 damage."]);
    expect(night.play(undo).text("Biffo.md")).toBe(before);
    expect(night.play(rename("Biffo", "Al"), rename("Al", "Cid")).wrapUp("Cid")).toContain(" 2 damage");
  });

  test("one that is typed, played under and then carried to the title is followed", () => {
    const night = new Evening().play("Biffo takes 2", type("Biffo", "Cid\nplayer: Al", "Biffo.md"), "Cid takes 1");
    const [remedy] = refusalOf(() => night.who(rorps, "Biffo", "Party.md")).details.remedies;
    night.act((transaction) => applyRemedy(transaction, remedy));
    expect(night.notes.has("Cid.md")).toBe(true);
    expect(night.bullets()).toEqual(["**Cid** took 3 damage."]);
  });

  test("a name that is typed over is followed by its link, in a log with no record of the heroes too", () => {
    const night = new Evening().play("Biffo takes 2", type("Biffo", "Cid\nplayer: Al", "Biffo.md"));
    expect(night.bullets()).toEqual(["**Cid** took 2 damage."]);
    night.write("Night.md", night.text("Night.md").replace(/.*<!-- heroes.*\n/g, ""));
    expect(night.bullets()).toEqual(["**Cid** took 2 damage."]);
  });
});

describe("Undone", () => {
  const BOTH = "**Biffo** Ouch Points 12 → 11 (Groan) · **Mabel** Ouch Points 12 → 11 (Groan)";

  test("names all that the step did", () => {
    const night = new Evening().play("Jon takes 1", "party takes 1");
    expect(night.undo()).toEqual([`Undone: ${BOTH}`]);
    expect(night.bullets()).toEqual(["**Jon** took 1 damage."]);
  });

  test("takes back what is left of a step that has lost a line", () => {
    const night = new Evening().play("Jon takes 1", "party takes 1");
    night.write("Night.md", night.text("Night.md").replace(/.*Mabel.*Ouch.*\n/, ""));
    expect(night.play(undo).bullets()).toEqual(["**Jon** took 1 damage."]);
  });

  test.each([
    ["an end", ["Session ended", "Undone: Session ended"]],
    [
      "an end and a start",
      ["Recap for **Jon**: 0 rolls, 0 successes, 0 damage taken, x", "Session started", "Undone: Session started"],
    ],
  ])("of %s lets the session go on", (_, lines) => {
    const night = new Evening().play("Biffo takes 1", typeLines(...lines), "Biffo takes 1");
    expect(night.bullets()[0]).toBe("**Biffo** took 2 damage.");
  });
});

test("words noted after the session has ended reach its recap", () => {
  const night = new Evening().play("Biffo takes 1", end);
  night.act((transaction) => noteWords(transaction, "The goose fled"), [], "Cast.md");
  expect(night.recap()).toContain("The goose fled");
});

test("words noted among another party's notes stay out of that recap", () => {
  const far = { "Far/Party.md": rorpsChar("Zed") + fence("rorps-party", "members: Zed"), "Far/Inn.md": "" };
  const night = new Evening(far).play("Biffo takes 1", end);
  night.act((transaction) => noteWords(transaction, "Zed arrives"), [], "Far/Inn.md");
  expect(night.log("Far/Inn.md")).toEqual(["**Noted**: Zed arrives"]);
});

describe("End fight", () => {
  const fight = (step) => (table) => table.act((transaction) => step(transaction, table.block("encounter")));
  const ending = (game, sides, ...steps) =>
    fight(endFight)(new Evening({ "Game.md": fence(`${game}-encounter`, ...sides) }).play(...steps)).at(-1);
  const [POND, CANAL, start] = [["party: Biffo", "foes: Goose"], ["party: Jon", "foes: Thug"], fight(startFight)];

  test.each([
    ["rorps", POND, [start, dies, clapped], "Down: Biffo (back up)"],
    ["rorps", POND, [start, dies, clapped, rename("Biffo", "Cid")], "Down: Cid (back up)"],
    ["rorps", POND, [start, dies], "Down: Biffo"],
    ["rorps", POND, [start, dies, undo], "Nobody went down"],
    ["rorps", POND, [dies, clapped, start], "Nobody went down"],
    ["rorps", POND, [start, end], "Nobody is down"],
    ["tmcrps", CANAL, [start, "Jon takes 6", "Jon heals 5"], "Down: Jon (back up)"],
  ])("says who went down: %#", (game, sides, steps, told) =>
    expect(ending(game, sides, ...steps).split(". ")[1]).toBe(told),
  );
});

test("a hero is quoted by their present name, and a stranger by the one that the players heard", () => {
  const says = (name) => onSheet(name, (transaction, who) => noteWords(transaction, "Hi", who));
  const evening = new Evening().play(says("Mabel"), says("Goose"), rename("Mabel", "Maud"), rename("Goose", "Killer"));
  expect(evening.recap().match(/(?<=— ).*/g)).toEqual(["**Maud**", "**Goose**"]);
});

test("an earlier session's deeds stay with their hero when a name is passed on", () => {
  const next = (table) => table.act((transaction) => startSession(transaction, "Next.md", table.now, "Roll log"));
  const evening = new Evening({ "Next.md": "" }).play("Mabel takes 2", "Biffo takes 5", next);
  expect(evening.play(rename("Mabel", "Maud"), rename("Biffo", "Mabel")).bullets()).toEqual([
    "**Maud** took 2 damage.",
    "**Mabel** took 5 damage.",
  ]);
});

test("play in another party's notes is in neither recap", () => {
  const evening = new Evening({
    "B/Cast.md": hero("Biffo") + hero("Zed"),
    "B/Party.md": fence("rorps-party", "members: [Biffo, Zed]"),
  });
  const there = (phrase) => (table) =>
    table.act((transaction) => {
      transaction.takenFrom = "B/Party.md";
      readPhrase(table.scope("B/Party.md"), rorps, phrase, GAMES).perform(transaction);
    });
  evening.play("Biffo takes 1", there("Biffo takes 3"), there("Zed takes 4"), "Biffo takes 1");
  expect([evening.bullets(), evening.wrapUp("Biffo")]).toEqual([
    ["**Biffo** took 2 damage."],
    expect.stringContaining(" 2 damage taken"),
  ]);
});
