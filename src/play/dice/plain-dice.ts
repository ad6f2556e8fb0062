/** Dice that belong to neither game, and are simply added up. */
import { Refusal } from "../../index/refusal";
import { bold, count, inert, line, numeral, term } from "../../markdown/line";
import { quote } from "../../text/names";
import type { Roll } from "../rolls/roll";
import { readPickPhrase } from "../tables/pick-phrase";
import { leadingDice, leastOf, looksLikeDice, type Notation, sizesOf } from "./notation";
import { rollDice } from "./roll-dice";

export interface LabelledDice {
  notation: Notation;
  /** What is counted, as in `2d6 geese`. */
  label: string;
}

const LABEL = /^(?: \(?\p{L}.*)?$/u;
/** More dice, more arithmetic or a rule in words would be ignored if they passed for a label. */
const NOT_A_LABEL =
  /\[\[|\]\(|\b\d*d[\d%]|[+×*] ?\d| [-−–/] ?\d|\b(?:vs|versus)\b|^ \(?(?:(?:x|k(?! [a-z]{2})|d|[kd][hl]|r[or]?)\d*|keep|drop|reroll|explod\w+|(?:with )?(?:dis)?adv(?:antage)?|plus|minus|times)\b/i;

function takesNoVersus(notation: Notation): Refusal {
  const dice = sizesOf(notation.formula).length;
  const pool = count(dice, "die", "dice");
  const bonus = leastOf(notation) - dice;
  const instead = pool + (bonus ? term(bonus) : "");
  return new Refusal(`Plain dice are summed, and take no “vs”. For a RORPS check, write ${quote(pool)}.`, {
    about: notation.text,
    offers: [{ label: `Change to ${instead}`, text: instead }],
  });
}

/** Undefined if the text is not meant as dice. */
export function readPlainDice(text: string): LabelledDice | undefined {
  // A character may be called D20, and dice before a link count picks.
  if (/ rolls /i.test(text) || readPickPhrase(text)) return undefined;
  const { notation, rest = "" } = leadingDice(text) ?? {};
  if (notation && /^ (?:vs|versus)\b/i.test(rest)) throw takesNoVersus(notation);
  if (notation && LABEL.test(rest) && !NOT_A_LABEL.test(rest)) return { notation, label: rest.trim() };
  if (!looksLikeDice(text)) return undefined;
  throw new Refusal(`${quote(text)} cannot be read as dice. Write them like 2d6+1, d%, d66, 4d6dl1 or 3d6 x 10.`);
}

export const amountOf = (total: number, label: string): string => `${numeral(total)} ${label}`.trimEnd();

export function plainDice(text: string): Roll | undefined {
  const found = readPlainDice(text);
  if (!found) return undefined;
  const { notation, label } = found;
  return {
    title: text,
    chance: null,
    perform(transaction) {
      const { faces, called, dice, total, working } = rollDice(transaction.dice, notation);
      const sum = working === numeral(total) ? "" : `${working} = `;
      const amount = amountOf(total, label);
      transaction.show({
        line: line`Rolled ${text}: ${called} ${faces.join(", ")} → ${sum}${bold(amount)}`,
        markdown: inert(amount),
        dice,
        total,
        success: null,
      });
    },
  };
}
