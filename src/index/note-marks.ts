/** What a note says of itself, outside its blocks. */
import { linksIn } from "../markdown/links";
import { entriesWith, stampOf } from "../markdown/log-search";
import { frontmatterOf, type Note } from "../markdown/note";
import { readProperty } from "../yaml/note-property";

export const SESSION_PROPERTY = "odd-coffee-session";
export const PLAYERS_PROPERTY = "odd-coffee-for-players";
export const SESSION_ENDED = "Session ended";

/** In characters. A click has the note read again, so its whole log is not searched. */
const TOP = 4000;

export interface NoteMarks {
  /** When the session that runs in it was started, such as `2027-03-05T19:30`. */
  started?: string;
  /** When its last session ended, if none runs in it. */
  ended?: string;
  isForPlayers?: boolean;
  /** What the top of a session's note links to or embeds, which may be its party. */
  links?: string[];
}

/** A template's empty value or placeholder is no mark. */
export function sessionIn(text: string): string | undefined {
  const value = readProperty(text, SESSION_PROPERTY);
  return value && /^\d{4}-\d\d-\d\d/.test(value) ? value : undefined;
}

function endedIn(note: Note): string | undefined {
  if (!note.text.includes(SESSION_ENDED)) return undefined;
  let undone = 0;
  for (const found of entriesWith(note, SESSION_ENDED, { from: 0, to: note.text.length }))
    if (found.markdown.startsWith("Undone: ")) undone++;
    else if (found.markdown === SESSION_ENDED && undone-- === 0) return stampOf(note, found);
  return undefined;
}

/** `note` is the text parsed, as it must be if a session has ended in it. */
export function marksOf(text: string, note: Note | undefined): NoteMarks | undefined {
  const properties = frontmatterOf(text);
  const started = properties.includes(SESSION_PROPERTY) ? sessionIn(properties) : undefined;
  const ended = !started && note ? endedIn(note) : undefined;
  const isForPlayers = properties.includes(PLAYERS_PROPERTY) && readProperty(properties, PLAYERS_PROPERTY) === "true";
  if (!started && !ended) return isForPlayers ? { isForPlayers } : undefined;
  const [top = ""] = text.slice(0, TOP).split(/^- \d\d:\d\d /m, 1);
  return { started, ended, isForPlayers, links: linksIn(top).map(({ path }) => path) };
}
