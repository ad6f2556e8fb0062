import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { logRecap } from "../../play/log/recap";
import { endSession } from "../../play/log/session";
import type { Character } from "../../play/sheets/character";
import type { Action } from "../../play/transactions/transaction";
import type { GameViews } from "../blocks/game-views";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Check } from "../controls/form-parts";
import type { ViewContext } from "../view/view-context";

function WrapUp({
  party,
  views,
  present,
  close,
}: {
  party: ViewContext;
  views: GameViews;
  present: Character[];
  close: () => void;
}): VNode {
  const { wrapUp, game } = views;
  const [awards, setAwards] = useState(present.map(() => wrapUp.initial));
  const [ending, setEnding] = useState(false);
  const [endsSession, setEndsSession] = useState(false);
  const [origin] = useState(party.origin);
  const { dispatcher } = party.services;
  const inSession = party.vault.vaultIndex.sessions.running() !== undefined;
  const action: Action = (transaction) =>
    logRecap(
      transaction,
      game,
      new Map(
        present.map((character, i) => [
          character.again(transaction).name,
          wrapUp.give(transaction, character, awards[i], ending),
        ]),
      ),
    );
  const submit = async (): ReturnType<typeof dispatcher.act> => {
    const outcome = await dispatcher.act(origin, action);
    // A step of its own, since a session's end cannot be undone and the awards can.
    if (outcome.saved && endsSession) await dispatcher.act({ lookedAt: origin.lookedAt }, endSession);
    return outcome;
  };
  return (
    <>
      {present.map((character, i) => (
        <fieldset>
          <legend>{character.name}</legend>
          {h(wrapUp.Award, {
            character,
            award: awards[i],
            onChange: (award) => setAwards((all) => all.with(i, award)),
          })}
        </fieldset>
      ))}
      <DialogFooter label="Wrap up" close={close} submit={submit}>
        {wrapUp.ending && <Check label={wrapUp.ending} checked={ending} onChange={setEnding} />}
        {inSession && <Check label="End the session" checked={endsSession} onChange={setEndsSession} />}
      </DialogFooter>
    </>
  );
}

export const openWrapUp = (party: ViewContext, views: GameViews, present: Character[]): void =>
  openDialog(party.services, {
    title: "Wrap up the session",
    path: party.path,
    class: `oc-${views.game.id}`,
    content: (close) => <WrapUp party={party} views={views} present={present} close={close} />,
  });
