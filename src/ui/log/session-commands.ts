/** The commands that make a note from a session. */
import { Notice, type TFile } from "obsidian";
import { noteName } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import { nextSessionNote } from "../../play/log/next-session";
import { logPlayersRecap, playersRecap } from "../../play/log/players-recap";
import { startSession } from "../../play/log/session";
import type { NewNote } from "../../play/log/session-notes";
import type { Services } from "../view/services";

/** Drafts a note from freshly read text, and makes it. Undefined, once the user has been told why, if that fails. */
export async function createNote<N extends NewNote>(
  { app, dispatcher }: Services,
  lookedAt: string,
  draft: (vault: VaultReader) => N,
): Promise<(N & { file: TFile }) | undefined> {
  let note: N | undefined;
  const { saved } = await dispatcher.act({ lookedAt }, (transaction) => void (note = draft(transaction)));
  if (!saved || !note) return undefined;
  try {
    return { ...note, file: await app.vault.create(note.path, note.text) };
  } catch (error) {
    new Notice(`${noteName(note.path)} could not be made: ${error instanceof Error ? error.message : String(error)}`);
    return undefined;
  }
}

export async function writeRecapForPlayers(services: Services, lookedAt: string): Promise<void> {
  const { app, dispatcher, games, settings } = services;
  const recap = await createNote(services, lookedAt, (vault) => playersRecap(vault, games, lookedAt));
  if (!recap) return;
  await dispatcher.act({ lookedAt }, (transaction) =>
    logPlayersRecap(transaction, recap, new Date(), settings.logHeading),
  );
  await app.workspace.getLeaf().openFile(recap.file);
}

export async function startNextSession(services: Services, lookedAt: string): Promise<void> {
  const { app, dispatcher, games, settings } = services;
  const next = await createNote(services, lookedAt, (vault) => nextSessionNote(vault, games, lookedAt));
  if (!next) return;
  await dispatcher.act({ lookedAt: next.path }, (transaction) =>
    startSession(transaction, next.path, new Date(), settings.logHeading),
  );
  await app.workspace.getLeaf().openFile(next.file);
}
