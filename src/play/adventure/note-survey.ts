/** Goes through one note of an adventure. */
import { type Block, blockOf, hasPlaceholders } from "../../index/block";
import { KINDS, languageOf } from "../../index/languages";
import { optional, Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { type FencePlace, type Note, scanNote } from "../../markdown/note";
import { readable } from "../../markdown/tables/inline";
import { lineNumber } from "../../text/edits";
import { either, quote } from "../../text/names";
import { type Fight, type Fighter, isStalled } from "../fights/contract";
import { planForecast } from "../fights/forecast-plan";
import type { Game } from "../game";
import { isOpen, type Prepared } from "../rolls/roll";
import { type Character, findCharacter } from "../sheets/character";
import { readPickPhrase } from "../tables/pick-phrase";
import { proseIn, readAsPlayed } from "./blocks";
import { prospectsOf } from "./checks";
import type { Beat, Brief, NoteFindings, Place } from "./findings";
import { foesOf } from "./foes";
import { whyDead } from "./links";
import { isTemplate, type Mention, mentionsOf, mentionsOutsideLog } from "./mentions";
import { NestedTables } from "./nested-tables";
import { idOf, personAt, placeOfSheet } from "./people";
import { readCode, slipFor, whyUndrawn } from "./phrases";
import { type Steps, withNotes } from "./steps";

class NoteSurvey {
  readonly found: NoteFindings;
  private tables: NestedTables;
  /** How far the note has been read. */
  private reached = { offset: 0, line: 1, headings: 0 };
  private met = new Set<string>();

  constructor(
    private scope: Scope,
    private brief: Brief,
    private note: Note,
  ) {
    this.found = { path: scope.path, troubles: [], beats: [], people: [], calledOn: new Map() };
    this.tables = new NestedTables(scope, brief);
  }

  *read(): Steps {
    const fences = [...this.note.fences].reverse();
    for (const mention of mentionsOutsideLog(this.note, this.brief.logHeading)) {
      yield* this.readFences(fences, mention.from);
      yield* this.readMention(mention, this.moveTo(mention.from));
    }
    yield* this.readFences(fences, Infinity);
  }

  /** Takes those that start before `offset` off the end of `fences`. */
  private *readFences(fences: FencePlace[], offset: number): Steps {
    for (let fence; (fence = fences.at(-1)) && fence.from < offset; fences.pop()) yield* this.readFence(fence);
  }

  private moveTo(offset: number): Place {
    const { note, reached } = this;
    reached.line += lineNumber(note.text.slice(reached.offset, offset), Infinity) - 1;
    reached.offset = offset;
    while ((note.headings[reached.headings]?.from ?? Infinity) < offset) reached.headings++;
    return { path: this.scope.path, line: reached.line };
  }

  private trouble(place: Place, message: string, refusal?: Refusal, isShared = refusal?.details.knockOn): void {
    const cause = refusal && isShared ? { message: refusal.message, path: refusal.details.elsewhere } : undefined;
    this.found.troubles.push({ place, message, cause });
  }

  private beat(beat: Omit<Beat, "heading">): void {
    this.found.beats.push({ ...beat, heading: readable(this.note.headings[this.reached.headings - 1]?.title ?? "") });
  }

  private *meet(character: Character, uses: string[], place: Place): Steps {
    const id = idOf(character);
    this.found.calledOn.set(id, new Set([...(this.found.calledOn.get(id) ?? []), ...uses]));
    if (this.met.has(id)) return;
    this.met.add(id);
    // A sheet within the adventure is found in its own note.
    if (character.block && this.brief.covers(character.path)) return;
    const at = character.block ? yield* withNotes(() => placeOfSheet(this.scope.vault, character)) : place;
    this.found.people.push(personAt(character, at));
  }

  private *readMention(mention: Mention, place: Place): Steps {
    const { scope, brief } = this;
    yield;
    if ("target" in mention) {
      const reason = yield* withNotes(() => whyDead(scope, mention.target));
      return reason ? this.trouble(place, reason) : undefined;
    }
    const undrawn = whyUndrawn(brief, mention.code, mention.isUnclosed);
    if (undrawn) return this.trouble(place, undrawn);
    const { game, phrase = "", roll } = (yield* withNotes(() => readCode(scope, brief, mention.code))) ?? {};
    if (roll instanceof Refusal) return this.trouble(place, `${quote(phrase)}: ${roll.message}`, roll);
    const pick = roll && optional(() => readPickPhrase(phrase));
    if (pick) for (const message of yield* this.tables.troublesIn(pick)) this.trouble(place, message);
    else if (roll && game === brief.game && (isOpen(roll) || roll.rollers || roll.chance !== null))
      yield* this.readCheck([roll], place, roll.title);
  }

  private *readCheck(ways: Prepared[], place: Place, title: string, detail?: string, isListed = false): Steps {
    const { rolls, chance, best, refusals, noParty, hopeless } = prospectsOf(this.scope, this.brief.game, ways);
    // What a block says of itself, such as a misspelt skill, is not said again for each member.
    for (const refusal of isListed ? [] : refusals) this.trouble(place, refusal.message, refusal);
    if (noParty) this.trouble(place, noParty.message, noParty, true);
    if (hopeless) this.trouble(place, `${hopeless} ${quote(title)}${detail ? ` (${detail})` : ""}.`);
    const sides = rolls.flatMap(({ rollers }) => rollers ?? []);
    const unsaid = sides.flatMap(({ uses }) => uses).filter((name) => !rolls.some((roll) => roll.title.includes(name)));
    const terms = [detail, unsaid.length > 0 && `with ${[...new Set(unsaid)].join(", ")}`].filter(Boolean).join(" ");
    this.beat({ kind: "check", place, title, detail: terms, chance, best });
    for (const { character, uses } of sides) if (character) yield* this.meet(character, uses, place);
  }

  private *readFight(fight: Fight, place: Place): Steps {
    const { game } = this.brief;
    const [{ block, state }, broken] = [fight, fight.mistakes.length > 0];
    const detail = state ? `Running, in round ${state.round}` : foesOf(fight);
    const plan = state || broken ? undefined : planForecast(this.scope.vault, fight);
    const forecast = plan?.beaten ? undefined : plan;
    this.beat({ kind: "fight", place, title: block.name ?? "Fight", detail, broken, forecast });
    for (const fighter of [...fight.fighters, ...fight.waiting]) {
      if (isStalled(fighter)) continue;
      const uses = fighter.team === "party" ? game.adventures.fightingSkills(fighter) : [];
      yield* this.meet(this.originalOf(fighter), uses, place);
    }
  }

  /** The character that a combatant is, or is a copy of. */
  private originalOf(fighter: Fighter): Character {
    const original = fighter.block
      ? fighter
      : optional(() => findCharacter(this.scope, fighter.game, fighter.sheetName));
    return original ?? { ...fighter, name: fighter.sheetName };
  }

  /** The index's own version where it has one, since that is what other blocks refer to. */
  private blockIn(fence: FencePlace, place: Place): Block | undefined {
    const { vault, path } = this.scope;
    const [head = ""] = fence.language.split(/[-_]/);
    const languagesOf = (game: Game): string[] => KINDS.map((kind) => languageOf({ game, kind }));
    const game = this.brief.games.find(
      (each) => slipFor([each.id], head) ?? slipFor(languagesOf(each), fence.language),
    );
    if (!game) return undefined;
    const kind = KINDS.find((each) => languageOf({ game, kind: each }) === fence.language);
    if (kind) return vault.current(blockOf(game, kind, path, fence.source));
    this.trouble(place, `${quote(fence.language)} is not a kind of block. Use ${either(languagesOf(game))}.`);
    return undefined;
  }

  private *readFence(fence: FencePlace): Steps {
    const place = this.moveTo(fence.from);
    const block = this.blockIn(fence, place);
    if (!block || hasPlaceholders(block)) return;
    const below = (lines: number): Place => ({ ...place, line: place.line + lines });
    const { problems, character, offer, fight } = readAsPlayed(this.scope.vault, block);
    for (const { line, message, refusal } of problems) this.trouble(below(line), message, refusal);
    yield;
    if (block.game === this.brief.game) {
      const ways = offer?.prepared ? [offer.prepared] : (offer?.choices ?? []).map(([, roll]) => roll);
      const rolled = offer?.prepared?.title ?? offer?.title;
      const title = block.name ?? rolled ?? (block.kind === "roll" ? "Roll" : "Fight");
      if (character) this.found.people.push(personAt(character, place));
      else if (fight) yield* this.readFight(fight, place);
      else if (ways.length > 0) yield* this.readCheck(ways, place, title, block.name && rolled, problems.length > 0);
      else if (!offer && (block.kind === "roll" || block.kind === "encounter"))
        this.beat({ kind: block.kind === "roll" ? "check" : "fight", place, title, broken: true });
    }
    for (const prose of proseIn(block))
      for (const mention of mentionsOf(scanNote(prose))) {
        const at = block.source.indexOf(mention.typed);
        yield* this.readMention(mention, at < 0 ? place : below(lineNumber(block.source, at)));
      }
  }
}

export function* surveyNote(scope: Scope, brief: Brief): Steps<NoteFindings> {
  scope.vault.asked.add(keys.note(scope.path));
  const note = yield* withNotes(() => scope.vault.note(scope.path));
  const survey = new NoteSurvey(scope, brief, note);
  if (!isTemplate(note)) yield* survey.read();
  return survey.found;
}
