import type { Game } from "../../play/game";
import { BLOCKS, PLAY_STATE } from "./blocks";
import { example } from "./examples";
import { gameFights } from "./fights/game-fights";
import { adventures } from "./prep/adventures";
import { generate } from "./prep/generate";
import { entryReaders } from "./rolls/log-entries";
import { partyCheck, readPhrase, readRollBlock } from "./rolls/prepare";
import { CHECK_NUMBERS, TRAIT_NAMES } from "./rules/tables";
import { consequences } from "./sheets/consequences";
import { gauges } from "./sheets/gauges";
import { audit, complete, health, houseRules, markdown } from "./sheets/sheet";
import { hints, rollWords } from "./suggestions";
import type { Rorps } from "./types";

export const rorps: Game<Rorps> = {
  id: "rorps",
  title: "RORPS",
  prefixes: ["rorps"],
  block: (kind) => BLOCKS[kind](),
  example,
  playState: PLAY_STATE,
  listKeys: ["poopyStuffs"],
  creationRules: [],
  houseRules,
  complete,
  audit,
  health,
  gauges,
  markdown,
  generate,
  rerolls: {
    concept: ["concept"],
    race: ["race"],
    Traits: ["traits"],
    skills: ["skills"],
    "Poopy Stuffs": ["poopyStuffs"],
    Stuff: ["stuff", "yen"],
  },
  rollable: (sheet) => ({
    ratings: Object.values(TRAIT_NAMES),
    modifiers: [...Object.keys(sheet.skills), ...Object.keys(sheet.poopyStuffs)],
  }),
  difficulties: CHECK_NUMBERS,
  opposed: false,
  usualDifficulty: 5,
  readPhrase: (sides, scope) => readPhrase(rorps, sides, scope),
  readRollBlock: (written, scope) => readRollBlock(rorps, written, scope),
  termLabels: { plus: "Skill", minus: "Flaw" },
  rollWords,
  partyCheck,
  consequences,
  hints,
  entryReaders,
  fight: gameFights,
  adventures,
};
