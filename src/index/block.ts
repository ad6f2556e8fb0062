import type { Problem } from "../schema/field";
import { fold, quote } from "../text/names";
import { readBlock } from "../schema/read-block";
import type { Game, Kind } from "../play/game";

/** One of our code blocks, as it stood at one moment. */
export interface Block<V = object> {
  game: Game;
  kind: Kind;
  /** Empty where there is no note, as on a canvas text card. */
  path: string;
  source: string;
  name?: string;
  /** Absent when the block has errors. */
  value?: V;
  problems: Problem[];
  /** Given by the index, and the same for every version of the block, through edits, renames and moves. */
  serial?: number;
  /** The headings above a sheet or party and its `^id`, by which a link can point at it. */
  anchors?: string[];
}

export const languageOf = ({ game, kind }: { game: { id: string }; kind: Kind }): string => `${game.id}-${kind}`;

/** A block is read by the index and again when it is drawn, usually in quick succession. */
const recent = new Map<string, Block>();
const RECENT_BLOCKS = 256;

export function blockOf(game: Game, kind: Kind, path: string, source: string): Block {
  const known = recent.get(source);
  if (known?.game === game && known.kind === kind) return known.path === path ? known : { ...known, path };
  const { name, value, problems } = readBlock(game.block(kind), source);
  const block = { game, kind, path, source, name, value, problems };
  if (recent.size >= RECENT_BLOCKS) recent.clear();
  recent.set(source, block);
  return block;
}

/** Sheets, parties and fights are known by name, and the rest by what they say. */
export const isNamed = (block: Block): block is Block & { name: string } =>
  block.name !== undefined && block.kind !== "roll" && block.kind !== "rules";

/** How a message begins that is about the block. */
export const titleOf = (block: Block): string => (block.name ? quote(block.name) : "This block");

export const firstWordOf = (name: string): string => name.split(/[\s,]/, 1)[0] ?? "";

/** The same for every version of a block within its note. */
const localId = (block: Block): string =>
  `${languageOf(block)}:${isNamed(block) ? fold(block.name) : `\n${block.source.replace(/^\s+/gm, "")}`}`;

export const blockId = (block: Block): string => `${block.path}\n${localId(block)}`;

/** A template's block is filled in later, so no name means it. */
export const hasPlaceholders = ({ source }: Block): boolean => /<%[^<]*%>|\{\{[^{}]*\}\}/.test(source);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const noteName = (path: string): string => path.slice(path.lastIndexOf("/") + 1).replace(/\.md$/, "");

/** A title without what a file name or a link cannot hold. */
export const fileNameFor = (title: string): string =>
  title
    .replace(/[\\/:*?"<>|#^[\]]/g, " ")
    .replace(/\s+/g, " ")
    .replace(/^[. ]+|[. ]+$/g, "");
