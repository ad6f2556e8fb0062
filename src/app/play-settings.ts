import { tidy } from "../text/names";
import type { PlaySettings } from "../ui/view/dispatcher";
import { DEFAULT_HEADING, type Settings } from "./settings";

/** The stored settings in the form that play uses. It always gives the latest. */
export const playSettings = (plugin: { settings: Settings }): PlaySettings => ({
  get tableDice() {
    return plugin.settings.tableDice;
  },
  get logHeading() {
    return tidy(plugin.settings.logHeading.replace(/^#+ /, "")) || DEFAULT_HEADING;
  },
  get logsUnderBlock() {
    return plugin.settings.logPlacement === "under";
  },
});
