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
  const [endsSession, setEndsSession] = useState(true);
  const { dispatcher } = party.services;
  const inSession = party.vault.vaultIndex.sessions.running() !== undefined;
  const { awarded, questions, blocked } = useSecondAwards(
    game,
    present.map(({ name }) => name),
    origin.lookedAt.path,
  );
  const action: Action = (transaction) => {
    const given = present.flatMap((character, i): [string, string][] =>
      awarded[i] ? [[character.again(transaction).name, wrapUp.give(transaction, character, awards[i], ending)]] : [],
    );
    logRecap(transaction, game, new Map(given), party.path);
    if (endsSession && transaction.vaultIndex.sessions.running()) endSession(transaction);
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
      <DialogFooter label="Wrap up" blocked={blocked} close={close} submit={() => dispatcher.act(origin, action)}>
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
