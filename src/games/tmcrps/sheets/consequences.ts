/** What a phrase can do to a TMCRPS character. */
import type { Counter, GameConsequences, Loot } from "../../../play/consequences/contract";
import { nameAmong } from "../../../play/consequences/loot";
import type { Transaction } from "../../../play/transactions/transaction";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { findName } from "../../../text/names";
import { clamp } from "../../../text/values";
import { WEAPON_DAMAGE, type WeaponSize } from "../rules/tables";
import type { Tmcrps, TmcrpsCharacter, WeaponDetails, WrittenWeapon } from "../types";
import { detailsOf } from "./sheet";
import { setBeans } from "./vitals";

const SIZES = Object.keys(WEAPON_DAMAGE) as WeaponSize[];
const SKILL = /(?:^|,) ?(?:skill:?|using) ([^,]+)/i;
const DAMAGE = /\bdamage:? ?\+?(\d\d?)\b|\+?\b(\d\d?) damage\b/i;
const WEAPON_WORD = /^(?:small|medium|normal|large|sharp|weapon|sized?|and|missile|ranged)$/;

/** Reads `medium sharp`, `small weapon` or `damage 3, missile, skill Shooting`. Any other note is not a weapon's. */
function weaponIn(note: string): WrittenWeapon | undefined {
  const skill = SKILL.exec(note)?.[1]?.trim();
  const [, after, before] = DAMAGE.exec(note) ?? [];
  const damage = after ?? before;
  const words: string[] =
    note
      .replace(SKILL, "")
      .replace(DAMAGE, "")
      .toLowerCase()
      .match(/[^\s,+-]+/g) ?? [];
  if (!words.every((word) => WEAPON_WORD.test(word)) || (words.length === 0 && !damage)) return undefined;
  const bulk = words.find((word) => word === "small" || word === "large") ?? "medium";
  const size = findName(SIZES, words.includes("sharp") ? `${bulk} sharp` : bulk) ?? "medium";
  const missile = words.includes("missile") || words.includes("ranged");
  if (!damage && !skill && !missile) return size;
  return {
    damage: damage ? Number(damage) : WEAPON_DAMAGE[size],
    ...(skill && { skill }),
    ...(missile && { missile }),
  };
}

function give(transaction: Transaction, who: TmcrpsCharacter, { name: typed, note }: Loot): Loot {
  const hero = who.again(transaction);
  const { sheet, rules } = hero;
  const listed = findName(Object.keys(rules.weapons), typed.replace(/^(?:an?|the) /i, ""));
  const weapon = note === undefined ? undefined : weaponIn(note);
  if (!weapon && !listed) {
    const name = nameAmong(sheet.stuff, typed);
    hero.save(transaction, { stuff: { [name]: note ?? null } });
    return { name, note };
  }
  const first = listed ?? typed;
  const name = nameAmong(sheet.weapons, first);
  // A weapon's name finds its skill and its house rule, which a numbered name would not.
  const second: WeaponDetails = {
    skill: first,
    ...detailsOf((listed && rules.weapons[listed]) || null),
    ...detailsOf(weapon),
  };
  hero.save(transaction, { weapons: { [name]: name === first ? (weapon ?? null) : second } });
  return { name, note };
}

const beans: Counter<Tmcrps> = {
  name: "Coffee Beans",
  spelled: /^(?:coffee ?)?beans?$/,
  change: (transaction, who, by) => setBeans(transaction, who, (held) => clamp(held + by, 0, MAX_COUNT)),
};

export const consequences: GameConsequences<Tmcrps> = {
  health: { name: "levels", spelled: /^levels?$/, isDamage: false },
  counters: [beans],
  reward: { one: "Coffee Bean", short: "Bean", counter: beans },
  give,
};
