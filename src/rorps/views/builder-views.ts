import type { BuilderViews } from "../../ui/builder-views";
import { building } from "../build";
import { inCreation } from "../sheet";
import type { Rorps } from "../types";
import { budgetText } from "./advance";
import { Builder } from "./builder";

export const builderViews: BuilderViews<Rorps> = {
  building,
  Builder,
  pointsLeft: (sheet) => (inCreation(sheet) ? budgetText(sheet) : "Past creation, so edits are free"),
};
