import { type Kind, languageOf } from "../../index/languages";
import { writeFence } from "../../markdown/fence";
import { writeBlock } from "../../schema/write-block";
import { findName } from "../../text/names";
import type { Die } from "../dice/dice";
import type { Game } from "../game";
import type { GameTypes } from "../sheets/contract";
import { freshName } from "./generate";
import { type LineUp, linkByPath } from "./line-up";

const PAGES = ["Party", "Cast", "Scenes", "Fight", "House rules", "Session 1"];

export const fenceFor = (game: Game, kind: Kind, value: object): string =>
  writeFence(languageOf({ game, kind }), writeBlock(game.block(kind), value));

interface Wishes {
  folder: string;
  lineUp: LineUp;
  /** The names of the characters that exist. */
  taken: string[];
}

/** The notes of a new adventure that can be played as it stands, by path. The first is its front page. */
export function adventureNotes<T extends GameTypes>(
  game: Game<T>,
  rules: T["rules"],
  die: Die,
  { folder, lineUp, taken }: Wishes,
): [string, string][] {
  const title = folder.slice(folder.lastIndexOf("/") + 1);
  const [seats, existing] = Array.isArray(lineUp) ? [lineUp, undefined] : [[], lineUp];
  const names = [...taken, ...seats.flatMap(({ character }) => character ?? [])];
  const someone = (strength?: number, name = freshName(die, names)): T["written"] & { name: string } => {
    names.push(name);
    return { ...game.generate(die, rules, name, strength), name };
  };
  const heroes = seats.map(({ player, character }) => ({ ...someone(undefined, character), player }));
  const [boss, minion] = [someone(3), someone(1)];
  const members = existing?.members ?? heroes.map((hero) => hero.name);
  const party = existing?.nearest ? linkByPath(existing.nearest) : `${title} party`;
  const link = (note: string): string => `[[${folder}/${note}|${note}]]`;
  const empty = (kind: Kind): string => writeFence(languageOf({ game, kind }), "");
  const [rating] = game.rollable(game.complete(boss, rules)).ratings;
  const tips = game.adventures.settingTips?.map((tip) => `- ${tip}`);
  const notes: [string, string[]][] = [
    [
      findName(PAGES, title) ? `${title} overview` : title,
      [
        "Write the premise here: what has gone wrong, and why it falls to the party.",
        PAGES.map((note) => `- ${link(note)}`).join("\n"),
        `${existing ? "The cast is" : "Everyone here is"} generated. Choose **Edit** under **More** on a sheet to make them your own.`,
        empty("adventure"),
        ...(tips ? ["## Making the setting", tips.join("\n")] : []),
      ],
    ],
    [
      "Party",
      [
        existing?.nearest
          ? `!${linkByPath({ path: existing.nearest.path })}`
          : fenceFor(game, "party", { name: party, members }),
      ],
    ],
    ...heroes.map((hero): [string, string[]] => [`Characters/${hero.name}`, [fenceFor(game, "char", hero)]]),
    ["Cast", [boss, minion].flatMap((npc) => [`## ${npc.name}`, fenceFor(game, "char", npc)])],
    [
      "Scenes",
      [
        "## The hook",
        "What the party sees first.",
        writeFence(languageOf({ game, kind: "roll" }), game.example("roll")),
        "## The trouble",
        `Getting past ${boss.name} takes \`${game.id}: ${rating} vs ${game.usualDifficulty}\`. On a failure, \`${game.id}: [[#Complications]]\`.`,
        "## Complications",
        "- The lights go out.\n- Somebody's relative turns up.\n- The only door is now a window.",
      ],
    ],
    [
      "Fight",
      [
        fenceFor(game, "encounter", {
          name: "The showdown",
          party: [party],
          foes: [`[[${folder}/Cast#${boss.name}]]`, `${minion.name} x${members.length}`],
        }),
      ],
    ],
    ["House rules", [empty("rules")]],
    [
      "Session 1",
      [
        "Run **Start session here**, and every roll is logged in this note.",
        `![[${folder}/Party]]`,
        ...members.map((character) => fenceFor(game, "char", { character, view: "compact" })),
      ],
    ],
  ];
  return notes.map(([name, paragraphs]) => [`${folder}/${name}.md`, `${paragraphs.join("\n\n")}\n`]);
}
