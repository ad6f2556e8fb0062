/** From what a step wants to the edits that do it, each proved before anything is written. */
import { type Block, blockOf, hasPlaceholders, noteName, titleOf } from "../../index/block";
import { languageOf } from "../../index/languages";
import type { Place } from "../../index/places";
import { Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import { cleanSource, editsInNote, type Fence, openFence, sameSource } from "../../markdown/fence";
import type { Line } from "../../markdown/line";
import { appendToLog, appendUnder } from "../../markdown/log";
import { type Note, scanNote } from "../../markdown/note";
import { patchBlock } from "../../schema/patch-block";
import { readBlock } from "../../schema/read-block";
import { applyEdits, inOrder, invertEdits, type TextEdit } from "../../text/edits";
import { equal } from "../../text/values";
import { type Story, storyOf, withLinks } from "../log/story";
import type { NoteEdit, Transaction } from "./transaction";

export interface Change {
  before: Block;
  after: Block;
  /** Turns `after` back into `before`, byte for byte. */
  inverse: TextEdit[];
}

export interface LogSettings {
  heading: string;
  now: Date;
}

export interface LogRequest extends LogSettings {
  lines: Line[];
  /** The block that the lines go under, if it is in the note. */
  under?: Block;
  story?: Story;
}

export interface NotePlan {
  place: Place;
  /** All the note's blocks, whose order tells identical ones apart. */
  blocks: readonly Block[];
  changes: (Change & { edits: TextEdit[] })[];
  others: NoteEdit[];
  log?: LogRequest;
}

/** The block is no longer what the action read, so the action has to be run again. */
export class Stale extends Refusal {}

export const NO_NOTE = "This block is not in a note, as on a canvas text card, so it can roll but cannot be changed.";

function changeOf(before: Block, edits: TextEdit[]): NotePlan["changes"][number] {
  const after = blockOf(before.game, before.kind, before.path, cleanSource(applyEdits(before.source, edits)));
  return { before, after, edits, inverse: invertEdits(before.source, edits) };
}

function requirePlace(transaction: Transaction, block: Block, alone: boolean): void {
  if (!block.path) throw new Refusal(NO_NOTE);
  const twins = transaction.lookUp(keys.id(block));
  if (twins.length === 0)
    throw new Refusal(`${titleOf(block)} is no longer in ${noteName(block.path)}, so it cannot be changed.`);
  if (alone && twins.some((twin) => !transaction.values.has(twin)))
    throw new Refusal(
      `${titleOf(block)} is in ${noteName(block.path)} more than once. Give each a name of its own, so that the right one is changed.`,
    );
}

function patched(block: Block, value: object): TextEdit[] {
  const field = block.game.block(block.kind);
  const edits = patchBlock(field, block.source, readBlock(field, block.source), value);
  if (!edits)
    throw new Refusal(`${titleOf(block)} would not read back as intended after this change, so nothing was written.`);
  if (!hasPlaceholders(block) && hasPlaceholders({ ...block, source: applyEdits(block.source, edits) }))
    throw new Refusal(
      `${titleOf(block)} would become a template, since {{ }} and <% %> mark placeholders. Leave those out.`,
    );
  return edits;
}

/** One plan for each note, in the order to write them: sheets, then fights, then the log. */
export function planEdits(transaction: Transaction, log: LogSettings): NotePlan[] {
  const plans = new Map<string, NotePlan>();
  const planFor = (path: string): NotePlan => {
    const { places, contentsByPath } = transaction.vaultIndex;
    const { blocks = [] } = contentsByPath.get(path) ?? {};
    const plan = plans.get(path) ?? { place: places.at(path), blocks, changes: [], others: [] };
    plans.set(path, plan);
    return plan;
  };
  for (const [block, value] of transaction.values) {
    if (equal(block.value, value)) continue;
    requirePlace(transaction, block, true);
    planFor(block.path).changes.push(changeOf(block, patched(block, value)));
  }
  for (const [block, edits] of transaction.rewrites) {
    requirePlace(transaction, block, false);
    planFor(block.path).changes.push(changeOf(block, edits));
  }
  for (const edit of transaction.noteEdits) planFor(edit.path).others.push(edit);
  const anchor = transaction.logUnder && transaction.find(transaction.logUnder);
  const under = anchor?.path === transaction.logPath ? anchor : undefined;
  if (transaction.logPath && transaction.lines.length > 0)
    planFor(transaction.logPath).log = { ...log, lines: transaction.lines, under, story: storyOf(transaction) };
  const rank = (plan: NotePlan): number =>
    plan.log ? 2 : plan.changes.some(({ before }) => before.kind !== "char") ? 1 : 0;
  return [...plans.values()].sort((a, b) => rank(a) - rank(b));
}

/** `blocks` are those of its note. */
export function fenceOf(note: Note, block: Block, blocks: readonly Block[] = []): Fence | undefined {
  const language = languageOf(block);
  const alike = blocks.filter((other) => languageOf(other) === language && other.source === block.source);
  const fences = note.fences.filter((place) => place.language === language && place.source === block.source);
  const place = fences.at(alike.indexOf(block));
  return place && openFence(note.text, place);
}

function logEdit(note: Note, { heading, lines, now, under, story }: LogRequest): TextEdit {
  const ours = under
    ? note.fences.filter((place) => place.language === languageOf(under) && place.closed && place.from < note.end)
    : [];
  const [fence, twin] = ours.filter((place) => sameSource(place.source, under?.source ?? ""));
  const above = twin ? undefined : fence;
  const told = story ? withLinks(note, heading, lines, story, above !== undefined) : lines;
  const heroes = story?.heroesToRecord(note, now);
  return above ? appendUnder(note, above, told, now, heroes) : appendToLog(note, heading, told, now, heroes);
}

export interface Proof {
  before: Note;
  edits: TextEdit[];
  /** Those of `edits` that are neither in a block nor in the log, and have no `undo` of their own. */
  prose: TextEdit[];
  after: Note;
}

/** The edits for a note as it stands now, and the note that they make. */
export function proveEdits(note: Note, plan: NotePlan): Proof {
  const { text } = note;
  const expected = new Map<number, string>();
  const edits = plan.changes.flatMap((change) => {
    const fence = fenceOf(note, change.before, plan.blocks);
    if (!fence)
      throw new Stale(
        `${titleOf(change.before)} changed in ${noteName(plan.place.path)} just as it was being written.`,
      );
    expected.set(fence.from, change.after.source);
    return editsInNote(text, fence, change.edits);
  });
  const prose = plan.others.flatMap(({ edit, undo }) => (undo ? [] : edit(note)));
  const reversible = plan.others.flatMap(({ edit, undo }) => (undo ? edit(note) : []));
  edits.push(...prose, ...reversible, ...(plan.log ? [logEdit(note, plan.log)] : []));
  const overlap = inOrder(edits).some((edit, i, all) => edit.from < (all[i - 1]?.to ?? 0));
  const after = scanNote(applyEdits(text, edits), note);
  // Every old fence must still be there, in order, unless it is removed whole. Only an insertion may add to them.
  const removals = prose.filter(({ from, to }) => text.slice(from, to).includes("\n"));
  const fences = note.fences.filter((old) => !removals.some(({ from, to }) => from <= old.from && old.to <= to));
  let found = 0;
  for (const place of after.fences) {
    const old = fences[found];
    const source = old && expected.get(old.from);
    if (old?.language !== place.language || old.closed !== place.closed) continue;
    if (
      source === undefined
        ? after.text.slice(place.from, place.to).trimEnd() === text.slice(old.from, old.to).trimEnd()
        : place.source === source
    )
      found++;
  }
  if (overlap || found < fences.length || (after.fences.length > found && plan.others.length === 0))
    throw new Refusal(
      `Writing this would have disturbed other text in ${noteName(plan.place.path)}, so it was left as it is.`,
    );
  return { before: note, edits, prose, after };
}
