import { Forecasts } from "../../src/play/adventure/forecasts";
import { Surveyor } from "../../src/play/adventure/surveyor";
import { GAMES } from "./table";

/** An adventure block's survey of a folder of a `Table`. */
export function surveying(table, game, folder) {
  const library = {
    vaultIndex: table.vaultIndex,
    files: {
      linkTarget: (link, from) =>
        table.linkTarget(link, from) ?? [...table.notes.keys()].find((path) => path.endsWith(`/${link}`)),
      currentPath: (path) => table.currentPath(path),
      linkText: (path, from) => table.linkText(path, from),
    },
    notePaths: () => [...table.notes.keys()].filter((path) => path.endsWith(".md")),
    read: async (path) => table.text(path),
    rest: async () => {},
  };
  const forecasts = new Forecasts();
  const brief = { game, games: GAMES, logHeading: "Roll log" };
  const surveyor = new Surveyor(library, `${folder}/Overview.md`, brief, forecasts);
  const { signal } = new AbortController();
  table.vaultIndex.changes.listen((changed) => surveyor.forget(changed));
  return {
    table,
    survey() {
      table.vaultIndex.changes.flush();
      return surveyor.survey(signal);
    },
    /** The forecast of the first fight. */
    async forecastOf(overview) {
      await surveyor.forecast(overview, signal, () => {});
      return forecasts.of(overview.scenes.flatMap(({ beats }) => beats).find((beat) => beat.forecast).forecast);
    },
  };
}
