import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { noteName } from "../../index/block";
import { logRecap } from "../../play/log/recap";
import { endSession } from "../../play/log/session";
import { sessionOver } from "../../play/place/parties";
import type { Character } from "../../play/sheets/character";
import type { Action } from "../../play/transactions/transaction";
import type { GameViews } from "../blocks/game-views";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Check } from "../controls/form-parts";
import { useSecondAwards } from "../log/second-awards";
import type { Origin } from "../view/dispatcher";
import { useView, type ViewContext } from "../view/view-context";

function WrapUp({
  party,
  origin,
  views,
  present,
  leftOut,
  close,
}: {
  party: ViewContext;
  origin: Origin;
  views: GameViews;
  present: Character[];
  leftOut: string[];
  close: () => void;
}): VNode {
  const { wrapUp, game } = views;
  const [awards, setAwards] = useState(present.map(() => wrapUp.initial));
  const [ending, setEnding] = useState(false);
  const [endsSession, setEndsSession] = useState(true);
  const { dispatcher } = party.services;
  const { vault, path } = useView();
  const session = vault.vaultIndex.sessions.running()?.path;
  const anotherSession =
    session && !sessionOver({ vault, path }, game)
      ? `Another party's session is running in ${noteName(session)}. End it first.`
      : undefined;
  const { awarded, questions, blocked } = useSecondAwards(
    game,
    present.map(({ name }) => name),
    origin.lookedAt.path,
  );
  const action: Action = (transaction) => {
    const given = present.flatMap((character, i): [string, string][] =>
      awarded[i] ? [[character.again(transaction).name, wrapUp.give(transaction, character, awards[i], ending)]] : [],
    );
    logRecap(transaction, game, new Map(given), path);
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
      {leftOut.map((name) => (
        <small class="oc-warning">{name} is left out until their sheet can be read.</small>
      ))}
      <DialogFooter
        label="Wrap up"
        blocked={anotherSession ?? blocked}
        close={close}
        submit={() => dispatcher.act(origin, action)}
      >
        <div class="oc-row">
          {wrapUp.ending && <Check label={wrapUp.ending} checked={ending} onChange={setEnding} />}
          {session && !anotherSession && (
            <Check label="End the session" checked={endsSession} onChange={setEndsSession} />
          )}
        </div>
      </DialogFooter>
    </>
  );
}

export function openWrapUp(party: ViewContext, views: GameViews, present: Character[], leftOut: string[]): void {
  const { origin } = party;
  openDialog(party.services, {
    title: "Wrap up the session",
    path: party.path,
    class: `oc-${views.game.id}`,
    content: (close) => (
      <WrapUp party={party} origin={origin} views={views} present={present} leftOut={leftOut} close={close} />
    ),
  });
}
