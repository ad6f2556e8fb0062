/** Gives a session's log its links: each scene as play reaches it, and each character at their first mention. */
import { type Block, noteName } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import { type BoldPart, isLinkable, type Line, line, markdownOf } from "../../markdown/line";
import { dayOf, sectionOf } from "../../markdown/log";
import { logOf } from "../../markdown/log-order";
import { entriesWith, stampOf } from "../../markdown/log-search";
import type { Note } from "../../markdown/note";
import type { Range } from "../../text/edits";
import { sameName } from "../../text/names";
import { memberSerials, nearestParties, sessionOver } from "../place/parties";
import type { Character } from "../sheets/character";
import type { Transaction } from "../transactions/transaction";
import { heroesToRecord, type Named } from "./heroes";
import { sessionEntry } from "./log-entries";
import { withHeroes } from "./session-entries";

/** What one step could link. Which of it is new is decided from the log, as the step is written. */
export interface Story {
  /** When the session started. */
  started: string;
  scene?: Line;
  /** A link's target for each character that the step names. */
  sheets: Map<string, string>;
  /** Who the heroes are, if the log does not say so yet. */
  heroesToRecord(note: Note, now: Date): string[] | undefined;
}

const SCENE = "Scene: ";

/** How a link in the note at `from` names the note at `path`, if one can. */
export function linkTargetFor({ files }: VaultReader, path: string, from: string): string | undefined {
  const target = files.linkText(path, from);
  return isLinkable(target) ? target : undefined;
}

/** A note's title, which is a link where it can be. */
export const titleLinked = (vault: VaultReader, path: string, from: string): Line => [
  { bold: noteName(path), note: linkTargetFor(vault, path, from) },
];

/** A look at a sheet, the party or the house rules does not take play anywhere. */
function isScene({ vaultIndex }: VaultReader, path: string): boolean {
  const { blocks = [], phrases = [] } = vaultIndex.contentsByPath.get(path) ?? {};
  const isReference = (block: Block): boolean =>
    block.kind === "char"
      ? !block.value?.npc || sameName(block.name ?? "", noteName(path))
      : block.kind === "party" || block.kind === "rules";
  const showsOthers = blocks.some(({ kind, name }) => kind === "char" && name === undefined);
  return blocks.length === 0 || phrases.length > 0 || showsOthers || !blocks.every(isReference);
}

const rollersIn = ({ results }: Transaction): Character[] =>
  results.flatMap(({ roller, opponent }) => [roller, opponent]).flatMap((character) => character ?? []);

/** The sheet that a step means by a name, or by the label of a copy. Of namesakes, it is the one that was changed. */
function sheetNamed(transaction: Transaction, label: string): Block | undefined {
  const rolled = rollersIn(transaction).find(({ name }) => name === label);
  if (rolled) return rolled.block;
  const called = (name: string): Block[] => [...transaction.sheetsRead].filter((sheet) => sheet.name === name);
  const sheets = called(label).length > 0 ? called(label) : called(label.replace(/ \d+$/, ""));
  const meant = sheets.length > 1 ? sheets.filter((sheet) => transaction.values.has(sheet)) : sheets;
  return meant.length === 1 ? meant[0] : undefined;
}

function sheetTarget(vault: VaultReader, { path, name = "", anchors = [] }: Block, from: string): string | undefined {
  const target = path && path !== from ? linkTargetFor(vault, path, from) : undefined;
  if (!target || sameName(name, noteName(path))) return target;
  const heading = anchors.findLast((anchor) => sameName(anchor, name) && isLinkable(anchor));
  return heading ? `${target}#${heading}` : target;
}

const isPlainBold = (part: Line[number]): part is BoldPart => typeof part !== "string" && !part.linked;

/** Someone from outside the session's party, who is played in another party's own notes. */
function isAnotherPartys(transaction: Transaction, { game, serial = 0 }: Block): boolean {
  const { takenFrom, logPath } = transaction;
  if (!takenFrom || sessionOver({ vault: transaction, path: takenFrom }, game)) return false;
  const parties = nearestParties({ vault: transaction, path: logPath }, transaction.vaultIndex.games);
  return parties.length > 0 && !parties.some((party) => memberSerials(transaction, party).includes(serial));
}

/** Undefined unless the step is logged in a running session. */
export function storyOf(transaction: Transaction): Story | undefined {
  const { logPath, takenFrom, lines, moves } = transaction;
  const session = transaction.vaultIndex.sessions.running();
  // A link to a note that is about to be renamed might be left behind.
  if (session?.path !== logPath || moves.length > 0) return undefined;
  const sheets = new Map<string, string>();
  const named: Named[] = [];
  const involved = [...rollersIn(transaction), ...transaction.blows.map(({ target }) => target)];
  for (const name of new Set(lines.flatMap((parts) => parts.filter(isPlainBold).map((part) => part.bold)))) {
    const character = involved.find((each) => each.name === name);
    const sheet = sheetNamed(transaction, name);
    const isStranger = character?.sheet.npc || sheet?.name !== name || isAnotherPartys(transaction, sheet);
    if (character ?? sheet) named.push({ name, sheet: isStranger ? undefined : sheet });
    const target = sheet && sheetTarget(transaction, sheet, logPath);
    if (target) sheets.set(name, target);
  }
  const inScene = takenFrom && takenFrom !== logPath && isScene(transaction, takenFrom);
  const scene = inScene ? line`${SCENE}${titleLinked(transaction, takenFrom, logPath)}` : undefined;
  return {
    started: session.started,
    scene,
    sheets,
    // Only today's lines are read, so a session that runs past midnight has its heroes recorded again.
    heroesToRecord: (note, now) =>
      heroesToRecord({ vault: transaction, path: logPath }, named, withHeroes(logOf(note, dayOf(now))).at(-1)?.heroes),
  };
}

/** The part of the log's section that the latest session has written. */
function sessionIn(note: Note, section: Range): Range {
  const start = markdownOf(sessionEntry("started"));
  for (const { at, markdown } of entriesWith(note, start, section))
    if (markdown === start) return { from: at, to: section.to };
  return section;
}

function lastScene(note: Note, session: Range): string | undefined {
  const start = `${SCENE}**`;
  for (const { markdown } of entriesWith(note, start, session)) if (markdown.startsWith(start)) return markdown;
  return undefined;
}

/** A step's lines as they go into this note. `underBlock` is for lines that are kept out of the log's section. */
export function withLinks(note: Note, heading: string, lines: Line[], story: Story, underBlock: boolean): Line[] {
  const scene = underBlock ? undefined : story.scene;
  if (!scene && story.sheets.size === 0) return lines;
  const { length } = note.text;
  const section = sectionOf(note, heading) ?? { from: length, to: length };
  const session = sessionIn(note, section);
  const underBlocks = [
    { from: 0, to: section.from },
    { from: section.to, to: length },
  ];
  const isLogged = (link: string): boolean =>
    !entriesWith(note, link, session).next().done ||
    underBlocks.some((range) =>
      [...entriesWith(note, link, range)].some((found) => stampOf(note, found) >= story.started),
    );
  const unlinked = new Map([...story.sheets].filter(([name, sheet]) => !isLogged(markdownOf([{ bold: name, sheet }]))));
  const linked = lines.map((parts) =>
    parts.map((part) => {
      if (!isPlainBold(part)) return part;
      const sheet = unlinked.get(part.bold);
      unlinked.delete(part.bold);
      return { ...part, sheet };
    }),
  );
  return scene && markdownOf(scene) !== lastScene(note, session) ? [scene, ...linked] : linked;
}
