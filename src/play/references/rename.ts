/** Giving a character a new name everywhere, and mending what a typed rename or a moved note has broken. */
import { bold, count, line } from "../../markdown/line";
import { quote, sameName, tidy } from "../../text/names";
import { equal } from "../../text/values";
import { MAX_NAME } from "../../schema/scalar-fields";
import { type Block, fileNameFor, folderOf, hasPlaceholders, languageOf, noteName } from "../../index/block";
import { type WrittenFight } from "../fights/fight";
import type { WrittenSheet } from "../game";
import { keys } from "../../index/vault-index";
import { renamedEntry } from "../log/log-entries";
import { blockKnownAs, isSame, targetOf } from "../../index/candidates";
import { latest } from "../../index/changed-meaning";
import { Foreseen } from "./after-rename";
import { isKnown, type Known, type Meaning } from "../../index/meanings";
import { rewriteReferences } from "./rewrite";
import { visitBlock } from "./visit";
import { Refusal, type Remedy } from "../../index/refusal";
import { relabel } from "../fights/relabel";
import { unusedName } from "../../index/resolve";
import type { Move, Step } from "../transactions/transaction";

const isFor = (block: Block) => (target: Meaning["target"]) => isKnown(target) && target.serial === block.serial;

/** What references know the block as. After a typed rename, that is not its name. */
const targetsFor = (step: Step, block: Block): Known[] =>
  [...step.library.meanings.all()].flatMap(([, { target }]) => (isKnown(target) && isFor(block)(target) ? target : []));

/** A note that was titled like the block follows it, unless that title is taken. */
function retitling(step: Step, { path }: Block, formerNames: string[], name: string): Move | undefined {
  const title = fileNameFor(name);
  const to = [folderOf(path), `${title}.md`].filter(Boolean).join("/");
  const matched = formerNames.some((former) => sameName(fileNameFor(former), noteName(path)));
  const holder = step.linkTarget(to, path);
  const isTaken = holder !== path && holder?.toLowerCase() === to.toLowerCase();
  return matched && title && to !== path && !isTaken ? { from: path, to } : undefined;
}

/** Whether a fight or a party has the character in it, directly or through a party. */
function lists(step: Step, block: Block, character: Block): boolean {
  const scope = { world: step, path: block.path };
  let listed = false;
  visitBlock(scope, block, block.value ?? {}, (reference) => {
    const target = step.library.meanings.get(block.path, reference);
    if (!target || !isKnown(target)) return undefined;
    const party = block.kind === "encounter" && target.kind === "party" ? blockKnownAs(scope, target) : undefined;
    listed ||= isFor(character)(target) || (party !== undefined && lists(step, party, character));
    return undefined;
  });
  return listed;
}

function relabelFights(step: Step, character: Block, formerNames: string[], name: string): void {
  const fights: readonly Block<WrittenFight>[] = step.lookUp(keys.all(languageOf({ ...character, kind: "encounter" })));
  for (const fight of fights) {
    if (!(fight.value?.state ?? fight.value?.hidden) || !lists(step, fight, character)) continue;
    for (const former of formerNames)
      step.replace(fight, { ...step.read(fight), ...relabel(step.read(fight), former, name) });
  }
}

/** Makes the whole vault call a sheet or party by `name`. */
function carryName(step: Step, block: Block, name: string): void {
  const targets = targetsFor(step, block);
  const knownBy = targets.map((target) => target.name);
  const formerNames = [...new Set([block.name ?? "", ...knownBy])].filter((former) => former !== name);
  const move = retitling(step, block, formerNames, name);
  if (move) step.moves.push(move);
  if (block.kind === "char") relabelFights(step, block, formerNames, name);
  const { references, notes } = rewriteReferences(step, {
    mends: isFor(block),
    after: new Foreseen(step, block, name, move),
    renamed: { serial: block.serial, formerNames },
  });
  step.whenWritten.push(() => targets.forEach((target) => (target.name = name)));
  step.whenUndone.push(() => targets.forEach((target, i) => (target.name = knownBy[i] ?? name)));
  if (block.kind === "char" && formerNames.length > 0)
    for (const former of formerNames) step.log(renamedEntry(former, name));
  else step.remark(line`Updated ${count(references, "reference")} to ${bold(name)} in ${count(notes, "note")}`);
}

export function renameCharacter(step: Step, stale: Block<WrittenSheet>, typed: string): void {
  const block = step.current(stale);
  const name = tidy(typed);
  if (name === block.name) return;
  if (!name) throw new Refusal("Give the character a name.");
  if (name.length > MAX_NAME) throw new Refusal(`A name has a limit of ${MAX_NAME} characters.`);
  if (hasPlaceholders({ ...block, source: name }))
    throw new Refusal(`${quote(name)} reads as a template's placeholder, so nothing could refer to it.`);
  if (!sameName(name, block.name ?? "") && unusedName(step, block, name) !== name)
    throw new Refusal(`This note already has someone named ${name}.`);
  carryName(step, block, name);
  step.change(block, { name });
}

/** Rewrites every reference that has gone astray, or those that `mends` picks. Returns how many there are. */
export function updateLinks(step: Step, mends: (meant: Meaning["target"]) => boolean = () => true): number {
  const { references, notes } = rewriteReferences(step, { mends });
  if (references > 0) step.remark(line`Updated ${count(references, "link")} in ${count(notes, "note")}`);
  return references;
}

/** Once the one that was meant is gone, every note that meant them takes the same successor. */
function accept(step: Step, path: string, accepted: Meaning, was: Meaning["target"]): void {
  const { library } = step;
  const scope = { world: step, path };
  const isAlike = ([at, { reference, target }]: [string, Meaning]): boolean =>
    equal(target, was) && isSame(scope, accepted.target, targetOf({ world: step, path: at }, reference));
  const others = latest(scope, was) ? [] : [...library.meanings.all()].filter(isAlike);
  step.whenWritten.push(() => {
    library.meanings.set(step.files.currentPath(path), accepted);
    for (const [, meaning] of others) meaning.target = accepted.target;
    library.touch(keys.meanings);
  });
}

export function applyRemedy(step: Step, remedy: Remedy): void {
  if ("accept" in remedy) return accept(step, remedy.path, remedy.accept, remedy.was);
  const { keep } = remedy;
  if (!isKnown(keep)) return void updateLinks(step, (meant) => meant === keep);
  const block = blockKnownAs({ world: step }, keep);
  if (!block) throw new Refusal(`${quote(keep.name)} is no longer in the vault.`);
  carryName(step, step.current(block), block.name ?? "");
}
