/** The commands that make a note. */
import { PLAYERS_PROPERTY } from "../../index/note-marks";
import type { Place } from "../../index/places";
import { nextSessionNote } from "../../play/log/next-session";
import { logPlayersRecap, playersRecap } from "../../play/log/players-recap";
import { startSession } from "../../play/log/session";
import type { Action } from "../../play/transactions/transaction";
import type { Outcome } from "../../vault/writer";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";

/** Takes a step that makes notes, and opens the first of them. */
export async function makeNotes(
  { app, dispatcher, notes }: Services,
  origin: Origin,
  action: Action,
): Promise<Outcome> {
  const outcome = await dispatcher.act(origin, action);
  const file = outcome.saved && notes.fileAt(outcome.transaction?.newNotes[0]?.path ?? "");
  if (file) await app.workspace.getLeaf().openFile(file);
  return outcome;
}

export const writeRecapForPlayers = (services: Services, lookedAt: Place): Promise<Outcome> =>
  makeNotes(services, { lookedAt }, (transaction) => {
    const recap = playersRecap(transaction, services.games, lookedAt.path);
    transaction.newNotes.push({ path: recap.path, text: `---\n${PLAYERS_PROPERTY}: true\n---\n${recap.text}` });
    logPlayersRecap(transaction, recap, new Date(), services.settings.logHeading);
  });

export const startNextSession = (services: Services, lookedAt: Place): Promise<Outcome> =>
  makeNotes(services, { lookedAt }, (transaction) => {
    const next = nextSessionNote(transaction, lookedAt.path, services.playing.party);
    transaction.newNotes.push(next);
    transaction.takenFrom = undefined;
    startSession(transaction, next.path, new Date(), services.settings.logHeading);
  });
