import type { BuilderViews } from "../../../ui/prep/builder-views";
import { building } from "../prep/build";
import { summaryRows } from "../sheets/sheet";
import type { Tmcrps } from "../types";
import { Builder } from "./builder";
import { budgetText } from "./sheet";

export const builderViews: BuilderViews<Tmcrps> = {
  building,
  Builder,
  summary: summaryRows,
  pointsLeft: budgetText,
};
