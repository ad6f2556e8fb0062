import { type Kind, languageOf } from "../../index/languages";
import { writeFence } from "../../markdown/fence";
import { writeBlock } from "../../schema/write-block";
import { findName } from "../../text/names";
import type { Die } from "../dice/dice";
import type { Game } from "../game";
import type { GameTypes } from "../sheets/contract";
import { freshName } from "./generate";

const HEROES = 4;
const PAGES = ["Party", "Cast", "Scenes", "Fight", "House rules", "Session 1"];

export const fenceFor = (game: Game, kind: Kind, value: object): string =>
  writeFence(languageOf({ game, kind }), writeBlock(game.block(kind), value));

/** The notes of a new adventure that can be played as it stands, by path within its folder. The first is its front page. */
export function adventureNotes<T extends GameTypes>(
  game: Game<T>,
  rules: T["rules"],
  die: Die,
  folder: string,
  taken: string[],
): [string, string][] {
  const title = folder.slice(folder.lastIndexOf("/") + 1);
  const names = [...taken];
  const someone = (strength?: number): T["written"] & { name: string } => {
    const name = freshName(die, names);
    names.push(name);
    return { ...game.generate(die, rules, name, strength), name };
  };
  const heroes = Array.from({ length: HEROES }, () => someone());
  const [boss, minion] = [someone(3), someone(1)];
  const party = `${title} party`;
  const link = (note: string): string => `[[${folder}/${note}|${note.replace(/.*\//, "")}]]`;
  const example = (kind: Kind): string => writeFence(languageOf({ game, kind }), game.example(kind));
  const [rating] = game.rollable(game.complete(boss, rules)).ratings;
  const notes: [string, string[]][] = [
    [
      findName(PAGES, title) ? `${title} overview` : title,
      [
        "Write the premise here: what has gone wrong, and why it falls to the party.",
        PAGES.map((note) => `- ${link(note)}`).join("\n"),
        "Everyone here is generated. Choose **Edit** under **More** on a sheet to make them your own.",
      ],
    ],
    ["Party", [fenceFor(game, "party", { name: party, members: heroes.map((hero) => hero.name) })]],
    ...heroes.map((hero): [string, string[]] => [`Characters/${hero.name}`, [fenceFor(game, "char", hero)]]),
    ["Cast", [boss, minion].flatMap((npc) => [`## ${npc.name}`, fenceFor(game, "char", npc)])],
    [
      "Scenes",
      [
        "## The hook",
        "What the party sees first.",
        example("roll"),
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
          foes: [`[[${folder}/Cast#${boss.name}]]`, `${minion.name} x4`],
        }),
      ],
    ],
    ["House rules", [writeFence(languageOf({ game, kind: "rules" }), "")]],
    [
      "Session 1",
      [
        "Run **Start session here**, and every roll is logged in this note.",
        `![[${folder}/Party]]`,
        ...heroes.map((hero) => fenceFor(game, "char", { character: hero.name, view: "compact" })),
      ],
    ],
  ];
  return notes.map(([name, paragraphs]) => [`${folder}/${name}.md`, `${paragraphs.join("\n\n")}\n`]);
}
