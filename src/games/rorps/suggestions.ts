/** The words that are suggested in this game's blocks and rolls. */
import { count } from "../../markdown/line";
import type { RollWords } from "../../play/rolls/contract";
import type { Words } from "../../play/sheets/contract";
import type { HintList } from "./hint-list";
import { ODDITY_TERM, SPECIAL_ABILITY_TERM } from "./rolls/choices";
import { TRAIT_NAMES } from "./rules/tables";
import { offered, realName } from "./sheets/sheet";
import type { RorpsSheet, Rules } from "./types";

const poopyWords = (poopyStuffs: Record<string, number>): Words =>
  Object.fromEntries(Object.entries(poopyStuffs).map(([name, points]) => [name, count(points, "point")]));

const skillWords = (sheet?: RorpsSheet): Words =>
  Object.fromEntries(Object.entries(sheet?.skills ?? {}).map(([name, rating]) => [realName(name), `+${rating}`]));

export function hints(list: HintList, rules: Rules, sheet?: RorpsSheet): Words {
  switch (list) {
    case "races":
      return offered(rules.races, rules);
    case "poopy stuffs":
      return poopyWords(offered(rules.poopyStuffs, rules));
    case "catalogue":
      return { ...rules.races, ...poopyWords(rules.poopyStuffs) };
    case "skills":
      return skillWords(sheet);
  }
}

export const rollWords = (rules: Rules, sheet?: RorpsSheet): RollWords => ({
  ratings: Object.fromEntries(Object.values(TRAIT_NAMES).map((name) => [name, "Trait"])),
  plus: { ...skillWords(sheet), [ODDITY_TERM]: "Spend a point for a die", [SPECIAL_ABILITY_TERM]: "If it applies" },
  minus: poopyWords(sheet?.poopyStuffs ?? rules.poopyStuffs),
});
