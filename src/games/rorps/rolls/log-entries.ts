/** How RORPS words its rolls and meters in the log, and reads them back. */
import { bold, line, type Line, numeral } from "../../../markdown/line";
import type { Throw } from "../../../play/dice/dice-cup";
import { type Entry, isSuccessWord, type Pieces } from "../../../play/log/log-entries";
import { versus } from "../../../play/rolls/roll";

export interface CheckEntry {
  who?: string;
  /** Such as "rolls Breath". */
  doing: Line;
  checkNumber?: number;
  thrown: Throw;
  /** The bonus spelled out. */
  terms: string;
  total: number;
  verdict?: string;
  remarks: (string | false | undefined)[];
}

export function checkEntry({ who, doing, checkNumber, thrown, terms, total, verdict, remarks }: CheckEntry): Line {
  const start = who === undefined ? doing : line`${bold(who)} ${doing}`;
  const working = `${Math.max(...thrown.faces)}${terms && `${terms} = ${numeral(total)}`}`;
  const remark = remarks.filter(Boolean).join("; ");
  return line`${start}${versus(checkNumber)}: ${thrown.called} ${thrown.faces.join(", ")} → ${working}${verdict ? line`, ${bold(verdict)}` : ""}${remark && ` (${remark})`}`;
}

const METERS = {
  ouch: { label: "Ouch Points", atZero: "dead" },
  oddity: { label: "Oddity Points", atZero: "explodes" },
  yen: { label: "Yen", atZero: "" },
  stuffPoints: { label: "Stuff Points", atZero: "" },
};

/** The cause of the Ouch Points that a clap gives back. */
export const CLAPPED = "clapped back to life";

export interface MeterEntry {
  who: string;
  meter: keyof typeof METERS;
  before: number;
  after: number;
  cause: string;
}

export function meterEntry({ who, meter, before, after, cause }: MeterEntry): Line {
  const { label, atZero } = METERS[meter];
  return line`${bold(who)} ${label} ${before} → ${after}${cause && ` (${cause})`}${after === 0 && atZero ? line`, ${bold(atZero)}` : ""}`;
}

const OUCH = /^ Ouch Points (\d+) → (\d+)/;
const DICE = /: (?:table )?dice \d[\d, ]* → /;

export function readEntry([lead, who, text = "", ...rest]: Pieces): Entry | undefined {
  if (lead || who === undefined) return undefined;
  const [, before, after] = OUCH.exec(text) ?? [];
  if (Number(before) > Number(after)) return { kind: "damage", who, amount: Number(before) - Number(after) };
  const [working = "", verdict] =
    text === " attacks " ? rest.slice(1) : text.startsWith(" rolls ") ? [text, ...rest] : [];
  return DICE.test(working) ? { kind: "roll", sides: [{ who, succeeded: isSuccessWord(verdict) }] } : undefined;
}
