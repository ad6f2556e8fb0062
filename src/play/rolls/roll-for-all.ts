import { Refusal } from "../../index/refusal";
import type { Character } from "../sheets/character";
import type { OpenRoll, Roll } from "./roll";

/** One roll for everyone who can make it. */
export function rollForAll(open: OpenRoll, characters: Character[]): Roll {
  const able = characters.filter(({ game, sheet, rules }) => !game.health(sheet, rules).down);
  return {
    title: open.title,
    chance: null,
    perform(transaction) {
      if (able.length === 0) throw new Refusal("Nobody here is able to roll.");
      transaction.dice.share(() => {
        for (const character of able) open.rollFor(character.again(transaction)).perform(transaction);
      });
    },
  };
}
