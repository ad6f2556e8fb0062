/** The log has a line for each round. Whose turn it is, is only shown. */
import { bold, line } from "../../markdown/line";
import type { Transaction } from "../transactions/transaction";

export interface Turn {
  round: number;
  /** The turn before was in another round, or there was none. */
  newRound: boolean;
  back: boolean;
  who?: { name: string; health: { down?: string } };
}

export function tellTurn(transaction: Transaction, { round, newRound, back, who }: Turn): void {
  const up = who ? line`${bold(who.name)} ${who.health.down ? "still acts, on a tie" : "is up"}` : "nobody can act";
  if (newRound) transaction.log(line`${back ? "Back to round" : "Round"} ${round}`);
  if (newRound && who) transaction.remark(line`${up}`);
  else transaction.remark(line`${back ? "Back a turn. " : ""}Round ${round}: ${up}`);
}
