/** A character on a builder's bench: how it is edited, and whether it may be saved. */
import { blockOf, noteName, type SheetBlock } from "../../index/block";
import { attempt, optional, Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import { isError, readBlock } from "../../schema/read-block";
import { writeBlock } from "../../schema/write-block";
import { quote, sameName, tidy } from "../../text/names";
import { equal, merge, type Patch } from "../../text/values";
import type { Game } from "../game";
import { characterFrom, inherit } from "../sheets/character";
import type { GameTypes } from "../sheets/contract";
import { rulesOrBook } from "../sheets/house-rules";

export interface Draft<T extends GameTypes = GameTypes> {
  /** What the block itself will say. */
  written: T["written"];
  /** What it says now. */
  original: T["written"];
  /** What it gets from the sheet that it is based on. */
  inherited: T["written"];
  /** What it comes to, with inheritance and defaults. */
  sheet: T["sheet"];
  rules: T["rules"];
}

/** Gives what the block will say after one change, or throws a refusal. */
export type Edit<T extends GameTypes = GameTypes> = (draft: Draft<T>) => T["written"];

/** A limit of character creation, which is broken if `excess` is above 0. */
export interface Limit {
  id: string;
  excess: number;
  message: string;
}

/** What is picked in the lists beside the name of a new thing, by each list's label. */
export type Choices = Partial<Record<string, string>>;

/** A game's rules for making characters. */
export interface Building<T extends GameTypes = GameTypes> {
  blank(rules: T["rules"]): T["written"];
  limits(sheet: T["sheet"], rules: T["rules"]): Limit[];
  /** The things that are added by typing a name, such as "skill". */
  additions: Record<string, { add(draft: Draft<T>, name: string, choices: Choices): T["written"] }>;
}

export interface BuilderContext<T extends GameTypes = GameTypes> extends Scope {
  game: Game<T>;
  building: Building<T>;
  /** The sheet that is edited, in its latest version. A new character has none. */
  block?: SheetBlock<T["written"]>;
}

const UNNAMED = "Unnamed";

export const patching =
  <T extends GameTypes>(patch: Patch<T["written"]>): Edit<T> =>
  ({ written }) =>
    merge(written, patch);

/** An heir has to say that it is no NPC, or it would inherit being one. */
export const setNpc =
  (npc: boolean): Edit =>
  ({ written, inherited }) =>
    merge(written, { npc: npc === (inherited.npc ?? false) ? undefined : npc });

export function refuseTaken(taken: string | undefined): void {
  if (taken !== undefined) throw new Refusal(`${quote(taken)} is already on the sheet.`);
}

export const originalOf = <T extends GameTypes>(context: BuilderContext<T>): T["written"] =>
  context.block?.value ?? context.building.blank(rulesOrBook(context, context.game));

function withAncestry<T extends GameTypes>(context: BuilderContext<T>, written: T["written"]): T["written"] {
  const whole = inherit(context, context.game, written, context.block ? [context.block] : []);
  return { ...whole, name: written.name ?? UNNAMED };
}

export function draftOf<T extends GameTypes>(context: BuilderContext<T>, written: T["written"]): Draft<T> {
  const rules = rulesOrBook(context, context.game);
  return {
    written,
    original: originalOf(context),
    inherited: optional(() => withAncestry(context, { basedOn: written.basedOn })) ?? {},
    sheet: context.game.complete(optional(() => withAncestry(context, written)) ?? written, rules),
    rules,
  };
}

/** The character as a sheet would draw it. Throws if it has a mistake. */
export const characterOf = <T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
): ReturnType<typeof characterFrom<T>> => characterFrom(context, context.game, withAncestry(context, written));

/** What a block that said this would read as, with every name in its usual spelling. Throws if it would not read. */
function readBack<T extends GameTypes>({ game }: BuilderContext<T>, written: T["written"]): T["written"] {
  const field = game.block("char");
  const { value, problems } = readBlock(field, writeBlock(field, { ...written, name: written.name ?? UNNAMED }));
  if (!value) throw new Refusal(problems.find(isError)?.message ?? "This could not be read back.");
  return merge<WrittenSheet>(value, written.name === undefined ? { name: undefined } : {});
}

/** Text that would not read back is kept as it is, for `objectionTo` to explain. */
export function applyEdit<T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
  edit: Edit<T>,
): T["written"] {
  const edited = edit(draftOf(context, written));
  return optional(() => readBack(context, edited)) ?? edited;
}

/** The first limit that `written` breaks by more than any of `earlier` did. */
function worsened<T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
  earlier: T["written"][],
): Limit | undefined {
  const limitsOf = (each: T["written"]): Limit[] => {
    const { sheet, rules } = draftOf(context, each);
    return context.building.limits(sheet, rules).filter(({ excess }) => excess > 0);
  };
  const tolerated = earlier.flatMap(limitsOf);
  return limitsOf(written).find(({ id, excess }) => !tolerated.some((old) => old.id === id && old.excess >= excess));
}

/** An edit may break no limit further than the sheet or the draft already does. */
export const allows = <T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
  edit: Edit<T>,
): boolean => !worsened(context, edit(draftOf(context, written)), [originalOf(context), written]);

/** Adds a thing whose name was typed, or throws the reason why not. */
export function addTyped<T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
  noun: string,
  typed: string,
  choices: Choices,
): T["written"] {
  const added = context.building.additions[noun]?.add(draftOf(context, written), tidy(typed), choices) ?? written;
  if (equal(added, written)) throw new Refusal(`${quote(typed)} cannot be a name.`);
  const limit = worsened(context, added, [originalOf(context), written]);
  if (limit) throw new Refusal(limit.message);
  return readBack(context, added);
}

function refuseName<T extends GameTypes>(context: BuilderContext<T>, { name, basedOn }: T["written"]): void {
  if (!name) throw new Refusal("Give the character a name.");
  if (sameName(name, context.block?.name ?? "")) return;
  if (context.path && unusedName(context.vault, blockOf(context.game, "char", context.path, ""), name) !== name)
    throw new Refusal(`${noteName(context.path)} already has someone named ${name}.`);
  if (basedOn && sameName(name, basedOn))
    throw new Refusal(`This sheet is based on ${name}, so it needs another name.`);
}

/** Why this cannot be saved. A sheet that already breaks a limit can be, as long as it gets no worse. */
export function objectionTo<T extends GameTypes>(
  context: BuilderContext<T>,
  written: T["written"],
): string | undefined {
  const checked = attempt(() => {
    characterOf(context, readBack(context, written));
    refuseName(context, written);
  });
  return checked instanceof Refusal ? checked.message : worsened(context, written, [originalOf(context)])?.message;
}
