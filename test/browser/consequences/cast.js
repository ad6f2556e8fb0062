import { biffo, fence, jon, note } from "../fixtures.js";

const FINISHED = "stuff points: 0\nouch: 12";

export const CAST = {
  "Cast.md": note(
    ...["Biffo", "Mabel", "Otto"].map((name) => biffo(name, FINISHED)),
    jon(),
    fence("rorps-party", "members: [Biffo, Mabel, Otto]"),
  ),
};

export const FAIL = [1, 1, 2];
export const PASS = [6, 6, 6];

export const sheetOf = async (app, name) => (await app.api.characters()).find((each) => each.name === name).sheet;

export const ouchesOf = async (app) =>
  (await app.api.characters()).flatMap(({ sheet }) => (sheet.ouch === undefined ? [] : sheet.ouch));
