import type { Prepared } from "../roll";
import type { Scope } from "../world";

/** Knows the games' inline rolls. Given a code span that is one, it returns the phrase after the prefix, and its reader. */
export type InlineReader = (code: string) => { phrase: string; read: (scope: Scope) => Prepared } | undefined;
