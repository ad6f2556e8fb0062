import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { noteName, type SheetBlock } from "../../index/block";
import { renameCharacter } from "../../play/references/rename";
import type { Action } from "../../play/transactions/transaction";
import { tidy } from "../../text/names";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Input } from "../controls/fields";
import { pickCharacter } from "../controls/pickers";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { useView } from "../view/view-context";

function RenameForm({ block, origin, close }: { block: SheetBlock; origin: Origin; close: () => void }): VNode {
  const { services, element } = useView();
  const [name, setName] = useState(block.name ?? "");
  const action: Action = (transaction) => renameCharacter(transaction, block, name);
  const retitled = noteName(block.path) === block.name;
  return (
    <>
      <Input
        label="New name"
        class="oc-wide"
        value={name}
        onInput={setName}
        onEnter={() => element.querySelector<HTMLElement>(".oc-footer .oc-primary")?.click()}
      />
      <small>
        Every block and inline roll that refers to {block.name} follows{retitled && ", and so does the note's title"}.
        One Undo takes it all back.
      </small>
      <DialogFooter
        label="Rename"
        blocked={tidy(name) ? undefined : "Give the character a name."}
        close={close}
        submit={() => services.dispatcher.act(origin, action)}
      />
    </>
  );
}

export const askToRename = (services: Services, origin: Origin): void =>
  pickCharacter(services, services.games, services.playing.now(services.index.scope("").vault).path, (block) =>
    openDialog(services, {
      title: `Rename ${block.name}`,
      path: block.path,
      class: `oc-${block.game.id}`,
      content: (close) => <RenameForm block={block} origin={origin} close={close} />,
    }),
  );
