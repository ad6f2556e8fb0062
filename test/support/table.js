/** A vault held in strings, on which actions run as the writer runs them. */
import { writeFence } from "../../src/markdown/fence";
import { entriesIn } from "../../src/markdown/log";
import { scanNote } from "../../src/markdown/note";
import { rollIn } from "../../src/play/api";
import { noteName } from "../../src/play/block";
import { findCharacter } from "../../src/play/character";
import { planStep, proveEdits } from "../../src/play/commit";
import { seededDie } from "../../src/play/dice";
import { DiceCup } from "../../src/play/dice-cup";
import { fightOf } from "../../src/play/fight";
import { Library } from "../../src/play/library";
import { attempt, Refusal } from "../../src/play/refusal";
import { distance } from "../../src/play/resolve";
import { finish, Shelver } from "../../src/play/shelve";
import { Step } from "../../src/play/step";
import { undo } from "../../src/play/undo";
import { World } from "../../src/play/world";
import { rorps } from "../../src/rorps/game";
import { tmcrps } from "../../src/tmcrps/game";

export const GAMES = [rorps, tmcrps];
export const NOW = new Date(2027, 0, 2, 19, 42);
const HOME = "Game.md";

export const fence = (language, ...lines) => `${writeFence(language, lines.join("\n"))}\n\n`;

/** Traits in the book's order: Buffness, Breath, Hair Color, Bowel Control. */
export const rorpsChar = (name, [buffness, breath, hair, bowel] = [3, 3, 2, 2], ...lines) =>
  fence(
    "rorps-char",
    `name: ${name}`,
    `traits: { buffness: ${buffness}, breath: ${breath}, hair color: ${hair}, bowel control: ${bowel} }`,
    ...lines,
  );

export const tmcrpsChar = (name, ...lines) => fence("tmcrps-char", `name: ${name}`, ...lines);

export const BIFFO = rorpsChar(
  "Biffo",
  [3, 3, 3, 2],
  "skills:",
  "  Swing a codfish / melee: 2",
  "  Kneecap noises / charm: 2",
  "poopy stuffs: [Acne]",
  "stuff: { Bat: weapon }",
  "stuff points: 3",
);

export const JON = tmcrpsChar(
  "Jon the Swashbuckler",
  "stats: { Dexterity: +2, Meat: +1, Willpower: -2 }",
  "skills: { Rapier / Dexterity: +3, Shooting / Dexterity: +3, Carousing: +1 }",
  "known for: Rapier",
  "nifties: { 5: A belt gives way }",
  "weapons:",
  "  Rapier: medium sharp",
  "  Pistol: { damage: 3, skill: Shooting, missile: true }",
  "beans: 2",
);

export function refusalOf(work) {
  const result = attempt(work);
  if (!(result instanceof Refusal)) throw new Error("Nothing was refused.");
  return result;
}

export class Table {
  notes = new Map();
  library = new Library();
  receipts = [];
  /** Rolls when a step is given no faces. */
  die = seededDie(1);
  #shelver = new Shelver(GAMES);
  #renames = new Map();

  /** Takes notes by path, or the text of Game.md, which is the note being looked at. */
  constructor(notes) {
    const all = typeof notes === "string" ? { [HOME]: notes } : { [HOME]: "", ...notes };
    for (const [path, text] of Object.entries(all)) this.write(path, text);
    this.library.ready = true;
  }

  linkTarget(link, from) {
    const fits = [...this.notes.keys()].filter((path) => `/${path}`.endsWith(`/${link}.md`));
    return fits.sort((a, b) => distance(from, a) - distance(from, b))[0];
  }

  movedTo(link) {
    return [...this.#renames].find(([old]) => `/${old}`.endsWith(`/${link}.md`))?.[1];
  }

  currentPath(path) {
    return this.notes.has(path) ? path : (this.#renames.get(path) ?? path);
  }

  linkText(path, from) {
    return this.linkTarget(noteName(path), from) === path ? noteName(path) : path.replace(/\.md$/, "");
  }

  text(path = HOME) {
    return this.notes.get(path).text;
  }

  write(path, text) {
    const note = scanNote(text);
    this.notes.set(path, note);
    this.library.set(path, finish(this.#shelver.shelve(path, text, note, this.library.shelves.get(path))));
  }

  edit(old, typed, path = HOME) {
    if (!this.text(path).includes(old)) throw new Error(`${path} does not have "${old}".`);
    this.write(path, this.text(path).replace(old, typed));
  }

  rename(from, to) {
    this.write(to, this.text(from));
    this.notes.delete(from);
    this.library.set(from, undefined);
    this.#renames.set(from, to);
  }

  scope(path = HOME) {
    return { world: new World(this.library, this), path };
  }

  blocks(path) {
    return [...this.library.shelves].flatMap(([at, shelf]) => (!path || at === path ? shelf.blocks : []));
  }

  block(kind, path) {
    return this.blocks(path).find((block) => block.kind === kind);
  }

  who(game, name, path) {
    return findCharacter(this.scope(path), game, name);
  }

  fight(path) {
    const block = this.block("encounter", path);
    return fightOf(this.scope().world, block.game, block);
  }

  /** Runs an action on loaded dice, all of which it must use, and writes what it wants. */
  run(action, faces, at = HOME) {
    const step = new Step(this.library, this, (path) => this.notes.get(path));
    const left = [...(faces ?? [])];
    step.dice = new DiceCup(faces ? () => left.shift() ?? fail("The step wanted more dice.") : this.die);
    step.logPath = this.library.sessionNotes()[0] ?? at;
    action(step);
    if (left.length > 0) fail(`The step left ${left.length} dice.`);
    const plans = planStep(step, { heading: "Roll log", now: NOW });
    const before = step.logPath ? this.log(step.logPath).length : 0;
    const texts = plans.map((plan) => [plan.path, proveEdits(this.notes.get(plan.path), plan).after.text]);
    for (const [path, text] of texts) this.write(path, text);
    for (const done of step.whenWritten) done();
    const logged = step.logPath ? this.log(step.logPath).slice(before) : [];
    return { step, logged, changes: plans.flatMap((plan) => plan.changes) };
  }

  /** Runs an action that can be undone, and gives the lines that it logged. */
  act(action, faces, at) {
    const { step, logged, changes } = this.run(action, faces, at);
    if (step.lines.length > 0) this.receipts.push({ origin: "", changes, lines: step.lines });
    this.results = step.results;
    return logged;
  }

  undo() {
    const receipt = this.receipts.pop();
    return this.run((step) => undo(step, receipt)).logged;
  }

  prepare(phrase, at) {
    return rollIn(GAMES, this.scope(at), phrase);
  }

  roll(phrase, faces, at) {
    return this.act(this.prepare(phrase, at).perform, faces, at);
  }

  log(path = HOME) {
    return entriesIn(this.text(path));
  }
}

function fail(message) {
  throw new Error(message);
}
