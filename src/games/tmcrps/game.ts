import type { Game } from "../../play/game";
import { BLOCKS, PLAY_STATE } from "./blocks";
import { example } from "./examples";
import { gameFights } from "./fights/game-fights";
import { adventures } from "./prep/adventures";
import { generate } from "./prep/generate";
import { entryReaders } from "./rolls/log-entries";
import { partyCheck, readPhrase, readRollBlock } from "./rolls/prepare";
import { DIFFICULTIES } from "./rules/tables";
import { audit } from "./sheets/audit";
import { consequences } from "./sheets/consequences";
import { gauges } from "./sheets/gauges";
import { complete, health, houseRules, markdown, ratingNames } from "./sheets/sheet";
import { hints, rollWords } from "./suggestions";
import type { Tmcrps } from "./types";

export const tmcrps: Game<Tmcrps> = {
  id: "tmcrps",
  title: "TMCRPS",
  prefixes: ["tmcrps", "coffee"],
  block: (kind) => BLOCKS[kind](),
  example,
  playState: PLAY_STATE,
  listKeys: [],
  creationRules: ["budget", "freeStats", "freeSkills", "freeGifts", "costs"],
  houseRules,
  complete,
  audit,
  health,
  gauges,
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
  rollWords,
  partyCheck,
  consequences,
  hints,
  entryReaders,
  fight: gameFights,
  adventures,
};
