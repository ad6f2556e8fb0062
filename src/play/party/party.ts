import { noteName, type PartyBlock } from "../../index/block";
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import { quote, sameName } from "../../text/names";
import { partiesAt } from "../place/parties";
import { blaming, type Character, characterIn } from "../sheets/character";
import type { GameSheets, GameTypes } from "../sheets/contract";

export interface PartyRow<T extends GameTypes = GameTypes> {
  /** Or why they cannot play. */
  character: Character<T> | Refusal;
  name: string;
  /** As the party block names them. */
  typed: string;
  /** As `absent` names them, if it does. */
  absentAs?: string;
}

export interface Member<T extends GameTypes = GameTypes> extends PartyRow<T> {
  character: Character<T>;
}

export const isMember = <T extends GameTypes>(row: PartyRow<T>): row is Member<T> =>
  !(row.character instanceof Refusal);

/** A row for each name in the block. One member's mistake is theirs alone. */
export function rowsOf<T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: PartyBlock,
  playedAt = block.path,
): PartyRow<T>[] {
  const { members = [], absent = [] } = vault.read(block);
  const sheetOf = (typed: string) => resolve({ vault, path: block.path }, game, "char", typed);
  const sheets = members.map((typed) => optional(() => sheetOf(typed)));
  const rows = members.map((typed, i): PartyRow<T> => {
    const sheet = sheets[i];
    if (sheet && sheets.indexOf(sheet) < i)
      throw new Refusal(`${quote(typed)} is in the party twice.`, { about: typed });
    const character = attempt(() => characterIn(vault, game, sheet ?? sheetOf(typed), playedAt));
    if (character instanceof Waiting) throw character;
    const link = parseLink(typed);
    return { typed, character, name: sheet?.name ?? (link ? link.part || noteName(link.path) : typed) };
  });
  for (const typed of absent) {
    // A name can mean a linked member even where another campaign has a nearer namesake.
    const row =
      rows.find((each) => each.name === typed || sameName(each.typed, typed)) ?? rows[sheets.indexOf(sheetOf(typed))];
    if (!row) throw new Refusal(`${quote(typed)} is marked absent, but is not a member.`, { about: typed });
    row.absentAs = typed;
  }
  return rows;
}

function whole<T extends GameTypes>(row: PartyRow<T>): Member<T> {
  if (isMember(row)) return row;
  throw row.character as Refusal;
}

/** Refuses unless every member can be read. */
export const membersOf = <T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: PartyBlock,
): Member<T>[] => rowsOf(vault, game, block).map(whole);

/** Refuses unless all who are at the table can be read, so that nobody is passed over in silence. */
export const presentIn = <T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: PartyBlock,
  playedAt?: string,
): Character<T>[] =>
  blaming(block, () =>
    rowsOf(vault, game, block, playedAt).flatMap((row) => (row.absentAs ? [] : whole(row).character)),
  );

/** Those whom `party` means in a note. */
export function partyAt<T extends GameTypes>(scope: Scope, game: GameSheets<T>): Character<T>[] {
  const { vault, path } = scope;
  const [party, rival] = partiesAt(scope, game);
  if (party?.path !== path) vault.requireIndex("the party");
  if (party && rival) {
    const names = [party, rival].map((block) => `${block.name ?? "one"} in ${noteName(block.path)}`);
    throw new Refusal(
      `Two parties are equally near: ${names.join(" and ")}. Start a session beside one, or list the other's folder under “Folders to ignore” in the settings.`,
    );
  }
  return party ? presentIn(vault, game, party, path) : [];
}

export const partyOrNobody = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): Character<T>[] =>
  optional(() => partyAt(scope, game)) ?? [];

/** The party with its absent members, for telling a slip of the fingers from a skill that one of them has. */
export const wholeParty = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): Character<T>[] =>
  partiesAt(scope, game)
    .flatMap((party) => optional(() => rowsOf(scope.vault, game, party, scope.path)) ?? [])
    .flatMap((row) => (isMember(row) ? row.character : []));
