/** Random evenings of play, whose recaps are checked against a watcher who sees the dice and never reads the log. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { fence, GAMES, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { setOuch, setPurse } from "../../games/rorps/sheets/vitals";
import { contestRoll, effortOf, settle } from "../../games/tmcrps/rolls/rolls";
import { heal, setBeans, strike } from "../../games/tmcrps/sheets/vitals";
import { logRecap } from "./recap";
import { renameCharacter } from "../references/rename";
import { endSession, startSession } from "./session";

const [rorps, tmcrps] = GAMES;
const NOTES = ["One.md", "Two.md"];
const BLOCKS =
  fence("rorps-roll", "name: Top") + fence("rorps-roll", "name: Middle") + fence("rorps-roll", "name: End");
const OUTCOMES = ["A **success**", "Difficulty 9: nobody", "Session started", "(and 1 more line)"];
const [RORPS_ID, TMCRPS_IDS] = [0, [1, 2]];

/** Remembers what happened in each note as plain events. An undone event is struck out where it stands. */
class Watcher {
  events = { "One.md": [], "Two.md": [] };
  running = undefined;
  latest = undefined;

  see(at, ...events) {
    this.events[this.running ?? at].push(...events);
    return events;
  }

  /** Ends any session, and starts one if there is a `path`. Gives the way to take that back. */
  moveSession(path) {
    const { running, latest } = this;
    const events = running ? this.see(running, { end: true }) : [];
    Object.assign(this, { running: path, latest: path ?? latest });
    if (path) events.push(...this.see(path, { start: true }));
    return () => {
      for (const event of events) event.undone = true;
      Object.assign(this, { running, latest });
    };
  }

  /** The evening never has a long pause, so only wrapping up keeps a session from carrying on. */
  session(path) {
    const events = this.events[path].filter((event) => !event.undone);
    const last = events.findLastIndex((event) => event.start);
    const wrappedUp = events.findLastIndex((event, i) => i < last && "recap" in event);
    const first = events.findIndex((event, i) => i > wrappedUp && event.start);
    return events.filter((event, i) => i >= first && !(event.end && i < last));
  }

  open(path, id) {
    const events = this.session(path);
    return events.slice(events.findLastIndex((event) => event.recap === id) + 1);
  }

  wrapUp(at, ids) {
    const own = (events, id) => events.filter((event) => event.id === id);
    const ended = ids.map((id) => {
      const events = this.running || !this.latest ? [] : this.open(this.latest, id);
      return own(
        events.slice(
          0,
          Math.max(
            0,
            events.findIndex((event) => event.end),
          ),
        ),
        id,
      );
    });
    const path = ended.flat().length > 0 ? this.latest : (this.running ?? at);
    const counts = ids.map((id, i) => {
      const events = ended.flat().length > 0 ? ended[i] : own(this.open(path, id), id);
      const sum = (key) => events.reduce((total, event) => total + Number(event[key] ?? 0), 0);
      return [sum("roll"), sum("won"), sum("damage")];
    });
    return { path, counts, marks: this.see(path, ...ids.map((id) => ({ recap: id }))) };
  }
}

class Evening {
  watcher = new Watcher();
  names = ["Biffo", "Ed *wins*", "Jo: dice"];
  /** How to take back each step in the watcher's mind. */
  undos = [];
  steps = 0;
  table = new Table({
    "Cast.md":
      rorpsChar("Biffo", [2, 2, 2, 2], "stuff points: 0") +
      TMCRPS_IDS.map((id) =>
        tmcrpsChar(`name${id}`, "stats: { Dex: 0 }", "beans: 99").replace(`name${id}`, `"${this.names[id]}"`),
      ).join("") +
      fence("tmcrps-rules", "bean spends:", "  Again: { cost: 1, effect: reroll }", "  Push: { cost: 1, effect: +2 }"),
    "One.md": BLOCKS,
    "Two.md": `Gave 110%% effort\n\n## Roll log\n\n## Later\n\n${BLOCKS}`,
  });

  constructor() {
    this.table.now = new Date(2027, 0, 2, 23, 57);
  }

  who(id) {
    return this.table.who(id === RORPS_ID ? rorps : tmcrps, this.names[id]);
  }

