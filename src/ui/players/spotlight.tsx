/** What fills the middle of the player view: dice, a damage rating, or what the referee has sent. */
import { type ComponentChildren, h, type VNode } from "preact";
import { type Part, wordsIn } from "../../play/players/public-text";
import type { PublicBlow, PublicRoll } from "../../play/players/public-view";
import { Dice, verdictClass } from "../rolls/roll-view";
import { Picture } from "./picture";

/** Dice shrink to fit this many in a row. An opposed roll's second total takes the room of two. */
const MOST_ABREAST = 16;

function Throw(roll: PublicRoll): VNode {
  const { who, dice, line, headline } = roll;
  const { verdict, twists = [], opposing } = headline;
  const abreast = Math.min(dice.length, MOST_ABREAST) + (opposing === undefined ? 0 : 2);
  return (
    <div class={`oc-throw ${verdictClass(roll)}`}>
      {who && <b class="oc-throw-who">{`${who} `}</b>}
      <span class="oc-throw-dice" style={{ "--oc-count": abreast }}>
        <Dice result={roll} fresh />
      </span>
      {verdict && <b class="oc-throw-verdict">{`${verdict} `}</b>}
      {twists.map(({ text, isGood }) => (
        <span class={`oc-throw-twist ${isGood ? "is-good" : "is-bad"}`}>{`${text} `}</span>
      ))}
      <small>{line.join("")}</small>
    </div>
  );
}

/** Keys start the dice tumbling for a new roll, and for no other redraw. */
export const Throws = ({ rolls }: { rolls: PublicRoll[] }): ComponentChildren =>
  rolls.length > 0 && (
    <div class={`oc-throws ${rolls.length > 1 ? "is-several" : ""}`} style={{ "--oc-rolls": rolls.length }}>
      {rolls.map((roll) => (
        <Throw key={roll.dice} {...roll} />
      ))}
    </div>
  );

const longestWord = (words: string): number => Math.max(...words.split(/\s/).map(({ length }) => length));

/** How wide a shout is on two lines. */
const lettersAcross = (words: string): number => Math.max(words.length / 2, longestWord(words));

export function Blows({ blows }: { blows: PublicBlow[] }): ComponentChildren {
  const names = [...new Set(blows.map(({ name }) => name))];
  return names.map((name) => (
    <div key={name} class="oc-blow" style={{ "--oc-letters": lettersAcross(name), "--oc-count": names.length }}>
      <b>{name}</b>{" "}
      <span>{[...new Set(blows.flatMap((blow) => (blow.name === name ? blow.target : [])))].join(", ")}</span>
    </div>
  ));
}

const partView = (part: Part): ComponentChildren =>
  typeof part === "string" ? (
    part
  ) : "picture" in part ? (
    <Picture path={part.picture} alt="Picture from the referee" />
  ) : (
    h(part.tag, null, part.parts.map(partView))
  );

/** A line's end takes up about this many letters' room. */
const LETTERS_IN_A_BREAK = 25;

const linesIn = (parts: Part[]): number =>
  parts.reduce((lines, part) => {
    if (typeof part === "string") return lines + part.split("\n").length - 1;
    return "parts" in part ? lines + linesIn(part.parts) + Number(/^(?:p|li|tr|h2)$/.test(part.tag)) : lines;
  }, 0);

const hasPicture = (part: Part): boolean =>
  typeof part === "object" && ("picture" in part || part.parts.some(hasPicture));

const CELL_PADDING_IN_LETTERS = 2;

/** How many letters must fit side by side for no word in a table to break. */
function tableWidth(part: Part): number {
  if (typeof part === "string" || !("parts" in part)) return 0;
  if (part.tag === "td") return CELL_PADDING_IN_LETTERS + longestWord(wordsIn(part.parts));
  const widths = part.parts.map(tableWidth);
  return part.tag === "tr" ? widths.reduce((sum, width) => sum + width, 0) : Math.max(0, ...widths);
}

/** The less there is to read, the larger it is set. */
export function Passage({ parts }: { parts: Part[] }): VNode {
  const words = wordsIn(parts).trim();
  const letters = words.length + LETTERS_IN_A_BREAK * linesIn(parts);
  const kind = !words ? "is-picture" : parts.some(hasPicture) ? "is-illustrated" : "";
  const style = { "--oc-side": Math.sqrt(letters).toFixed(1), "--oc-across": Math.max(0, ...parts.map(tableWidth)) };
  return (
    <div class={`oc-passage ${kind}`} tabIndex={0} style={style}>
      <div>{parts.map(partView)}</div>
    </div>
  );
}
