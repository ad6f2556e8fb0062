/** The lists of words that a field of this game can name in its `hints`. */
export type HintList = "weapons" | "stats" | "skills" | "ratings";
