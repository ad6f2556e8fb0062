import type { App } from "obsidian";
import type { VaultReader } from "../../index/vault-reader";
import { type Play, whereWePlay } from "../../play/place/where";
import { activeNote } from "../../vault/active-note";
import type { Finished } from "./dispatcher";

/** Changes when another note is opened, or another party chosen. */
export const PLAYING_KEY = "playing";

/** Asks where we are playing, as the referee moves from note to note. */
export class Playing {
  /** The handles of the party that was last shown or chosen, and of the fight that was last played in. */
  party = "";
  fight = "";

  constructor(private app: App) {}

  now(vault: VaultReader): Play {
    vault.asked.add(PLAYING_KEY);
    const lately = { party: vault.blockAt(this.party, "party"), fight: vault.blockAt(this.fight, "encounter") };
    const play = whereWePlay({ vault, path: activeNote(this.app) }, lately);
    // Until every note is read, a nearer party may be still to come.
    if (play.party && vault.vaultIndex.ready) this.party = vault.handleOf(play.party);
    return play;
  }

  record({ outcome: { transaction, writes } }: Finished): void {
    const fight = writes.flatMap(({ changes }) => changes).findLast(({ after }) => after.kind === "encounter");
    if (fight && transaction) this.fight = transaction.handleOf(fight.after);
  }
}
