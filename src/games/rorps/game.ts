import { count } from "../../markdown/line";
import type { Game } from "../../play/game";
import { BLOCKS, PLAY_STATE } from "./blocks";
import { example } from "./examples";
import { gameFights } from "./fights/game-fights";
import { RORPS } from "./name";
import { generate } from "./prep/generate";
import { readEntry } from "./rolls/log-entries";
import { readPhrase, readRollBlock } from "./rolls/prepare";
import { CHECK_NUMBERS, TRAIT_NAMES } from "./rules/tables";
import { audit, complete, health, houseRules, markdown, offered, realName } from "./sheets/sheet";
import type { Rorps } from "./types";

const described = <V>(
  table: Record<string, V>,
  describe: (value: V) => string,
  rename = (name: string): string => name,
): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [rename(name), describe(value)]));

export const rorps: Game<Rorps> = {
  ...RORPS,
  block: (kind) => BLOCKS[kind](),
  example,
  playState: PLAY_STATE,
  listKeys: ["poopyStuffs"],
  houseRules,
  complete,
  audit,
  health,
  markdown,
  generate,
  rerolls: {
    concept: ["concept"],
    race: ["race"],
    Traits: ["traits"],
    skills: ["skills"],
    "Poopy Stuffs": ["poopyStuffs", "stuffPoints"],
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
  readRollBlock: (written, scope, switches) => readRollBlock(rorps, written, scope, switches),
  hints(list, rules, sheet) {
    const flaws = (table: Record<string, number>): Record<string, string> =>
      described(table, (points) => count(points, "point"));
    if (list === "races") return offered(rules.races, rules);
    if (list === "poopy stuffs") return flaws(offered(rules.poopyStuffs, rules));
    if (list === "catalogue") return { ...rules.races, ...flaws(rules.poopyStuffs) };
    if (list === "ratings") return Object.fromEntries(Object.values(TRAIT_NAMES).map((name) => [name, "Trait"]));
    const skills = described(sheet?.skills ?? {}, (rating) => `+${rating}`, realName);
    if (list === "skills") return skills;
    if (list === "plus") return { ...skills, Oddity: "Spend a point for a die", "special ability": "If it applies" };
    return list === "minus" ? flaws(sheet?.poopyStuffs ?? rules.poopyStuffs) : undefined;
  },
  readEntry,
  fight: gameFights,
};
