/** How RORPS words its rolls, meters and purchases in the log, and what they tell a recap. */
import type { Line } from "../../../markdown/line";
import type { Throw } from "../../../play/dice/dice-cup";
import { type Entry, isSuccessWord } from "../../../play/log/log-entries";
import { maybe, number, numbers, oneOf, type Reader, reader, strong, text, wording } from "../../../play/log/wording";
import { once } from "../../../text/values";

const METERS = { ouch: "Ouch Points", oddity: "Oddity Points", yen: "Yen", stuffPoints: "Stuff Points" } as const;
const AT_ZERO: Record<string, string> = { ouch: "dead", oddity: "explodes" };

/** The cause of the Ouch Points that a clap gives back. */
export const CLAPPED = "clapped back to life";

const wordings = once(() => {
  const doing = wording`${maybe`${strong("who")} `}${oneOf("verb", ["rolls", "Rolled", "attacks"])} ${maybe`${strong("target")} with `}${text("using")}`;
  const working = wording`${oneOf("called", ["dice", "table dice"])} ${numbers("faces", ", ")} → ${number("highest")}${maybe`${text("terms", " [+−] ")} = ${number("total")}`}`;
  const ending = wording`${maybe`, ${strong("verdict")}`}${maybe` (${text("remark")})`}${maybe`. ${text("outcome")}`}`;
  return {
    check: wording`${doing}${maybe` vs ${number("checkNumber")}`}: ${working}${ending}`,
    meter: wording`${strong("who")} ${oneOf("label", Object.values(METERS))} ${number("before")} → ${number("after")}${maybe` (${text("cause")})`}${maybe`, ${strong("fate")}`}`,
    purchase: wording`${strong("who")} buys ${text("what")} for ${number("cost")} ${oneOf("currency", ["Yen", "Stuff Points", "Stuff Point"])}, leaving ${number("left")}`,
  };
});

export interface CheckEntry {
  who?: string;
  /** Who was attacked. */
  target?: string;
  /** The Trait, the dice or the weapon. */
  using: string;
  checkNumber?: number;
  thrown: Throw;
  /** The bonus spelled out. */
  terms: string;
  total: number;
  verdict?: string;
  remarks: (string | false | undefined)[];
  /** What a roll block says happens next. */
  outcome?: string;
}

export const checkEntry = ({ thrown, remarks, ...entry }: CheckEntry): Line =>
  wordings().check.write({
    ...entry,
    ...thrown,
    verb: entry.target ? "attacks" : entry.who ? "rolls" : "Rolled",
    highest: Math.max(...thrown.faces),
    remark: remarks.filter(Boolean).join("; "),
  });

export interface MeterEntry {
  who: string;
  meter: keyof typeof METERS;
  before: number;
  after: number;
  cause: string;
}

export const meterEntry = ({ meter, ...entry }: MeterEntry): Line =>
  wordings().meter.write({ ...entry, label: METERS[meter], fate: entry.after === 0 ? AT_ZERO[meter] : undefined });

export interface PurchaseEntry {
  who: string;
  what: string;
  cost: number;
  currency: "yen" | "stuffPoints";
  left: number;
}

export const purchaseEntry = ({ currency, ...entry }: PurchaseEntry): Line =>
  wordings().purchase.write({
    ...entry,
    currency: currency === "stuffPoints" && entry.cost === 1 ? "Stuff Point" : METERS[currency],
  });

const yen = (who: string, amount: number): Entry => ({ kind: "money", who, amount, unit: [METERS.yen, METERS.yen] });

export const entryReaders = once((): Reader<Entry>[] => [
  reader(wordings().check, ({ who, verb, using, highest, total = highest, verdict }) => {
    const [succeeded, judged] = [isSuccessWord(verdict), verdict !== undefined];
    return { kind: "roll", sides: [{ who, succeeded, judged, total, using, attack: verb === "attacks" }] };
  }),
  reader(wordings().meter, ({ who, label, before, after, cause, fate }) => {
    const amount = after - before;
    if (label === METERS.ouch && amount >= 0) return { kind: cause === CLAPPED ? "clap" : "recovery", who };
    if (label === METERS.ouch) return { kind: "harm", who, damage: -amount, fall: fate ? "dead" : undefined };
    if (fate) return { kind: "harm", who, damage: 0, fall: "exploded" };
    // What has a cause came from the rules or from wrapping up, and not from the referee.
    if (cause) return undefined;
    return label === METERS.yen ? yen(who, amount) : { kind: "award", who, amount, unit: [label.slice(0, -1), label] };
  }),
  reader(wordings().purchase, ({ who, what, cost, currency }) => {
    if (currency === METERS.yen) return yen(who, -cost);
    return what === `${parseInt(what)} ${METERS.yen}` ? yen(who, parseInt(what)) : undefined;
  }),
]);
