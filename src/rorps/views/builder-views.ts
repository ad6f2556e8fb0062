import type { BuilderViews } from "../../ui/builder-views";
import { inCreation } from "../sheet";
import type { Rorps } from "../types";
import { budgetText } from "./advance";
import { Builder } from "./builder";

export const builderViews: BuilderViews<Rorps> = {
  Builder,
  pointsLeft: (sheet) => (inCreation(sheet) ? budgetText(sheet) : "Past creation, so edits are free"),
  blank: () => ({ traits: { buffness: 1, breath: 1, hairColor: 1, bowelControl: 1 } }),
};
