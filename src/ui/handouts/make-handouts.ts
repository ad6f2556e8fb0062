import { Notice } from "obsidian";
import type { PartyBlock } from "../../index/block";
import { NOWHERE } from "../../index/places";
import { handoutsNote } from "../../play/handouts/handouts-note";
import { pickBlock } from "../controls/pickers";
import { makeNotes } from "../log/session-commands";
import type { Services } from "../view/services";

export const makeHandouts = (services: Services, party: PartyBlock): Promise<unknown> =>
  makeNotes(services, { lookedAt: NOWHERE }, (transaction) => {
    transaction.newNotes.push(handoutsNote(transaction, party.path ? transaction.current(party) : party));
  });

/** Takes the party in play, and asks if there are several. */
export async function makeHandoutsCommand(services: Services): Promise<void> {
  await services.index.settled();
  const { party, rivals } = services.playing.now(services.index.scope("").vault);
  if (party) await makeHandouts(services, party);
  else if (rivals.length === 0) new Notice("Handouts are made for a party. Insert a party block first.");
  else pickBlock(services, "Which party?", rivals, (chosen) => void makeHandouts(services, chosen));
}
