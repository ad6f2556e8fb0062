import type { VNode } from "preact";
import type { Game } from "../../play/game";
import type { RatingChoice } from "../../play/rolls/roll";
import type { Character } from "../../play/sheets/character";
import { RollButton } from "../controls/buttons";
import type { ViewContext } from "../view/view-context";
import { AdjustButton, adjusted, AdjustPanel } from "./adjust";

interface Choosing {
  adjust?: VNode;
  buttons: VNode;
  exampleDice?: string;
}

/** A button for each rating, and one **Adjust** for them all. `who` is whose row it is, where a block has several. */
export function ratingChoices(view: ViewContext, game: Game, choices: RatingChoice[], who?: Character): Choosing {
  const bent = choices.map(([name, roll]) => ({ name, ...adjusted(view, roll, who) }));
  const [first] = bent;
  return {
    adjust: first && <AdjustButton adjusted={first} />,
    buttons: (
      <>
        <div class="oc-row">
          {bent.map(({ name, roll, spends }) => (
            <RollButton
              subject={who ? `${name} for ${who.name}` : name}
              shows={[roll.detail]}
              roll={roll}
              spends={spends}
              class=""
            >
              {name} <small>{roll.detail}</small>
            </RollButton>
          ))}
        </div>
        {first?.isOpen && <AdjustPanel adjusted={first} game={game} forAnyRating />}
      </>
    ),
    exampleDice: first?.roll.exampleDice,
  };
}
