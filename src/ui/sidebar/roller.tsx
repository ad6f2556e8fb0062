import type { VNode } from "preact";
import { Refusal } from "../../index/refusal";
import { isConsequence } from "../../play/consequences/consequence";
import type { Game } from "../../play/game";
import { readInAnyGame } from "../../play/rolls/offer-phrase";
import { isOpen, rolling } from "../../play/rolls/roll";
import { SlotInput, TableDice } from "../controls/fields";
import { PhraseButton } from "../rolls/inline-roll";
import { askWho } from "../rolls/quick-roll";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";

const PHRASE = slot("");

/** Takes any phrase. */
export function Roller({ played }: { played?: Game }): VNode {
  const view = useView();
  const { services } = view;
  const typed = view.get(PHRASE).trim();
  const { game, phrase, prepared } = (typed ? readInAnyGame(view, services.games, typed, played)[0] : undefined) ?? {};
  const roll = (): void => {
    if (!game || !prepared || prepared instanceof Refusal) return;
    if (isOpen(prepared)) return askWho(services, view.origin, view.path, game, prepared);
    // A roll is often made again, but a second Enter must not deal a wound twice.
    return isConsequence(prepared) ? view.act(prepared.perform, PHRASE) : view.act(rolling(prepared));
  };
  return (
    <>
      <div class="oc-row">
        <SlotInput bare label="Phrase" slot={PHRASE} placeholder="2d6 + 1, or party takes 1" onEnter={roll} />
        <TableDice bare />
      </div>
      {game && phrase && (
        <div class="oc-row">
          <PhraseButton game={game} phrase={phrase} />
        </div>
      )}
    </>
  );
}
