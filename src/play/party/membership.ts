/** Changes to who is in a party. Each is made in all of its blocks, so that they stay one party. */
import type { PartyBlock, SheetBlock } from "../../index/block";
import { optional } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import { bold, line } from "../../markdown/line";
import { gameOf } from "../game";
import { blocksOfParty } from "../place/parties";
import type { Transaction } from "../transactions/transaction";
import { type PartyRow, rowsOf } from "./party";

const listed = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);

/** The member whom `stale` names as `typed`, with their row in each block of the party. */
function rowsFor(transaction: Transaction, stale: PartyBlock, typed: string): [PartyBlock, PartyRow][] {
  const party = transaction.current(stale);
  const { name } = rowsOf(transaction, gameOf(party), party).find((row) => row.typed === typed) ?? {};
  return blocksOfParty(transaction, party).flatMap((block): [PartyBlock, PartyRow][] => {
    const rows = optional(() => rowsOf(transaction, gameOf(block), block));
    const row = rows?.find((each) => (block === party ? each.typed === typed : each.name === name));
    return row ? [[block, row]] : [];
  });
}

export function setAbsent(transaction: Transaction, party: PartyBlock, typed: string, away: boolean): void {
  const changing = rowsFor(transaction, party, typed).filter(([, row]) => away !== (row.absentAs !== undefined));
  for (const [block, row] of changing) {
    const others = (transaction.read(block).absent ?? []).filter((name) => name !== row.absentAs);
    transaction.change(block, { absent: listed(away ? [...others, row.typed] : others) });
  }
  if (changing[0]) transaction.log(line`${bold(changing[0][1].name)} is ${away ? "absent" : "back at the table"}`);
}

export function addMember(transaction: Transaction, party: PartyBlock, sheet: SheetBlock): void {
  for (const block of blocksOfParty(transaction, transaction.current(party))) {
    const typed = referenceTo({ vault: transaction, path: block.path }, sheet);
    transaction.change(block, { members: [...(transaction.read(block).members ?? []), typed] });
    rowsOf(transaction, gameOf(block), block);
  }
  transaction.log(line`${bold(sheet.name ?? "")} joins the party`);
}

export function removeMember(transaction: Transaction, party: PartyBlock, typed: string): void {
  const leaving = rowsFor(transaction, party, typed);
  for (const [block, row] of leaving) {
    const { members = [], absent = [] } = transaction.read(block);
    transaction.change(block, {
      members: members.filter((name) => name !== row.typed),
      absent: listed(absent.filter((name) => name !== row.absentAs)),
    });
  }
  if (leaving[0]) transaction.log(line`${bold(leaving[0][1].name)} leaves the party`);
}
