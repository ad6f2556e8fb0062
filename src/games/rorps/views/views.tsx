import type { GameViews } from "../../../ui/blocks/game-views";
import { rorps } from "../game";
import { TRAIT_NAMES, TRAITS } from "../rules/tables";
import type { Rorps } from "../types";
import { fightViews } from "./fights/fight-views";
import { FreeRoller } from "./free-roller";
import { Handout } from "./handout";
import { builderViews } from "./prep/builder-views";
import { type SessionAward, wrapUp } from "./prep/wrap-up";
import { Screen } from "./screen";
import { Sheet } from "./sheet";
import { CHECK_NUMBER } from "./trait-rolls";

export const rorpsViews: GameViews<Rorps, SessionAward> = {
  game: rorps,
  targetLabel: CHECK_NUMBER,
  Sheet,
  Handout,
  Ratings: ({ sheet }) =>
    TRAITS.map((trait) => `${TRAIT_NAMES[trait]} ${sheet.traits[trait]}`.replaceAll(" ", "\u00a0")).join(" · "),
  FreeRoller,
  Screen,
  ...fightViews,
  ...builderViews,
  wrapUp,
};