  act({ at, under }, action, faces) {
    this.table.under = this.table.blocks(this.watcher.running ?? at)[under];
    const logged = this.table.act(action, faces, at);
    this.offer = undefined;
    return logged;
  }

  saw({ at }, ...events) {
    this.undos.push(() => events.forEach((event) => (event.undone = true)));
    return this.watcher.see(at, ...events);
  }

  check(move) {
    const faces = move.faces.slice(0, 2);
    this.act(move, this.table.prepare(`rorps: ${this.names[RORPS_ID]} rolls Breath vs 5`).perform, faces);
    this.saw(move, { id: RORPS_ID, roll: true, won: Math.max(...faces) >= 5 });
  }

  ouch(move) {
    const hero = this.who(RORPS_ID);
    const after = Math.min(move.faces[0] + 2, hero.sheet.maxOuch);
    if (after === hero.sheet.ouch) return;
    this.act(move, (transaction) => setOuch(transaction, hero, () => after, OUTCOMES[move.pick]));
    this.saw(move, ...(after < hero.sheet.ouch ? [{ id: RORPS_ID, damage: hero.sheet.ouch - after }] : []));
  }

  /** A plain, opposed or attacking roll. Every rating is 0, so a total is one die less the other. */
  contest(move) {
    const ids = move.flag ? TMCRPS_IDS : TMCRPS_IDS.toReversed();
    const [actor, other] = ids.map((id) => this.who(id));
    const [opposed, attack] = [move.pick > 0, move.pick === 3];
    const difficulty = move.pick === 0 || move.pick === 2 ? 1 : undefined;
    const text = OUTCOMES[move.faces[3] % 4];
    const contest = {
      actor: effortOf(actor, "Dex"),
      against: opposed ? effortOf(other, "Dex") : undefined,
      difficulty,
    };
    const land = (transaction, margin) => strike(transaction, other, margin, other.rules, "");
    const action = attack
      ? (transaction) => settle(transaction, { ...contest, attack: { target: other, weapon: "a **hit**", land } })
      : contestRoll({ ...contest, name: move.under ? undefined : text, success: text, failure: text }).perform;
    this.act(move, action, move.faces.slice(0, opposed ? 4 : 2));
    const [a, b, c, d] = move.faces;
    const events = this.saw(move, { id: ids[0], roll: true }, ...(opposed ? [{ id: ids[1], roll: true }] : []));
    const judge = (totals) => {
      for (const [i, event] of events.entries())
        event.won = (!opposed || totals[i] > totals[1 - i]) && totals[i] >= (difficulty ?? -Infinity);
      if (attack) events[1].damage = Math.max(0, totals[0] - totals[1]);
    };
    judge([a - b, c - d]);
    this.offer = { move, ids, judge, dice: [a - b, c - d], bonus: [0, 0], result: this.table.results[0] };
  }

  bean({ pick, faces }) {
    const { offer } = this;
    if (!offer) return;
    const { label, action } = offer.result.followUps[pick % offer.result.followUps.length];
    const side = label.endsWith(")") ? 1 : 0;
    const reroll = label.startsWith("Again");
    this.act(offer.move, action, reroll ? faces.slice(0, 2) : []);
    const [result] = this.table.results;
    expect(() => this.act(offer.move, action)).toThrow("undone or changed");
    const dice = reroll ? offer.dice.with(side, faces[0] - faces[1]) : offer.dice;
    const bonus = reroll ? offer.bonus : offer.bonus.with(side, offer.bonus[side] + 2);
    offer.judge(dice.map((each, i) => each + bonus[i]));
    this.undos.push(() => offer.judge(offer.dice.map((each, i) => each + offer.bonus[i])));
    this.offer = { ...offer, dice, bonus, result };
  }

  heal(move) {
    const hero = this.who(TMCRPS_IDS[Number(move.flag)]);
    if (this.act(move, (transaction) => heal(transaction, hero, 9)).length > 0) this.saw(move);
  }

