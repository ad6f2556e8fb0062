import { signed } from "../../../markdown/line";
import type { GameViews } from "../../../ui/blocks/game-views";
import { tmcrps } from "../game";
import { skillsOf, statsOf } from "../sheets/sheet";
import type { Tmcrps } from "../types";
import { fightViews } from "./fights/fight-views";
import { FreeRoller } from "./free-roller";
import { Handout } from "./handout";
import { builderViews } from "./prep/builder-views";
import { wrapUp } from "./prep/wrap-up";
import { DIFFICULTY } from "./rating-rolls";
import { Screen } from "./screen";
import { Sheet } from "./sheet";

export const tmcrpsViews: GameViews<Tmcrps, number> = {
  game: tmcrps,
  targetLabel: DIFFICULTY,
  Sheet,
  Handout,
  Ratings: ({ sheet }) =>
    [...statsOf(sheet), ...skillsOf(sheet)].map(({ name, score }) => `${name}\u00a0${signed(score)}`).join(" · "),
  FreeRoller,
  Screen,
  ...fightViews,
  ...builderViews,
  wrapUp,
};
