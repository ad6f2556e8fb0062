import type { BuilderViews } from "../../../../ui/prep/builder-views";
import { rorps } from "../../game";
import { building } from "../../prep/build";
import { inCreation, summaryRows } from "../../sheets/sheet";
import type { Rorps } from "../../types";
import { Builder } from "./builder";
import { budgetText } from "./finishing";
import { RollForm } from "./roll-form";

export const builderViews: BuilderViews<Rorps> = {
  building,
  Builder,
  RollForm,
  firstRoll: () => ({ trait: "buffness", check: rorps.usualDifficulty }),
  summary: (sheet) => ({ Race: sheet.race ? [sheet.race] : [], ...summaryRows(sheet) }),
  pointsLeft: (sheet) => (inCreation(sheet) ? budgetText(sheet) : "Past creation, so edits are free"),
};
