/** Giving a character a new name everywhere, and mending what a typed rename or a moved note has broken. */
import {
  type Block,
  type FightBlock,
  fileNameFor,
  folderOf,
  hasPlaceholders,
  noteName,
  type SheetBlock,
  type ValueOf,
} from "../../index/block";
import { blockKnownAs, isSame, targetOf } from "../../index/candidates";
import { latest } from "../../index/changed-meaning";
import { languageOf } from "../../index/languages";
import { isKnown, keyOf, knownAs, type Meaning, type Reference } from "../../index/meanings";
import { optional, Refusal, type Remedy } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import { bold, count, line } from "../../markdown/line";
import { MAX_NAME } from "../../schema/scalar-fields";
import { quote, sameName, tidy } from "../../text/names";
import { equal } from "../../text/values";
import type { Fight } from "../fights/contract";
import { fightAsItIs } from "../fights/fight";
import { keepHiding, relabel } from "../fights/relabel";
import { gameOf } from "../game";
import { isHero } from "../log/heroes";
import { renamedEntry } from "../log/log-entries";
import type { Move, Transaction } from "../transactions/transaction";
import { AfterRename } from "./after-rename";
import { declare } from "./declare";
import { rewriteReferences } from "./rewrite";
import { visitBlock, visitPhrase } from "./visit";

const isFor = (block: Block) => (target: Meaning["target"]) => isKnown(target) && target.serial === block.serial;

/** The names that were typed over, as the references which that has broken know them. */
function namesTypedOver(transaction: Transaction, block: Block): string[] {
  const { meanings, contentsByPath } = transaction.vaultIndex;
  const names = new Set<string>();
  for (const [path, { reference, target }] of meanings.all()) {
    const scope = { vault: transaction, path };
    if (!isKnown(target) || !isFor(block)(target) || isSame(target, targetOf(scope, reference))) continue;
    // A meaning outlives its reference, and only one that is still written counts.
    const visit = (written: Reference): undefined =>
      void (keyOf(written) === keyOf(reference) && names.add(target.name));
    const { blocks = [], phrases = [] } = contentsByPath.get(path) ?? {};
    for (const each of blocks) visitBlock(scope, each, each.value ?? {}, visit);
    for (const phrase of phrases) visitPhrase(scope, phrase, visit);
  }
  return [...names];
}

/** A note that was titled like the block follows it, unless that title is taken. */
function retitling(transaction: Transaction, { path }: Block, formerNames: string[], name: string): Move | undefined {
  const title = fileNameFor(name);
  const to = [folderOf(path), `${title}.md`].filter(Boolean).join("/");
  const matched = formerNames.some((former) => sameName(fileNameFor(former), noteName(path)));
  const holder = transaction.linkTarget(to, path);
  const isTaken = holder !== path && holder?.toLowerCase() === to.toLowerCase();
  return matched && title && to !== path && !isTaken ? { from: path, to } : undefined;
}

/** Whether a fight or a party has the character in it, directly or through a party. */
function lists(transaction: Transaction, block: Block, character: Block): boolean {
  const scope = { vault: transaction, path: block.path };
  let listed = false;
  visitBlock(scope, block, block.value ?? {}, (reference) => {
    const target = transaction.vaultIndex.meanings.get(block.path, reference);
    if (!target || !isKnown(target)) return undefined;
    const party = block.kind === "encounter" && target.kind === "party" ? blockKnownAs(scope, target) : undefined;
    listed ||= isFor(character)(target) || (party !== undefined && lists(transaction, party, character));
    return undefined;
  });
  return listed;
}

/** The fights that hold the character's name outside their lists. */
function fightsNaming(transaction: Transaction, character: Block): Fight[] {
  const fights: readonly FightBlock[] = transaction.lookUp(keys.all(languageOf({ ...character, kind: "encounter" })));
  return fights
    .filter((block) => (block.value?.state ?? block.value?.hidden ?? block.value?.forecast) !== undefined)
    .filter((block) => lists(transaction, block, character))
    .flatMap((block) => optional(() => fightAsItIs(transaction, gameOf(block), block)) ?? []);
}

