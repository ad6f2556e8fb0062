import type { WrittenAdventure } from "../schema/blocks/adventure-block";
import type { WrittenFight } from "../schema/blocks/fight-block";
import type { WrittenParty } from "../schema/blocks/party-block";
import type { WrittenRollBlock } from "../schema/blocks/roll-block";
import type { WrittenSheet } from "../schema/blocks/sheet-block";
import type { Problem } from "../schema/field";
import { readBlock } from "../schema/read-block";
import { fold, quote } from "../text/names";
import { type GameSyntax, type Kind, languageOf } from "./languages";

/** One of our code blocks, as it stood at one moment. */
interface BlockWith<K extends Kind, V> {
  game: GameSyntax;
  kind: K;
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
  /** It is what a form would write, and so no version of any block in a note, whatever its name. */
  isDraft?: boolean;
}

export type SheetBlock<W extends WrittenSheet = WrittenSheet> = BlockWith<"char", W>;
export type FightBlock = BlockWith<"encounter", WrittenFight>;
export type PartyBlock = BlockWith<"party", WrittenParty>;
interface BlocksByKind {
  char: SheetBlock;
  encounter: FightBlock;
  party: PartyBlock;
  roll: BlockWith<"roll", WrittenRollBlock>;
  rules: BlockWith<"rules", object>;
  adventure: BlockWith<"adventure", WrittenAdventure>;
}

export type BlockOf<K extends Kind> = BlocksByKind[K];
export type Block = BlockOf<Kind>;
export type ValueOf<B extends Block> = NonNullable<B["value"]>;

/** A block is read by the index and again when it is drawn, usually in quick succession. */
const recent = new Map<string, Block>();
const RECENT_BLOCKS = 256;

function read(game: GameSyntax, kind: Kind, path: string, source: string): Block {
  const known = recent.get(source);
  if (known?.game === game && known.kind === kind) return known.path === path ? known : { ...known, path };
  const { name, value, problems } = readBlock(game.block(kind), source);
  const block = { game, kind, path, source, name, value, problems } as Block;
  if (recent.size >= RECENT_BLOCKS) recent.clear();
  recent.set(source, block);
  return block;
}

/** Reads a block's text. The game's schema for the kind is what makes the value of that kind. */
export const blockOf = <K extends Kind>(game: GameSyntax, kind: K, path: string, source: string): BlockOf<K> =>
  read(game, kind, path, source) as BlockOf<K>;

/** Sheets, parties and fights are known by name, and the rest by what they say. */
export const isNamed = (block: Block): block is Block & { name: string } =>
  block.name !== undefined && (block.kind === "char" || block.kind === "party" || block.kind === "encounter");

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
