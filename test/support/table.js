/** A vault held in strings, on which actions run through the writer's own loop. */
import { writeFence } from "../../src/markdown/fence";
import { markdownOf } from "../../src/markdown/line";
import { scanNote } from "../../src/markdown/note";
import { rollIn } from "../../src/play/script-api";
import { noteName } from "../../src/index/block";
import { findCharacter } from "../../src/play/sheets/character";
import { seededDie } from "../../src/play/dice/dice";
import { fightOf } from "../../src/play/fights/fight";
import { History } from "../../src/play/transactions/history";
import { keys, VaultIndex } from "../../src/index/vault-index";
import { MeaningTracker } from "../../src/play/references/meaning-tracker";
import { attempt, Refusal } from "../../src/index/refusal";
import { distance } from "../../src/index/candidates";
import { finish, NoteReader } from "../../src/index/note-reader";
import { carryOut } from "../../src/play/transactions/carry-out";
import { VaultReader } from "../../src/index/vault-reader";
import { rorps } from "../../src/games/rorps/game";
import { tmcrps } from "../../src/games/tmcrps/game";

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

/** The Markdown of every log entry in a note, from the top, without its time. */
export const entriesIn = (text) => [...text.matchAll(/^[ \t>]*- \d\d:\d\d (.*\S)/gm)].map((match) => match[1]);

export function refusalOf(work) {
  const result = attempt(work);
  if (!(result instanceof Refusal)) throw new Error("Nothing was refused.");
  return result;
}

/** Runs one of the writer's generators, with nothing to wait for. */
function atOnce(work) {
  let next = work.next();
  while (!next.done) next = work.next(next.value);
  return next.value;
}

export class Table {
  notes = new Map();
  /** Rolls when a step is given no faces. */
  die = seededDie(1);
  now = NOW;
  /** The block that lines are logged under, if they are. */
  under;
  #noteReader = new NoteReader(GAMES);
  #renames = new Map();
  #tracker;

  /** Takes notes by path, or the text of Game.md, which is the note being looked at. */
  constructor(notes) {
    const all = typeof notes === "string" ? { [HOME]: notes } : { [HOME]: "", ...notes };
    for (const [path, text] of Object.entries(all)) this.notes.set(path, scanNote(text));
    this.restart();
  }

  /** Forgets all that the plugin holds in memory. */
  restart() {
    const stored = JSON.parse(JSON.stringify(this.#tracker ?? {}));
    const home = this.vaultIndex?.sessions.home;
    this.vaultIndex = new VaultIndex(GAMES);
    this.vaultIndex.sessions.home = home && { ...home, place: this.vaultIndex.places.at(home.place.path) };
    this.history = new History();
    this.#renames.clear();
    this.#tracker = new MeaningTracker(this.vaultIndex, this, stored);
    for (const [path, { text }] of this.notes) this.#index(path, text);
    finish(this.#tracker.start());
    this.vaultIndex.changes.listen((dirty) => this.#tracker.catchUp(dirty));
    this.vaultIndex.ready = true;
  }

  linkTarget(link, from) {
    const wanted = `/${link.replace(/\.md$/, "")}.md`.toLowerCase();
    const fits = [...this.notes.keys()].filter((path) => `/${path}`.toLowerCase().endsWith(wanted));
    const exact = fits.find((path) => path.length + 1 === wanted.length);
    return exact ?? fits.sort().sort((a, b) => distance(from, a) - distance(from, b))[0];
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
    if (!this.notes.has(path)) this.vaultIndex.changes.mark(keys.files);
    this.notes.set(path, scanNote(text));
    this.#index(path, text);
    this.vaultIndex.changes.flush();
  }

  edit(old, typed, path = HOME) {
    if (!this.text(path).includes(old)) throw new Error(`${path} does not have "${old}".`);
    this.write(path, this.text(path).replace(old, typed));
  }

  rename(from, to) {
    this.notes.set(to, this.notes.get(from));
    this.notes.delete(from);
    for (const [old, now] of this.#renames) if (now === from) this.#renames.set(old, to);
    this.#renames.set(from, to);
    this.vaultIndex.move(from, to);
    this.vaultIndex.changes.flush();
  }

  remove(path) {
    this.notes.delete(path);
    this.#index(path, undefined);
    this.vaultIndex.meanings.forgetNote(path);
    this.vaultIndex.changes.mark(keys.files);
    this.vaultIndex.changes.flush();
  }

  scope(path = HOME) {
    return { vault: new VaultReader(this.vaultIndex, this, (at) => this.notes.get(at)), path };
  }

  blocks(path) {
    return [...this.vaultIndex.contentsByPath].flatMap(([at, contents]) =>
      !path || at === path ? contents.blocks : [],
    );
  }

  block(kind, path) {
    return this.blocks(path).find((block) => block.kind === kind);
  }

  who(game, name, path) {
    return findCharacter(this.scope(path), game, name);
  }

  fight(path) {
    const block = this.block("encounter", path);
    return fightOf(this.scope().vault, block.game, block);
  }

  /**
   * Runs an action on loaded dice, all of which it must use, and writes what it wants.
   * Gives the writer's outcome, with the lines that were logged.
   */
  run(action, faces, at = HOME, settle = () => {}) {
    const left = [...(faces ?? [])];
    const die = faces ? () => left.shift() ?? fail("The step wanted more dice.") : this.die;
    const store = {
      vaultIndex: this.vaultIndex,
      files: this,
      read: (paths) => paths.map((path) => this.notes.get(path)?.text),
      scan: (path, text) => this.notes.get(path) ?? scanNote(text),
      write: (path, prove) => this.notes.set(path, prove(this.notes.get(path)).after),
      create: ({ path, text }) => this.notes.set(path, scanNote(text)),
      rename: ({ from, to }) => this.rename(from, to),
      index: (path, text, written) => Boolean(written && this.#index(path, text, written)),
    };
    const outcome = atOnce(
      carryOut(
        store,
        { action, die, lookedAt: this.vaultIndex.places.at(at), under: this.under },
        { heading: "Roll log", now: this.now },
      ),
    );
    settle(outcome);
    this.vaultIndex.changes.flush();
    if (outcome.failure) throw outcome.failure;
    if (left.length > 0) fail(`The step left ${left.length} dice.`);
    const logged = outcome.loggedTo ? outcome.transaction.lines.map((parts) => markdownOf(parts).trim()) : [];
    return { ...outcome, logged };
  }

  /** Runs an action that can be undone, and gives the lines that it logged. */
  act(action, faces, at, origin = "") {
    const { transaction, logged } = this.run(action, faces, at, (done) => this.history.record(origin, done));
    this.results = transaction.results;
    this.remarks = transaction.remarks.map(markdownOf);
    return logged;
  }

  /** The same as `act`, and gives what was only shown as well, such as whose turn it is. */
  told(action, faces) {
    return [...this.act(action, faces), ...this.remarks];
  }

  /** Takes back the last step from `origin`, or of all, while looking at the note `at`. */
  undo({ origin, at } = {}) {
    const { action, settle } = this.history.undo(origin);
    return this.run(action, undefined, at, settle).logged;
  }

  /** The steps that can still be undone. */
  get receipts() {
    return this.history.standing();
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

  #index(path, text, written) {
    const old = this.vaultIndex.contentsByPath.get(path);
    const contents =
      text === undefined ? text : finish(this.#noteReader.readContents(path, text, this.notes.get(path), old));
    this.vaultIndex.set(path, contents, written);
  }
}

function fail(message) {
  throw new Error(message);
}
