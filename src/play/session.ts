import { lineBreakOf, type TextEdit } from "../markdown/edits";
import { bold, count, line, markdownOf, unescape } from "../markdown/line";
import { dayOf, entriesIn, timeOf } from "../markdown/log";
import { frontmatterOf, type Note } from "../markdown/note";
import type { Game } from "./game";
import { Refusal } from "./refusal";
import type { Step } from "./step";

export const SESSION_PROPERTY = "odd-coffee-session";
const PROPERTY_LINE = new RegExp(`^["']?${SESSION_PROPERTY}["']?:[ \\t]*(.*?)\\r?\\n`, "m");
const STARTED = "Session started";
const RECAP = "Recap";

/** When a session was started in this note, if one is running. */
export function sessionIn(text: string): string | undefined {
  const value = PROPERTY_LINE.exec(frontmatterOf(text))?.[1];
  return value && value !== "false" ? value : undefined;
}

/** Splices the one line, since rewriting the properties would drop their comments and spelling. */
function setProperty({ text }: Note, value: string | undefined): TextEdit[] {
  const frontmatter = frontmatterOf(text);
  const start = frontmatter.startsWith("\ufeff") ? 1 : 0;
  const lineBreak = lineBreakOf(text);
  const insert = value ? `${SESSION_PROPERTY}: ${value}${lineBreak}` : "";
  const old = PROPERTY_LINE.exec(frontmatter);
  if (old) {
    const alone = !value && /^\s*---\s+---\s*$/.test(frontmatter.replace(PROPERTY_LINE, ""));
    return [
      alone
        ? { from: start, to: frontmatter.length, insert }
        : { from: old.index, to: old.index + old[0].length, insert },
    ];
  }
  if (!value) return [];
  if (frontmatter.length === start)
    return [{ from: start, to: start, insert: `---${lineBreak}${insert}---${lineBreak}` }];
  const close = frontmatter.lastIndexOf("---");
  return [{ from: close, to: close, insert }];
}

function unmark(step: Step, except?: string): void {
  for (const path of step.library.sessionNotes())
    if (path !== except) step.noteEdits.push({ path, edit: (note) => setProperty(note, undefined) });
}

export function startSession(step: Step, path: string, now: Date): void {
  if (step.library.sessionNotes()[0] === path) throw new Refusal("The session is already running in this note.");
  unmark(step, path);
  step.noteEdits.push({ path, edit: (note) => setProperty(note, `${dayOf(now)}T${timeOf(now)}`) });
  step.logPath = path;
  step.log(line`${STARTED}`);
}

export function endSession(step: Step): void {
  if (step.library.sessionNotes().length === 0) throw new Refusal("No session is running.");
  unmark(step);
  step.log(line`Session ended`);
}

/** The log since the session started, less the lines that an "Undone" names. */
function sessionEntries(text: string): string[] {
  const kept: string[] = [];
  for (const entry of entriesIn(text)) {
    const undone = /^Undone: (.*)/.exec(entry)?.[1];
    if (undone === undefined) kept.push(entry);
    else {
      const [, first = undone, more = 0] = /^(.*) \(and (\d+) more lines?\)$/.exec(undone) ?? [];
      const index = kept.lastIndexOf(first);
      if (index >= 0) kept.splice(index, 1 + Number(more));
    }
  }
  return kept.slice(kept.lastIndexOf(STARTED) + 1);
}

/** Sums up the session for each character. The log is the only record, so that is what is read. */
export function logRecap(step: Step, game: Game, awards: Map<string, string>): void {
  const entries = step.logPath ? sessionEntries(step.note(step.logPath).text) : [];
  for (const [name, award] of awards) {
    const who = markdownOf(bold(name));
    const own = entries
      .slice(entries.findLastIndex((entry) => entry.startsWith(`${RECAP} for ${who}`)) + 1)
      .flatMap((entry) => (entry.startsWith(`${who} `) ? entry.slice(who.length + 1) : []));
    const rolls = own.filter((entry) => /^(?:rolls|attacks) /.test(entry));
    const successes = rolls.filter(
      (entry) => /\*\*(?:success|hit)\*\*/.test(entry) || unescape(entry).includes(`**${name} wins**`),
    ).length;
    const damage = own.reduce((total, entry) => total + game.damageIn(entry), 0);
    const tally = `${count(rolls.length, "roll")}, ${count(successes, "success", "successes")}, ${damage} damage taken`;
    step.log(line`${RECAP} for ${bold(name)}: ${tally}, ${award}`);
  }
}
