import type { BuilderViews } from "../../ui/builder-views";
import { USUAL_BUDGET } from "../generate";
import type { Tmcrps } from "../types";
import { Builder } from "./builder";
import { budgetText } from "./sheet";

export const builderViews: BuilderViews<Tmcrps> = {
  Builder,
  pointsLeft: budgetText,
  blank: (rules) => ({ budget: rules.budget ?? USUAL_BUDGET, stats: { Dexterity: 0, Meat: 0 } }),
};
