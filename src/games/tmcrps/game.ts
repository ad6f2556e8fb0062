import { signed } from "../../markdown/line";
import type { Game } from "../../play/game";
import { BLOCKS, PLAY_STATE } from "./blocks";
import { example } from "./examples";
import { gameFights } from "./fights/game-fights";
import { TMCRPS } from "./name";
import { generate } from "./prep/generate";
import { readEntry } from "./rolls/log-entries";
import { readPhrase, readRollBlock } from "./rolls/prepare";
import { DIFFICULTIES } from "./rules/tables";
import { audit } from "./sheets/audit";
import {
  complete,
  detailsOf,
  health,
  houseRules,
  markdown,
  ratingNames,
  skillsOf,
  statsOf,
  weaponText,
} from "./sheets/sheet";
import type { Tmcrps } from "./types";

export const tmcrps: Game<Tmcrps> = {
  ...TMCRPS,
  block: (kind) => BLOCKS[kind](),
  example,
  playState: PLAY_STATE,
  listKeys: [],
  houseRules,
  complete,
  audit,
  health,
  markdown,
  generate,
  rerolls: {
    concept: ["concept"],
    ratings: ["stats", "skills", "knownFor", "weapons"],
    gifts: ["gifts"],
    Nifties: ["nifties"],
  },
  rollable: (sheet) => ({ ratings: ratingNames(sheet), modifiers: [] }),
  difficulties: DIFFICULTIES,
  opposed: true,
  usualDifficulty: 1,
  readPhrase: (sides, scope) => readPhrase(tmcrps, sides, scope),
  readRollBlock: (written, scope, switches) => readRollBlock(tmcrps, written, scope, switches),
  hints(list, rules, sheet) {
    if (list === "weapons")
      return Object.fromEntries(
        Object.entries(rules.weapons).map(([name, weapon]) => [name, weaponText(detailsOf(weapon))]),
      );
    const [stats, skills] = sheet ? [statsOf(sheet), skillsOf(sheet)] : [[], []];
    const ratings = { stats, skills, ratings: [...stats, ...skills] }[list];
    return ratings && Object.fromEntries(ratings.map(({ name, score }) => [name, signed(score)]));
  },
  readEntry,
  fight: gameFights,
};