/** Makes the whole vault call a sheet or party by `name`. */
function carryName(transaction: Transaction, block: Block, name: string): void {
  const formerNames = [...new Set([block.name ?? "", ...namesTypedOver(transaction, block)])].filter(
    (former) => former !== name,
  );
  const later = new AfterRename(transaction, block, name);
  for (const [path, { reference, target }] of transaction.vaultIndex.meanings.all())
    if (isFor(block)(target) && isSame(target, targetOf({ vault: later, path }, reference)))
      declare(transaction, path, { reference, target: { ...knownAs(block), name } });
  const move = retitling(transaction, block, formerNames, name);
  if (move) transaction.moves.push(move);
  const fights = block.kind === "char" ? fightsNaming(transaction, block) : [];
  for (const fight of fights) relabel(transaction, fight, { sheet: block, formerNames, name });
  const { references, notes } = rewriteReferences(transaction, {
    mends: isFor(block),
    after: new AfterRename(transaction, block, name, move),
    renamed: { serial: block.serial, formerNames },
  });
  const rewritten = new (class extends AfterRename {
    override read<B extends Block>(other: B): ValueOf<B> {
      const current = transaction.current(other);
      return current === block ? { ...transaction.read(current), name } : transaction.read(current);
    }
  })(transaction, block, name, move);
  for (const fight of fights) keepHiding(transaction, fight, rewritten);
  if (block.kind === "char" && formerNames.length > 0)
    for (const former of formerNames) transaction.log(renamedEntry(former, name));
  else transaction.remark(line`Updated ${count(references, "reference")} to ${bold(name)} in ${count(notes, "note")}`);
}

export function renameCharacter(transaction: Transaction, stale: SheetBlock, typed: string): void {
  const block = transaction.current(stale);
  const name = tidy(typed);
  if (name === block.name) return;
  if (!name) throw new Refusal("Give the character a name.");
  if (name.length > MAX_NAME) throw new Refusal(`A name has a limit of ${MAX_NAME} characters.`);
  if (hasPlaceholders({ ...block, source: name }))
    throw new Refusal(`${quote(name)} reads as a template's placeholder, so nothing could refer to it.`);
  if (!sameName(name, block.name ?? "") && unusedName(transaction, block, name) !== name)
    throw new Refusal(`This note already has someone named ${name}.`);
  carryName(transaction, block, name);
  // The running session's log has the rename's own line, but a hero's earlier play is logged elsewhere.
  const { sessions } = transaction.vaultIndex;
  const needsRecord = (!sessions.running() || sessions.anyEnded()) && isHero(transaction, block);
  const formerly = [...(transaction.read(block).formerly ?? []), block.name ?? name].filter((old) => old !== name);
  transaction.change(block, needsRecord ? { name, formerly } : { name });
}

/** Rewrites every reference that has gone astray, or those that `mends` picks. Returns how many there are. */
export function updateLinks(
  transaction: Transaction,
  mends: (meant: Meaning["target"]) => boolean = () => true,
): number {
  const { references, notes } = rewriteReferences(transaction, { mends });
  if (references > 0) transaction.remark(line`Updated ${count(references, "link")} in ${count(notes, "note")}`);
  return references;
}

/** Once the one that was meant is gone, every note that meant them takes the same successor. */
function accept(transaction: Transaction, path: string, accepted: Meaning, was: Meaning["target"]): void {
  const { vaultIndex } = transaction;
  const scope = { vault: transaction, path };
  const isAlike = ([at, { reference, target }]: [string, Meaning]): boolean =>
    equal(target, was) && isSame(accepted.target, targetOf({ vault: transaction, path: at }, reference));
  const others = latest(scope, was) ? [] : [...vaultIndex.meanings.all()].filter(isAlike);
  declare(transaction, path, accepted);
  for (const [at, { reference }] of others) declare(transaction, at, { reference, target: accepted.target });
}

export function applyRemedy(transaction: Transaction, remedy: Remedy): void {
  if ("accept" in remedy) return accept(transaction, remedy.path, remedy.accept, remedy.was);
  const { keep } = remedy;
  if (!isKnown(keep)) return void updateLinks(transaction, (meant) => meant === keep);
  const block = blockKnownAs({ vault: transaction }, keep);
  if (!block) throw new Refusal(`${quote(keep.name)} is no longer in the vault.`);
  carryName(transaction, transaction.current(block), block.name ?? "");
}
