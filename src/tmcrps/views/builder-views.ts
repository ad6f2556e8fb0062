import type { BuilderViews } from "../../ui/builder-views";
import { building } from "../build";
import { summaryRows } from "../sheet";
import type { Tmcrps } from "../types";
import { Builder } from "./builder";
import { budgetText } from "./sheet";

export const builderViews: BuilderViews<Tmcrps> = {
  building,
  Builder,
  summary: summaryRows,
  pointsLeft: budgetText,
};
