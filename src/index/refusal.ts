import type { Finding } from "../schema/read-block";
import type { Meaning } from "./meanings";

export interface Offer {
  label: string;
  /** What to type in place of the refusal's `about`. */
  text: string;
}

/** Either every reference is rewritten to keep what it meant, or a note accepts what its reference means now. */
export type Remedy = { label: string } & (
  { keep: Meaning["target"]; name: string } | { path: string; accept: Meaning; was: Meaning["target"] }
);

interface Details {
  /** The user's words that caused it. */
  about?: string;
  offers?: Offer[];
  /** Ways to settle a name whose meaning has changed. */
  remedies?: Remedy[];
  /** A note to open, where the cause lies elsewhere. */
  elsewhere?: string;
  /** It only passes on the mistake of a block that is `elsewhere`. */
  knockOn?: boolean;
  /** Mistakes in the block itself. */
  findings?: Finding[];
  /** The name could be rolled as it stands, as an unlisted 0. */
  unlisted?: boolean;
}

/** Something that cannot be done, in words for the user. Any other error is a fault of ours. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

/** The answer depends on notes that the index has not reached. */
export class Waiting extends Refusal {}

export const didYouMean = (about: string, meant?: string): Details => ({
  about,
  offers: meant === undefined ? [] : [{ label: `Change to ${meant}`, text: meant }],
});

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function optional<T>(work: () => T): T | undefined {
  const result = attempt(work);
  return result instanceof Refusal ? undefined : result;
}
