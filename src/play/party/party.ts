import { bold, line } from "../../markdown/line";
import { quote } from "../../text/names";
import { type Block, blockId, languageOf, noteName } from "../../index/block";
import { blaming, type Character, findCharacter } from "../sheets/character";
import type { Game, GameTypes } from "../game";
import { keys } from "../../index/vault-index";
import { Refusal } from "../../index/refusal";
import { nearest, visible } from "../../index/candidates";
import { resolve } from "../../index/resolve";
import type { Transaction } from "../transactions/transaction";
import type { Scope, VaultReader } from "../../index/vault-reader";

export interface WrittenParty {
  name?: string;
  members?: string[];
  absent?: string[];
  notes?: string;
}

export interface Member<T extends GameTypes = GameTypes> {
  character: Character<T>;
  /** As the party block names them. */
  typed: string;
  /** As `absent` names them, if it does. */
  absentAs?: string;
}

export function membersOf<T extends GameTypes>(
  vault: VaultReader,
  game: Game<T>,
  block: Block<WrittenParty>,
): Member<T>[] {
  const { members = [], absent = [] } = vault.read(block);
  const scope = { vault, path: block.path };
  const byId = new Map<string, Member<T>>();
  const idOf = (typed: string): string => blockId(resolve(scope, game, "char", typed));
  for (const typed of members) {
    if (byId.has(idOf(typed))) throw new Refusal(`${quote(typed)} is in the party twice.`, { about: typed });
    byId.set(idOf(typed), { typed, character: findCharacter(scope, game, typed) });
  }
  for (const typed of absent) {
    // A name can mean a linked member even where another campaign has a nearer namesake.
    const member = [...byId.values()].find(({ character }) => character.name === typed) ?? byId.get(idOf(typed));
    if (!member) throw new Refusal(`${quote(typed)} is marked absent, but is not a member.`, { about: typed });
    member.absentAs = typed;
  }
  return [...byId.values()];
}

export const presentIn = <T extends GameTypes>(vault: VaultReader, game: Game<T>, block: Block): Character<T>[] =>
  blaming(block, () => membersOf(vault, game, block)).flatMap((member) => (member.absentAs ? [] : [member.character]));

/** The members of the nearest party who are at the table. */
export function nearestParty<T extends GameTypes>(scope: Scope, game: Game<T>): Character<T>[] {
  const { vault, path } = scope;
  const language = languageOf({ game, kind: "party" });
  const [party, rival] = nearest(visible(scope, keys.all(language)), path);
  if (party?.path !== path) vault.requireIndex("the party");
  if (party && rival) {
    const names = [party, rival].map((block) => `${block.name ?? "one"} in ${noteName(block.path)}`);
    throw new Refusal(
      `Two parties are equally near: ${names.join(" and ")}. Move one, or list its folder under “Folders to ignore” in the settings.`,
    );
  }
  return party ? presentIn(vault, game, party) : [];
}

export function setAbsent(transaction: Transaction, stale: Block<WrittenParty>, typed: string, away: boolean): void {
  const block = transaction.current(stale);
  const member = membersOf(transaction, block.game, block).find((each) => each.typed === typed);
  if (!member || away === (member.absentAs !== undefined)) return;
  const others = (transaction.read(block).absent ?? []).filter((name) => name !== member.absentAs);
  const absent = away ? [...others, typed] : others;
  transaction.change(block, { absent: absent.length > 0 ? absent : undefined });
  transaction.log(line`${bold(member.character.name)} is ${away ? "absent" : "back at the table"}`);
}

export function addMember(transaction: Transaction, stale: Block<WrittenParty>, typed: string, name: string): void {
  const block = transaction.current(stale);
  transaction.change(block, { members: [...(transaction.read(block).members ?? []), typed] });
  membersOf(transaction, block.game, block);
  transaction.log(line`${bold(name)} joins the party`);
}
