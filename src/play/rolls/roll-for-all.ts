import { attempt, Refusal } from "../../index/refusal";
import { bold, line } from "../../markdown/line";
import type { Character } from "../sheets/character";
import { downOf, type OpenRoll, type Roll } from "./roll";

/** One roll for everyone who can make it. It says why anyone who is standing could not. */
export const rollForAll = (open: OpenRoll, characters: Character[]): Roll => ({
  title: open.title,
  chance: null,
  perform(transaction) {
    const reasons: string[] = [];
    const rolls = characters.flatMap((character) => {
      if (downOf(character)) return [];
      const current = character.again(transaction);
      const roll = attempt(() => open.rollFor(current));
      const reason = roll instanceof Refusal ? roll.message : roll.barred;
      if (reason === undefined) return roll as Roll;
      reasons.push(reason);
      transaction.remark(line`${bold(current.name)} does not roll. ${reason}`);
      return [];
    });
    if (rolls.length === 0) throw new Refusal(reasons[0] ?? "Nobody here is able to roll.");
    transaction.dice.share(() => rolls.forEach((roll) => roll.perform(transaction)));
  },
});
