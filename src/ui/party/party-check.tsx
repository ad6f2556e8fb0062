/** The controls that set the party's check, and the roll that they describe. */
import type { VNode } from "preact";
import type { Game } from "../../play/game";
import type { RollWords } from "../../play/rolls/contract";
import type { OpenRoll } from "../../play/rolls/roll";
import type { Character } from "../../play/sheets/character";
import type { GameViews } from "../blocks/game-views";
import { plainOptions, Select, TargetField, wholeIn } from "../controls/fields";
import { type Slot, slot, startingAt } from "../view/slots";
import { useView } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";

const RATING = slot<string | undefined>(undefined);
const TERMS = { plus: slot(""), minus: slot("") };
const TARGET = slot("");

const targetSlot = (game: Game): Slot<string> => startingAt(TARGET, String(game.usualDifficulty));

/** The names that at least one of the characters can use. */
const namesAmong = (game: Game, characters: Character[], list: keyof RollWords): string[] => [
  ...new Set(characters.flatMap(({ rules, sheet }) => Object.keys(game.rollWords(rules, sheet)[list]))),
];

const chosenRating = (view: ViewMemory, game: Game, characters: Character[]): string =>
  view.get(RATING) ?? namesAmong(game, characters, "ratings")[0] ?? "";

/** Refuses a target that is not a whole number. */
export const chosenCheck = (view: ViewMemory, { game, targetLabel }: GameViews, characters: Character[]): OpenRoll =>
  game.partyCheck({
    rating: chosenRating(view, game, characters),
    plus: view.get(TERMS.plus),
    minus: view.get(TERMS.minus),
    target: wholeIn(targetLabel, view.get(targetSlot(game))),
  });

export function CheckFields({ views, characters }: { views: GameViews; characters: Character[] }): VNode {
  const view = useView();
  const { game, targetLabel } = views;
  const termField = (term: keyof typeof TERMS): VNode | undefined => {
    const names = namesAmong(game, characters, term);
    if (!game.termLabels || names.length === 0) return undefined;
    return (
      <Select
        label={game.termLabels[term]}
        value={view.get(TERMS[term])}
        options={[["", "None"], ...plainOptions(names)]}
        onChange={(name) => view.set(TERMS[term], name)}
      />
    );
  };
  return (
    <>
      <Select
        label="Check"
        value={chosenRating(view, game, characters)}
        options={plainOptions(namesAmong(game, characters, "ratings"))}
        onChange={(rating) => view.set(RATING, rating)}
      />
      {termField("plus")}
      {termField("minus")}
      <TargetField label={targetLabel} slot={targetSlot(game)} words={game.difficulties} />
    </>
  );
}
