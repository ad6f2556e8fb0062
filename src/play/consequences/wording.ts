/** Finds the subject and the verb of a consequence. Either a name or a thing may have a verb in it. */
import { namesakes } from "../../index/candidates";
import { optional } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { parseLink, withLinksBlanked } from "../../markdown/links";
import type { Range } from "../../text/edits";
import { unnumbered } from "../fights/labels";
import type { Game } from "../game";
import { readEffect, type Verb, VERBS } from "./effect";
import { copiesLabelled } from "./subjects";

/** A name where it stands in a phrase, with any quotes. */
export interface Name extends Range {
  text: string;
  typed: string;
}

export interface Wording {
  /** The whole phrase. */
  text: string;
  /** With no subject, this is empty. */
  subject: "party" | Name[];
  /** The subject is the party, or names somebody who exists. */
  known: boolean;
  verb: Verb;
  typedVerb: string;
  /** What follows the verb. */
  words: string;
}

const MAX_VERBS = 8;

const QUOTED = /(^| )["“].*?["”](?=[ ,]|$)/g;
const VERB = /(?:^| )((?:take|heal|gain|lose|get)s?|(?:is|are)(?:n['’]t)?)(?= |$)/gi;
const AND = /,? (?:and|&) |, /gi;
const PARTY = /^(?:(?:the )?(?:whole )?party|everyone|everybody)(?: all| each)?$/i;
const WHOEVER = /^(?:you|they)?$/i;

/** One of several subjects, as in "party and Bob". */
export const isParty = ({ typed }: Name): boolean => PARTY.test(typed);

const isSomebody = (scope: Scope, game: Game, { text }: Name): boolean =>
  parseLink(text) !== undefined ||
  [text, unnumbered(text)].some((name) => namesakes(scope, game, "char", name).length > 0) ||
  copiesLabelled(scope, game, text).length > 0;

function nameAt(text: string, from: number, to: number): Name {
  const typed = text.slice(from, to);
  return { from, to, typed, text: /^["“]([^"“”]*|.*\S["”] .*)["”]$/.exec(typed)?.[1]?.trim() ?? typed };
}

/** `visible` is the subject, with its links and quoted names blanked out. */
function subjectIn(scope: Scope, game: Game, text: string, visible: string): Pick<Wording, "subject" | "known"> {
  if (PARTY.test(visible)) return { subject: "party", known: true };
  const whole = nameAt(text, 0, visible.length);
  if (visible && isSomebody(scope, game, whole)) return { subject: [whole], known: true };
  if (WHOEVER.test(visible)) return { subject: [], known: false };
  const joins = [...visible.matchAll(AND)];
  const starts = [0, ...joins.map((join) => join.index + join[0].length)];
  const names = starts.map((from, i) => nameAt(text, from, joins[i]?.index ?? visible.length));
  const known = joins.length > 0 && names.some((name) => isParty(name) || isSomebody(scope, game, name));
  return { subject: known ? names : [whole], known };
}

export const hasNoSubject = ({ subject }: Wording): boolean => subject.length === 0;

/** Undefined if the phrase, which must be tidy, has none of the verbs. */
export function wordingOf(scope: Scope, game: Game, text: string): Wording | undefined {
  const visible = withLinksBlanked(text).replace(QUOTED, (span, gap: string) => gap.padEnd(span.length, "_"));
  const wordings = [...visible.matchAll(VERB)].slice(0, MAX_VERBS).map((match): Wording => {
    const [whole, typedVerb = ""] = match;
    const words = text.slice(match.index + whole.length).trim();
    return {
      ...subjectIn(scope, game, text, visible.slice(0, match.index)),
      text,
      verb: VERBS.find((verb) => typedVerb.toLowerCase().startsWith(verb)) ?? "is",
      typedVerb,
      words: /n['’]t$/i.test(typedVerb) ? `not ${words}` : words,
    };
  });
  const reads = ({ verb, words }: Wording): unknown => optional(() => readEffect(verb, words, game.consequences));
  const longestFirst = wordings.filter(({ known }) => known).reverse();
  const isWhole = ({ subject }: Wording): boolean =>
    subject === "party" || subject.every((name) => isParty(name) || isSomebody(scope, game, name));
  return (
    longestFirst.find((wording) => isWhole(wording) && reads(wording)) ??
    longestFirst.find(isWhole) ??
    // In a name that nobody has, such as He Who Is, a verb is likely to have a capital.
    wordings.find((wording) => /^[a-z]/.test(wording.typedVerb) && reads(wording)) ??
    wordings.find(reads) ??
    wordings[0]
  );
}