  /** Only in a session, where one note sees both the rename and the rolls. */
  rename(move) {
    const id = move.pick % 3;
    const elsewhere = NOTES.filter((path) => path !== this.watcher.running).flatMap((path) =>
      this.watcher.open(path, id),
    );
    if (!this.watcher.running || elsewhere.some((event) => event.id === id)) return;
    const [old, name] = [this.names[id], `Name${this.steps}`];
    this.act(move, (transaction) => renameCharacter(transaction, this.who(id).block, name));
    this.names[id] = name;
    this.undos.push(() => (this.names[id] = old));
  }

  wrapUp(move) {
    const [game, ids] = move.flag ? [rorps, [RORPS_ID]] : [tmcrps, TMCRPS_IDS];
    const { path, counts, marks } = this.watcher.wrapUp(move.at, ids);
    const before = this.table.log(path).length;
    const logged = this.act(move, (transaction) => {
      for (const hero of ids.map((id) => this.who(id)))
        if (game === rorps) setPurse(transaction, hero, "stuffPoints", (points) => points + 1, "session award");
        else setBeans(transaction, hero, (beans) => beans + 1, "session award");
      logRecap(transaction, game, new Map(ids.map((id) => [this.names[id], "a prize"])));
    });
    const figures = (entry) => /(\d+) rolls?, (\d+) success(?:es)?, (\d+) damage/.exec(entry).slice(1).map(Number);
    expect(logged.slice(ids.length).map(figures)).toEqual(counts);
    expect(this.table.log(path)).toHaveLength(before + logged.length);
    this.undos.push(() => marks.forEach((mark) => (mark.undone = true)));
  }

  undo({ at }) {
    if (this.undos.length === 0) return;
    const { offer } = this;
    this.table.undo({ at });
    this.undos.pop()();
    this.offer = undefined;
    if (offer) expect(() => this.act(offer.move, offer.result.followUps[0].action)).toThrow("undone or changed");
  }

  start(move) {
    if (this.watcher.running === move.at) return;
    this.act({ at: move.at }, (transaction) => startSession(transaction, move.at, this.table.now, "Roll log"));
    this.undos.push(this.watcher.moveSession(move.at));
  }

  end({ at }) {
    if (!this.watcher.running) return;
    this.act({ at }, endSession);
    this.undos.push(this.watcher.moveSession(undefined));
  }

  copy({ at }) {
    this.table.write("A copy.md", this.table.text(at));
  }

  type({ at, flag }) {
    const text = this.table.text(at);
    const typed = `\nWe were a **success**.\n\n%%\n- 23:58 **${this.names[RORPS_ID]}** Ouch Points 8 → 1\n%%\n`;
    this.table.write(at, flag ? text + typed : text.replace("```rorps-roll", "Some prose.\n\n$&"));
    // A line of play that this device did not write makes an offer lapse.
    if (flag && at === (this.watcher.running ?? this.offer?.move.at)) this.offer = undefined;
  }

  restart() {
    const { home } = this.table.vaultIndex.sessions;
    this.table.restart();
    this.table.vaultIndex.sessions.home = home;
    this.undos = [];
    this.offer = undefined;
  }

  wait() {
    this.table.now = new Date(this.table.now.getTime() + 60_000);
  }
}

const KINDS =
  "check check ouch contest contest contest bean bean bean heal rename wrapUp undo undo start end copy type restart wait";
const move = fc.record({
  kind: fc.constantFrom(...KINDS.split(" ")),
  at: fc.constantFrom(...NOTES),
  under: fc.constantFrom(undefined, 0, 1, 2),
  // Few faces make identical lines common.
  faces: fc.array(fc.constantFrom(2, 3, 5), { minLength: 4, maxLength: 4 }),
  pick: fc.nat(3),
  flag: fc.boolean(),
});

test("a recap is what a watcher counts", () => {
  const evening = (moves) => {
    const play = new Evening();
    const closing = NOTES.flatMap((at) => [true, false].map((flag) => ({ kind: "wrapUp", at, flag })));
    for (const each of [...moves, ...closing]) {
      play.steps++;
      play[each.kind](each);
      expect(play.table.vaultIndex.sessions.running()?.path).toBe(play.watcher.running);
    }
  };
  fc.assert(fc.property(fc.array(move, { maxLength: 40, size: "max" }), evening), fuzz(60));
});
