import type { BuilderViews } from "../../../../ui/prep/builder-views";
import { building } from "../../prep/build";
import { summaryRows } from "../../sheets/sheet";
import type { Tmcrps } from "../../types";
import { budgetText } from "./budget";
import { Builder } from "./builder";
import { firstRoll, RollForm } from "./roll-form";

export const builderViews: BuilderViews<Tmcrps> = {
  building,
  Builder,
  RollForm,
  firstRoll,
  summary: summaryRows,
  pointsLeft: budgetText,
};
