import type { Problem } from "../markdown/field";
import { fold } from "../markdown/names";
import { readBlock } from "../markdown/read-block";
import type { Game, Kind } from "./game";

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

/** The same for every version of a block within its note. */
const localId = (block: Block): string =>
  `${languageOf(block)}:${isNamed(block) ? fold(block.name) : `\n${block.source.replace(/^\s+/gm, "")}`}`;

export const blockId = (block: Block): string => `${block.path}\n${localId(block)}`;

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const noteName = (path: string): string => path.slice(path.lastIndexOf("/") + 1).replace(/\.md$/, "");
