/** The dice that a table's header, heading or caption names. */
import { optional, Refusal } from "../../index/refusal";
import { linksIn } from "../../markdown/links";
import { readable } from "../../markdown/tables/inline";
import type { Located } from "../../markdown/tables/locate";
import type { Printed } from "../../markdown/tables/printed";
import { quote } from "../../text/names";
import { leadingDice, type Notation } from "../dice/notation";

export const MAX_NUMBERS = 1_000_000;
const MAX_LABEL = 500;

/** Other languages write W, к, T or k for d. Traveller's `2D` is 2d6, as are `two d6` and `2 d6`. */
const respelled = (label: string): string =>
  label
    .slice(0, MAX_LABEL)
    .replace(/[！-～]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/(^|[^\p{L}\d])(?:(\d*)[wк]|(\d+)[tk])(?=\d)/giu, "$1$2$3d")
    .replace(/(^|[^\p{L}\d])(\d)D(?![\p{L}\d%]| (?![Rr]oll|[Rr]esult|on |and )\p{L})/gu, "$1$2d6")
    .replace(/\b(two|three) (?=d\d)/gi, (word) => (/^two/i.test(word) ? "2" : "3"))
    .replace(/(^|\(|roll )(\d) ?[x×]? (?=d\d)/gi, "$1$2")
    .replace(/d%{2}|d00\b/gi, "d%");

interface Mention {
  notation: Notation;
  before: string;
  after: string;
}

function mentionsIn(label: string): Mention[] {
  const found: Mention[] = [];
  const whole = respelled(label);
  for (let text = whole, start; (start = /(^|[^\p{L}\d])\d*d[\d%]/iu.exec(text));) {
    const from = text.slice(start.index + (start[1]?.length ?? 0));
    const dice = leadingDice(from, { low: 1, high: MAX_NUMBERS });
    if (!dice) break;
    found.push({ notation: dice.notation, before: whole.slice(0, -from.length), after: dice.rest });
    text = dice.rest;
  }
  return found;
}

export const diceNamedIn = (label: string): Notation[] => mentionsIn(label).map(({ notation }) => notation);

const FUDGE = /\b\d*dF\b/;
/** Straight after dice, a rule that changes their odds. */
const UNKNOWN_RULE =
  /^(?:!|(?:r[or]?|[edx])\d*\b| ?[/÷] ?\d+\b|(?: twice)?,?(?: and| then)? \(?(?:re-?roll\w* (?:any |all )?(?:ones|\d)|(?:with|at) (?:dis)?adv|(?:dis)?adv(?:\b|antage\))|explod|(?:keep|drop|take|use)\w* (?:the )?(?:high|low|best|worst)))/i;

const unknownDice = (label: string): Refusal =>
  new Refusal(`${quote(label)} cannot be read as dice. Write them like 2d6+1, d%, d66 or 2d20kh.`);

/** The dice in the header of a table's numbers. Those that cannot be rolled here are refused. */
export function headerDice(label: string): Notation[] {
  const mentions = mentionsIn(label);
  if (FUDGE.test(label) || mentions.some(({ after }) => UNKNOWN_RULE.test(after))) throw unknownDice(label);
  return mentions.map(({ notation }) => notation);
}

/** Where dice were found, if in prose, which may be about some other roll. */
export interface Prose {
  sentence: string;
  /** Something is added to them, as in "Roll 1d6 + days lost". */
  hasBonus: boolean;
  /** They are rolled for something, or to do something. */
  hasPurpose: boolean;
}

export type Captioned = Notation & { prose?: Prose };

/** The dice in the words round a table, from the surest to the least sure. */
export interface Caption {
  /** Named as its own by its heading, as in `Loot (2d6)`, and then by the paragraph before it. */
  own: Captioned[];
  /** Perhaps its own, as the heading `2d6 Bandits` may or may not count bandits. */
  likely: Notation[];
  /** Named as dice to roll, but below it, further above it or in its note's name, where they may be another's. */
  distant: Captioned[];
  /** All of them, with those of "takes 1d6 damage". */
  mentioned: Notation[];
  /** A sentence with such words as `3 dice`, which say that several are rolled but not what they are. */
  sizeless?: string;
  /** Why its own dice cannot be rolled. */
  unknown?: Refusal;
  /** The sentences beside it that say how to roll. */
  orders: string[];
}

export const NO_CAPTION: Caption = { own: [], likely: [], distant: [], mentioned: [], orders: [] };

const TOLD_TO_ROLL = /(?:\b(?:roll|throw)(?:s|ing)?:?(?: an?| one| the| with)?|^dice:) ?$/i;
/** A noun after dice is what they count, as in "roll 1d4 times". */
const COUNTS_NOTHING =
  /^(?:$| ?[^\p{L}\s]| (?:on|and|to|for|below|here|against|when\w*|if|at|each|every|per|once|twice|then|or|plus|minus|with|in|by|as|during|after|before|now|die|dice)\b)/iu;
const FOR_AN_AMOUNT = /^[^.,;]*\b(?:damage|hp|hit points|number of|how (?:many|much|long|far))\b/i;
/** The dice may only decide whether the table is rolled. */
const LEADS_TO_A_ROLL = /\bon an? \d|\broll (?:once |again )?(?:on|below)\b/i;
const MOST_TITLE_WORDS = 8;

const isInstruction = ({ before, after }: Mention): boolean =>
  TOLD_TO_ROLL.test(before) && COUNTS_NOTHING.test(after) && !FOR_AN_AMOUNT.test(after);

/** In brackets, alone, or after a dash or colon. Outside brackets, `D4` may be a room on a map. */
const standsApart = ({ notation, before, after }: Mention): boolean =>
  (/[([]$/.test(before) || (/(?:^|[-–—:,] )$/.test(before) && !notation.text.startsWith("D"))) &&
  /^(?: ?\+ ?[\p{L} ]+|!)?(?:[)\]]|:?$)/u.test(after) &&
  !/\b(?:damage|dmg|hp|takes?|deals?)\b/i.test(before);

const read = (markdown: string): string => readable(markdown.slice(-MAX_LABEL));
const mentions = (text: string): Mention[] => optional(() => mentionsIn(text)) ?? [];
const notations = (some: Mention[]): Notation[] => some.map(({ notation }) => notation);
const isNoAmount = ({ before, after }: Mention): boolean => !FOR_AN_AMOUNT.test(before + after);

const SENTENCE_END = /[.!?](?:\s|$)/;
const PURPOSE = /\b(?:for|to)\b/i;
const BONUS = /^ ?[+−]|^,? (?:and )?(?:add|plus)/i;

const restOf = ({ after }: Mention): string => after.split(SENTENCE_END)[0] ?? "";
const sentenceOf = (mention: Mention): string =>
  `${mention.before.split(SENTENCE_END).at(-1)}${mention.notation.text}${restOf(mention)}`;

const inProse = (mention: Mention): Captioned => ({
  ...mention.notation,
  prose: {
    sentence: sentenceOf(mention),
    hasBonus: BONUS.test(mention.after),
    hasPurpose: PURPOSE.test(restOf(mention)),
  },
});

/** Away from the table, such a roll is one that follows it, or leads to it. */
const ANOTHER_ROLL = /\b(?:then|next|also|after\w*|following|again|if|on an? \d+)\b/i;

function distantDice({ earlier, below = "" }: Printed, titles: string[]): Captioned[] {
  const isOurs = (mention: Mention): boolean =>
    (isInstruction(mention) || standsApart(mention)) && !LEADS_TO_A_ROLL.test(mention.after);
  const inParagraphs = [below, ...earlier].flatMap((paragraph) => {
    const sentences = paragraph.slice(0, MAX_LABEL).split(/[.!?] /);
    return sentences
      .filter((each) => !ANOTHER_ROLL.test(each) && linksIn(each).length === 0)
      .flatMap((each) => mentions(read(each)).filter(isOurs));
  });
  const inTitles = titles.flatMap((title) => mentions(read(title)));
  return [...inParagraphs.filter(isNoAmount).map(inProse), ...notations(inTitles.filter(isNoAmount))];
}

const ORDER = /(?:^|[,:(] ?)(?:roll|throw)\b/i;

/** Not those for an amount, for another table, or for only some cases. */
const ordersIn = (paragraph: string): string[] =>
  paragraph
    .slice(-MAX_LABEL)
    .split(/[.!?]\s|\n(?=[A-Z])/)
    .filter((sentence) => linksIn(sentence).length === 0)
    .map(read)
    .filter((sentence) => {
      const [before = "", after] = sentence.split(ORDER);
      return after !== undefined && !ANOTHER_ROLL.test(before) && !FOR_AN_AMOUNT.test(after);
    });

/** Dice that stand alone, and whether they are said to be for something. */
export const diceOrdered = (order: string): { notation: Notation; hasPurpose: boolean }[] =>
  mentions(order)
    .filter(({ after }) => COUNTS_NOTHING.test(after))
    .map(({ notation, after }) => ({ notation, hasPurpose: /^ (?:for|on|to)\b/i.test(after) }));

export const SIZELESS = /\b(?:(?:[2-9]|two|three|four|five)(?: [\w-]+)? dice|[2-9]d)\b(?!%)/i;

/** In "Roll Buffness (3 dice) to force the door", the dice are those of a check. */
export function isCheck(order: string): boolean {
  const [before = "", after = ""] = order.split(SIZELESS);
  return before.endsWith("(") && PURPOSE.test(after);
}

/** The heading is its title only if the table is the first under it. */
export function captionOf({ printed, heading, parents, isFirst }: Located, noteName: string): Caption {
  const labels = printed.kind === "table" ? printed.header.slice(1, 3) : [];
  const [prose = "", title = "", ...others] = [printed.caption, heading, ...labels].map(read);
  const isTitle = prose.split(" ").length <= MOST_TITLE_WORDS && !/\.(?: |$)/.test(prose);
  const titles = [isTitle ? prose : "", isFirst ? title : ""];
  const [labelled = [], headed = []] = titles.map(mentions);
  const isNamed = (mention: Mention): boolean => isInstruction(mention) || standsApart(mention);
  const rolled = mentions(prose).filter(isInstruction);
  const told = rolled.filter(({ after }) => !LEADS_TO_A_ROLL.test(after));
  const inHeading = headed.filter(isNamed);
  const inParagraph = told.length > 0 ? told : labelled.filter(isNamed);
  // At the end of a sentence, `!` is only punctuation.
  const odd = [...inHeading, ...inParagraph].find(({ after }) => UNKNOWN_RULE.test(after.replace(/^!(?: |$)/, ". ")));
  const fudge = /(?:\b[Rr]oll |\()(\d*dF)\b/.exec(`${prose} ${titles.join(" ")}`)?.[1];
  const unknown = odd ? sentenceOf(odd) : fudge;
  const around = [
    ...(printed.kind === "table" ? printed.header.slice(0, 1) : []),
    ...printed.earlier,
    printed.below ?? "",
  ];
  return {
    own: [...notations(inHeading), ...inParagraph.map(inProse)],
    likely: notations([...rolled, ...labelled, ...headed].filter(isNoAmount)),
    distant: distantDice(printed, isFirst ? [...parents, noteName] : []),
    mentioned: notations([...others, prose, title].flatMap(mentions)),
    sizeless: [prose, title, ...around.map(read)]
      .flatMap((text) => text.split(SENTENCE_END))
      .find((sentence) => SIZELESS.test(sentence)),
    unknown: unknown === undefined ? undefined : unknownDice(unknown),
    orders: [printed.caption, isFirst ? heading : "", printed.below ?? ""].flatMap(ordersIn),
  };
}
