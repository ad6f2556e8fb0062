/** Rewrites references across the vault, so that each goes on meaning what it meant. */
import { type Block, firstWordOf, noteName } from "../../index/block";
import { isSame, targetOf } from "../../index/candidates";
import { latest } from "../../index/changed-meaning";
import { isKnown, knownAs, type Meaning, type Reference } from "../../index/meanings";
import { phrasesOf } from "../../index/note-reader";
import { Refusal } from "../../index/refusal";
import { linkFor, linkTo } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { parseLink, rewriteLink } from "../../markdown/links";
import { recoded } from "../../markdown/markup";
import type { Note } from "../../markdown/note";
import { lineEnd, lineStart, type TextEdit } from "../../text/edits";
import { sameName } from "../../text/names";
import { equal } from "../../text/values";
import type { Transaction } from "../transactions/transaction";
import { AfterRename } from "./after-rename";
import { declare } from "./declare";
import { visitBlock, type Visitor, visitPhrase } from "./visit";

type Target = Meaning["target"];

export interface Rewrite {
  /** Which of the references that have already gone astray are to be mended. */
  mends: (meant: Target) => boolean;
  /** The vault after a rename that this step makes. No reference is allowed to go astray by it. */
  after?: AfterRename;
  /** A block whose former names are to be respelled, even where they would still find it. */
  renamed?: { serial?: number; formerNames: string[] };
}

/** How to name a block, keeping as near as possible to how it was named before. */
function respell(scope: Scope, reference: Reference, block: Block, formerNames: string[]): string {
  const { typed, takes = () => true } = reference;
  const { name = "" } = block;
  const finds = (text: string): boolean => isSame(knownAs(block), targetOf(scope, { ...reference, typed: text }));
  const link = parseLink(typed);
  if (!link) {
    const wasWhole = formerNames.some((former) => sameName(former, typed));
    const names = wasWhole ? [name] : [firstWordOf(name), name];
    return names.find((text) => takes(text) && finds(text)) ?? linkTo(scope, block);
  }
  const samePart = { path: scope.vault.files.linkText(block.path, scope.path), part: link.part };
  const partIsStale = formerNames.some((former) => former !== name && sameName(former, link.part));
  const keepsPart = !partIsStale && link.path && finds(rewriteLink(link, samePart));
  const { path, part } = keepsPart ? samePart : linkFor(scope, block, link.part !== "");
  const alias = formerNames.includes(link.alias ?? "") && !/[[\]|]/.test(name) ? name : link.alias;
  return rewriteLink(link, { path, part, alias });
}

/** What the reference has to become, and what it then means. Undefined if it can stay. */
function mended(
  transaction: Transaction,
  path: string,
  reference: Reference,
  { mends, after, renamed }: Rewrite,
): Meaning | undefined {
  const scope = { vault: transaction, path };
  const meant = transaction.vaultIndex.meanings.get(path, reference);
  if (!meant || !latest(scope, meant)) return undefined;
  if (!isSame(meant, targetOf(scope, reference)) && !mends(meant)) return undefined;
  const later = after ? { vault: after, path: after.pathAfter(path) } : scope;
  const link = parseLink(reference.typed);
  const as = (typed: string, target: Target): Meaning | undefined =>
    typed === reference.typed ? undefined : { reference: { ...reference, typed }, target };

  if (!isKnown(meant)) {
    const to = after?.pathAfter(meant.path) ?? meant.path;
    if (!link || later.vault.linkTarget(link.path, later.path) === to) return undefined;
    return as(rewriteLink(link, { path: later.vault.files.linkText(to, later.path) }), meant);
  }
  const [block] = later.vault.lookUp(keys.serial(meant.serial ?? 0));
  if (!block) return undefined;
  const formerNames = renamed && renamed.serial === block.serial ? renamed.formerNames : [];
  const spellings = link ? [link.part, link.alias] : [reference.typed];
  const isOutdated = formerNames.some((former) => spellings.some((text) => text && sameName(text, former)));
  if (!isOutdated && isSame(meant, targetOf(later, reference))) return undefined;
  return as(respell(later, reference, block, [...formerNames, meant.name]), knownAs(block));
}

function rewriteNote(transaction: Transaction, path: string, visit: Visitor): void {
  const { blocks = [], phrases = [] } = transaction.vaultIndex.contentsByPath.get(path) ?? {};
  const scope = { vault: transaction, path };
  for (const block of blocks.filter(({ value }) => value)) {
    const written = transaction.read(block);
    const value = visitBlock(scope, block, written, visit);
    if (!equal(value, written)) transaction.replace(block, value);
  }
  if (phrases.length === 0) return;
  const { games } = transaction.vaultIndex;
  const codes = new Set(phrasesOf(transaction.note(path), games).map(({ code }) => code));
  const rewritten = new Map([...codes].map((code) => [code, visitPhrase(scope, code, visit)]));
  const edit = (note: Note): TextEdit[] =>
    phrasesOf(note, games).flatMap((span) => {
      const code = rewritten.get(span.code) ?? span.code;
      const { text } = note;
      const around = text.slice(lineStart(text, span.from), span.from) + text.slice(span.to, lineEnd(text, span.to));
      if (around.includes("|") && code.split("|").length > span.code.split("|").length)
        throw new Refusal(`A roll in a table in ${noteName(path)} names them, and a bar would split its cell.`);
      return code === span.code ? [] : recoded(note.text, span, code);
    });
  if ([...rewritten].some(([was, is]) => was !== is)) transaction.noteEdits.push({ path, edit, undoable: true });
}

/** Returns how many distinct references it rewrote, and in how many notes. */
export function rewriteReferences(transaction: Transaction, rewrite: Rewrite): { references: number; notes: number } {
  const { meanings } = transaction.vaultIndex;
  const paths = new Set<string>();
  for (const [path, { reference }] of meanings.all())
    if (!paths.has(path) && mended(transaction, path, reference, rewrite)) paths.add(path);

  const changed: string[] = [];
  for (const path of paths) transaction.pathsRead.add(path);
  for (const path of paths)
    rewriteNote(transaction, path, (reference) => {
      const meaning = mended(transaction, path, reference, rewrite);
      if (!meaning) return undefined;
      // The new spelling may have meant somebody else in that note once.
      declare(transaction, path, meaning);
      changed.push(path);
      return meaning.reference.typed;
    });
  return { references: changed.length, notes: new Set(changed).size };
}
