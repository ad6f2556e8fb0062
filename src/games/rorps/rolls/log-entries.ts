/** How RORPS words its rolls and meters in the log, and reads them back. */
import { bold, line, type Line, numeral } from "../../../markdown/line";
import type { Throw } from "../../../play/dice/dice-cup";
import { type Entry, isSuccessWord, numberIn, type Pieces } from "../../../play/log/log-entries";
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

const METER = /^ (Ouch Points|Oddity Points|Stuff Points|Yen) (-?\d+) → (-?\d+)(.*)/;
/** What was attempted, the highest die, and the total if there is a bonus. */
const WORKING = /^(.*?)(?: vs −?\d+)?: (?:table )?dice \d[\d, ]* → (\d)(?: [+−] .*? = (−?\d+)(?=, $| \(|\. |$))?/;

function readMeter(who: string, text: string): Entry | undefined {
  const [, label = "", before, after, cause] = METER.exec(text) ?? [];
  const amount = numberIn(after) - numberIn(before);
  if (label === METERS.ouch.label) {
    if (amount < 0) return { kind: "damage", who, amount: -amount };
    return cause === ` (${CLAPPED})` ? { kind: "clap", who } : undefined;
  }
  // What has a cause came from the rules or from wrapping up, and is no gift.
  if (amount <= 0 || cause) return undefined;
  return { kind: label === METERS.yen.label ? "money" : "award", who, amount, unit: [label.replace(/s$/, ""), label] };
}

export function readEntry([lead, who, text = "", ...rest]: Pieces): Entry | undefined {
  if (lead || who === undefined) return undefined;
  const attack = text === " attacks ";
  if (!attack && !text.startsWith(" rolls ")) return readMeter(who, text);
  const [working = "", verdict] = attack ? rest.slice(1) : [text, ...rest];
  const [, doing, highest, total = highest] = WORKING.exec(working) ?? [];
  if (doing === undefined) return undefined;
  const [using, judged] = [doing.replace(/^ (?:rolls|with) /, ""), verdict !== undefined];
  return {
    kind: "roll",
    sides: [{ who, succeeded: isSuccessWord(verdict), judged, total: numberIn(total), using, attack }],
  };
}
