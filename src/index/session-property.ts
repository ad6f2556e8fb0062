/** The property that marks the note of a running session. */
import { readProperty } from "../yaml/note-property";

export const SESSION_PROPERTY = "odd-coffee-session";

/** When a session was started in this note, if it is marked. A template's empty value or placeholder is no mark. */
export function sessionIn(text: string): string | undefined {
  const value = readProperty(text, SESSION_PROPERTY);
  return value && /^\d{4}-\d\d-\d\d/.test(value) ? value : undefined;
}
