import { Refusal } from "../../index/refusal";
import { linksIn, replaceLinks } from "../../markdown/links";
import { readable } from "../../markdown/tables/inline";
import { MAX_NAME } from "../../schema/scalar-fields";
import { quote } from "../../text/names";
import { Labeller } from "../fights/labels";
import type { Loot } from "./contract";

/** Leaves room for the number that tells a second one from the first. */
const LONGEST = MAX_NAME - 10;

export function readLoot(text: string): Loot {
  if (text.length > LONGEST)
    throw new Refusal(`${quote(text)} is too long for a sheet. The limit is ${LONGEST} characters.`);
  const [, name, note] = /^(.*[^\s\]]|.*\]\]) ?\( ?([^()]*[^()\s]) ?\)$/.exec(text) ?? [];
  // The address of a Markdown link is no note on the thing.
  return name && note && linksIn(text).at(-1)?.to !== text.length ? { name, note } : { name: text };
}

export const lootText = ({ name, note }: Loot): string => (note ? `${name} (${note})` : name);

/** A second Rope is Rope 2, so that it does not take the place of the first. */
export const nameAmong = (carried: object, name: string): string => new Labeller(Object.keys(carried)).plain(name);

/** With each link as it is drawn. */
export const withoutLinks = (text: string): string => replaceLinks(text, ({ typed }) => readable(typed));
