/** Finding a table by a few letters of its heading, or of its note's name. */
import { noteName } from "../../index/block";
import type { Scope } from "../../index/vault-reader";
import { wordsOf } from "../suggestions/word-starts";
import type { ListedTable } from "./list-tables";

export interface KnownTable {
  path: string;
  /** What follows `#` in its link. Empty for the whole note. */
  part: string;
  title: string;
  dice: string;
  /** The words of its title, of the headings above it, and of its note's name. */
  words: string[];
}

export const knownTable = (path: string, { title, parents, part, dice }: ListedTable): KnownTable => ({
  path,
  part,
  title: title || noteName(path),
  dice,
  words: wordsOf(`${title} ${parents.join(" ")} ${noteName(path)}`),
});

export const linkToTable = ({ vault, path }: Scope, table: KnownTable): string =>
  `[[${vault.files.linkText(table.path, path)}${table.part && `#${table.part}`}]]`;

export const describeTable = ({ dice, path }: KnownTable): string => `${dice} · ${noteName(path)}`;
