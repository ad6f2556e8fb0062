import type { VNode } from "preact";
import { linkTo, referenceTo } from "../../index/resolve";
import type { Fight } from "../../play/fights/contract";
import type { Team } from "../../play/fights/entrants";
import * as turns from "../../play/fights/turns";
import { Button } from "../controls/buttons";
import { pickCharacter } from "../controls/pickers";
import { useView } from "../view/view-context";

export function AddTools({ fight: { game, block, departed } }: { fight: Fight }): VNode {
  const view = useView();
  const add = (team: Team, linked: boolean) => (): void =>
    pickCharacter(view.services, [game], block.path, (sheet) =>
      view.act((transaction) => {
        const scope = { vault: transaction, path: block.path };
        const reference = linked ? linkTo(scope, sheet) : referenceTo(scope, sheet);
        // A link with no count would mean the foe's own sheet, and not a copy.
        turns.join(
          transaction,
          block,
          team,
          team === "foes" && !linked && reference.startsWith("[[") ? `${reference} x1` : reference,
        );
      }),
    );
  return (
    <div class="oc-row">
      <Button label="Add a foe, as a fresh copy" onClick={add("foes", false)} />
      <Button label="Add a foe, on its own sheet" onClick={add("foes", true)} />
      <Button label="Add to the party" onClick={add("party", false)} />
      {departed.map(({ name }) => (
        <Button
          label={`Bring back ${name}`}
          onClick={() => view.act((transaction) => turns.setLeft(transaction, block, name, false))}
        />
      ))}
    </div>
  );
}
