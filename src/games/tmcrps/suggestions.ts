/** The words that are suggested in this game's blocks and rolls. */
import { signed } from "../../markdown/line";
import type { RollWords } from "../../play/rolls/contract";
import type { Words } from "../../play/sheets/contract";
import type { HintList } from "./hint-list";
import { detailsOf, type Rating, skillsOf, statsOf, weaponText } from "./sheets/sheet";
import type { Rules, TmcrpsSheet } from "./types";

const scored = (ratings: Rating[]): Words =>
  Object.fromEntries(ratings.map(({ name, score }) => [name, signed(score)]));

export function hints(list: HintList, rules: Rules, sheet?: TmcrpsSheet): Words {
  const [stats, skills] = sheet ? [statsOf(sheet), skillsOf(sheet)] : [[], []];
  switch (list) {
    case "weapons":
      return Object.fromEntries(
        Object.entries(rules.weapons).map(([name, weapon]) => [name, weaponText(detailsOf(weapon))]),
      );
    case "stats":
      return scored(stats);
    case "skills":
      return scored(skills);
    case "ratings":
      return scored([...stats, ...skills]);
  }
}

/** Only numbers can be added to a roll. */
export const rollWords = (rules: Rules, sheet?: TmcrpsSheet): RollWords => ({
  ratings: hints("ratings", rules, sheet),
  plus: {},
  minus: {},
});
