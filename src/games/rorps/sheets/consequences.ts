/** What a phrase can do to a RORPS character. */
import { line } from "../../../markdown/line";
import type { Counter, GameConsequences, Loot } from "../../../play/consequences/contract";
import { lootText, nameAmong } from "../../../play/consequences/loot";
import type { Transaction } from "../../../play/transactions/transaction";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { findName, nearMiss, valueNamed } from "../../../text/names";
import { clamp } from "../../../text/values";
import { finishCharacter, finishingWarnings, setYen } from "../prep/advance";
import { STUFF_KINDS, type StuffKind } from "../rules/tables";
import type { Rorps, RorpsCharacter } from "../types";
import { inCreation } from "./sheet";
import { STUFF_WORDS } from "./spellings";
import { type Adjust, clap, setOddity, setPurse } from "./vitals";

const adding =
  (by: number): Adjust =>
  (current) =>
    clamp(current + by, 0, MAX_COUNT);

/** As with a session's award, the balance starts from what the creation budget has left. */
function changeStuffPoints(transaction: Transaction, who: RorpsCharacter, by: number): void {
  for (const warning of finishingWarnings(who.again(transaction).sheet)) transaction.remark(line`${warning}`);
  finishCharacter(transaction, who, {});
  setPurse(transaction, who, "stuffPoints", adding(by));
}

const kindIn = (note: string): StuffKind | undefined =>
  findName(STUFF_KINDS, note) ??
  valueNamed(STUFF_WORDS, note) ??
  (/weapon|tech/i.test(note) ? nearMiss(STUFF_KINDS, note) : undefined);

function give(transaction: Transaction, who: RorpsCharacter, loot: Loot): Loot {
  const hero = who.again(transaction);
  const { sheet } = hero;
  const kind = kindIn(loot.note ?? "");
  const name = nameAmong(sheet.stuff, kind ? loot.name : lootText(loot));
  hero.save(transaction, { stuff: { [name]: kind ?? null } });
  if (kind && inCreation(sheet)) hero.save(transaction, { loot: [...(sheet.loot ?? []), name] });
  return { name, note: kind };
}

const oddity: Counter<Rorps> = {
  name: "Oddity Points",
  spelled: /^oddit(?:y|ies)(?: ?points?)?$/,
  change: (transaction, who, by) => setOddity(transaction, who, adding(by)),
};

export const consequences: GameConsequences<Rorps> = {
  health: { name: "Ouch Points", spelled: /^ouch(?:es| ?points?)?$/, isDamage: true, left: ({ ouch }) => ouch },
  noHealth: "dead",
  counters: [
    {
      name: "Yen",
      spelled: /^(?:yens?|[¥￥円])$/,
      change: (transaction, who, by) => setYen(transaction, who, adding(by)),
    },
    oddity,
    { name: "Stuff Points", spelled: /^stuff ?points?$/, change: changeStuffPoints },
  ],
  reward: { one: "Oddity Point", short: "Oddity", counter: oddity },
  rescue: { name: "Clap", act: clap },
  pastChanging: (sheet) => (sheet.oddity === 0 ? "has exploded" : undefined),
  give,
};
