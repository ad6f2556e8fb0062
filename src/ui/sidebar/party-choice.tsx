import type { VNode } from "preact";
import { noteName, type PartyBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { either } from "../../text/names";
import { Button } from "../controls/buttons";
import { partyTitle } from "../party/party-bar";
import { openNewAdventure } from "../prep/new-adventure";
import { useView } from "../view/view-context";

/** Tells parties apart, since they need have no name. */
export const partyLabel = (party: PartyBlock): string =>
  party.name ?? `${partyTitle(party)} in ${noteName(party.path)} (${party.game.title})`;

/** Stands in for the party while there is none, or several could be meant. */
export function PartyChoice({
  parties,
  choose,
}: {
  parties: PartyBlock[];
  choose: (party: PartyBlock) => void;
}): VNode {
  const { vault, services } = useView();
  if (!vault.vaultIndex.ready) return <small>Looking for the party…</small>;
  if (parties.length > 0)
    return (
      <>
        <b>Who is playing?</b>
        {parties.map((party) => (
          <Button label={partyLabel(party)} onClick={() => choose(party)} />
        ))}
      </>
    );
  return (
    <>
      <b>No party yet</b>
      <span>
        Start an adventure, which comes with one, or list your characters in a{" "}
        {either(services.games.map((game) => languageOf({ game, kind: "party" })))} block. They will appear here.
      </span>
      <Button label="New adventure" class="oc-primary" onClick={() => openNewAdventure(services)} />
    </>
  );
}
