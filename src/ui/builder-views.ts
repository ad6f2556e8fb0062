import type { FunctionComponent } from "preact";
import type { Patch } from "../markdown/plain";
import type { GameTypes } from "../play/game";

export interface BuilderProps<T extends GameTypes> {
  /** What the block itself will say. */
  written: T["written"];
  /** The same with inheritance and defaults. */
  sheet: T["sheet"];
  rules: T["rules"];
  edit: (patch: Patch<T["written"]>) => void;
}

/** The parts of the character builder that differ between games. */
export interface BuilderViews<T extends GameTypes> {
  Builder: FunctionComponent<BuilderProps<T>>;
  /** The points that are left, in words. */
  pointsLeft(sheet: T["sheet"], rules: T["rules"]): string;
  /** What a builder starts from. */
  blank(rules: T["rules"]): T["written"];
}
