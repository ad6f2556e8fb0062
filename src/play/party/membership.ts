/** Changes to who is in a party. */
import type { PartyBlock } from "../../index/block";
import { bold, line } from "../../markdown/line";
import { gameOf } from "../game";
import { Transaction } from "../transactions/transaction";
import { membersOf } from "./party";

export function setAbsent(transaction: Transaction, stale: PartyBlock, typed: string, away: boolean): void {
  const block = transaction.current(stale);
  const member = membersOf(transaction, gameOf(block), block).find((each) => each.typed === typed);
  if (!member || away === (member.absentAs !== undefined)) return;
  const others = (transaction.read(block).absent ?? []).filter((name) => name !== member.absentAs);
  const absent = away ? [...others, typed] : others;
  transaction.change(block, { absent: absent.length > 0 ? absent : undefined });
  transaction.log(line`${bold(member.character.name)} is ${away ? "absent" : "back at the table"}`);
}

export function addMember(transaction: Transaction, stale: PartyBlock, typed: string, name: string): void {
  const block = transaction.current(stale);
  transaction.change(block, { members: [...(transaction.read(block).members ?? []), typed] });
  membersOf(transaction, gameOf(block), block);
  transaction.log(line`${bold(name)} joins the party`);
}
