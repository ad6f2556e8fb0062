import { type ComponentChildren, h, type VNode } from "preact";
import type { Game } from "../../play/game";
import { isOpen, type Roll, type RollBlock } from "../../play/rolls/roll";
import type { GameTypes } from "../../play/sheets/contract";
import type { GameViews } from "../blocks/game-views";
import { OutcomeText } from "../consequences/outcome-text";
import { RollButton } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { IconButton } from "../controls/icons";
import { openBlockForm } from "../prep/block-form";
import { useView, type ViewContext } from "../view/view-context";
import { AdjustButton, adjusted, AdjustPanel } from "./adjust";
import { partyRolls } from "./party-rolls";
import { ratingChoices } from "./rating-choices";
import { ResultView } from "./result";

/** What one kind of roll block puts in each place. */
interface Parts {
  /** For a block with no name. Otherwise it goes under the name. */
  title?: string;
  /** Under the title. */
  about?: ComponentChildren;
  /** Beside the title. */
  buttons?: ComponentChildren;
  body?: ComponentChildren;
  exampleDice?: string;
}

function singleRoll(view: ViewContext, game: Game, prepared: Roll): Parts {
  const bent = adjusted(view, prepared);
  const { roll, spends } = bent;
  return {
    title: roll.title || prepared.title,
    about: <AdjustButton adjusted={bent} shows={roll.detail} />,
    buttons: <RollButton roll={roll} spends={spends} />,
    body: bent.isOpen && <AdjustPanel adjusted={bent} game={game} />,
    exampleDice: roll.exampleDice,
  };
}

interface RollBlockProps {
  written: GameTypes["roll"];
  offer: RollBlock;
  views: GameViews;
}

function partsOf(view: ViewContext, { written, offer: { prepared, choices, title }, views }: RollBlockProps): Parts {
  const { game } = views;
  if (choices) {
    const { adjust, buttons, exampleDice } = ratingChoices(view, game, choices);
    return { title, buttons: adjust, body: buttons, exampleDice };
  }
  if (!prepared) return { title, body: h(views.FreeRoller, { written }) };
  if (!isOpen(prepared)) return singleRoll(view, game, prepared);
  return { title: prepared.title, ...partyRolls(view, game, prepared) };
}

export function RollBlockView(props: RollBlockProps): VNode {
  const view = useView();
  const { written, views } = props;
  const { services, block } = view;
  const { title, about, buttons, body, exampleDice } = partsOf(view, props);
  return (
    <>
      <div class="oc-bar">
        <div class="oc-who">
          <div class="oc-title">{written.name ?? title ?? `${views.game.title} roll`}</div>
          <div class="oc-about">
            {written.name && title} {about}
          </div>
        </div>
        <div class="oc-row oc-tools">
          {block?.kind === "roll" && block.path && (
            <IconButton
              label="Edit"
              icon="pencil"
              class="oc-edit"
              onClick={() => openBlockForm(services, views.game, "roll", view.origin, block)}
            />
          )}
          {buttons}
        </div>
      </div>
      {body}
      {services.settings.tableDice && (
        <div class="oc-row oc-tools">
          <TableDice example={exampleDice} />
        </div>
      )}
      {(["success", "failure"] as const).map(
        (key) =>
          written[key] && (
            <div key={key} class={`oc-outcome is-${key}`}>
              <b>{key === "success" ? "On a success" : "On a failure"}</b>{" "}
              <OutcomeText outcomes={written} success={key === "success"} />
            </div>
          ),
      )}
      <ResultView key="result" outcomes={written} />
    </>
  );
}
