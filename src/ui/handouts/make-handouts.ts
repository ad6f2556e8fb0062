import { Notice } from "obsidian";
import type { PartyBlock } from "../../index/block";
import { nearest, visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { keys } from "../../index/vault-index";
import { handoutsNote } from "../../play/handouts/handouts-note";
import { pickBlock } from "../controls/pickers";
import { createNote } from "../log/session-commands";
import type { Services } from "../view/services";

export async function makeHandouts(services: Services, party: PartyBlock): Promise<void> {
  const note = await createNote(services, party.path, (vault) =>
    handoutsNote(vault, party.path ? vault.current(party) : party),
  );
  if (note) await services.app.workspace.getLeaf().openFile(note.file);
}

/** Takes the party nearest to the open note, and asks if there are several. */
export async function makeHandoutsCommand(services: Services, path: string): Promise<void> {
  await services.index.ready();
  await services.index.settled();
  const scope = services.index.scope(path);
  const all = services.games.flatMap((game) => visible(scope, keys.all(languageOf({ game, kind: "party" }))));
  const parties = nearest(all, path);
  const [party, rival] = parties;
  if (!party) new Notice("Handouts are made for a party. Insert a party block first.");
  else if (rival) pickBlock(services, "Which party?", parties, (chosen) => void makeHandouts(services, chosen));
  else await makeHandouts(services, party);
}
