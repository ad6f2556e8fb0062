import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { logRecap } from "../../play/log/recap";
import { endSession } from "../../play/log/session";
import type { Character } from "../../play/sheets/character";
import type { Action } from "../../play/transactions/transaction";
import type { GameViews } from "../blocks/game-views";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Check } from "../controls/form-parts";
import { useSecondAwards } from "../log/second-awards";
import type { Origin } from "../view/dispatcher";
import type { ViewContext } from "../view/view-context";

function WrapUp({
  party,
  origin,
  views,
  present,
  close,
}: {
  party: ViewContext;
  origin: Origin;
  views: GameViews;
  present: Character[];
  close: () => void;
}): VNode {
  const { wrapUp, game } = views;
  const [awards, setAwards] = useState(present.map(() => wrapUp.initial));
  const [ending, setEnding] = useState(false);
  const [endsSession, setEndsSession] = useState(false);
  const { dispatcher } = party.services;
  const inSession = party.vault.vaultIndex.sessions.running() !== undefined;
  const { awarded, questions, blocked } = useSecondAwards(
    game,
    present.map(({ name }) => name),
    origin.lookedAt.path,
  );
  const action: Action = (transaction) =>
    logRecap(
      transaction,
      game,
      new Map(
        present.flatMap((character, i) =>
          awarded[i]
            ? [[character.again(transaction).name, wrapUp.give(transaction, character, awards[i], ending)]]
            : [],
        ),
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
          {questions[i]}
          {awarded[i] &&
            h(wrapUp.Award, {
              character,
              award: awards[i],
              onChange: (award) => setAwards((all) => all.with(i, award)),
            })}
        </fieldset>
      ))}
      <DialogFooter label="Wrap up" blocked={blocked} close={close} submit={submit}>
        <div class="oc-row">
          {wrapUp.ending && <Check label={wrapUp.ending} checked={ending} onChange={setEnding} />}
          {inSession && <Check label="End the session" checked={endsSession} onChange={setEndsSession} />}
        </div>
      </DialogFooter>
    </>
  );
}

export function openWrapUp(party: ViewContext, views: GameViews, present: Character[]): void {
  const { origin } = party;
  openDialog(party.services, {
    title: "Wrap up the session",
    path: party.path,
    class: `oc-${views.game.id}`,
    content: (close) => <WrapUp party={party} origin={origin} views={views} present={present} close={close} />,
  });
}
