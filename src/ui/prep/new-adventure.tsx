import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fileNameFor } from "../../index/block";
import { namesInUse } from "../../index/resolve";
import { realDie } from "../../play/dice/dice";
import type { Game } from "../../play/game";
import { adventureNotes } from "../../play/prep/adventure";
import { houseRules } from "../../play/sheets/house-rules";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Select } from "../controls/fields";
import { TextField } from "../controls/form-parts";
import type { Services } from "../view/services";
import { useView } from "../view/view-context";

/** An adventure whose notes are being written. */
interface Plan {
  game: Game;
  folder: string;
  notes: [string, string][];
}

async function planFor(services: Services, game: Game, folder: string): Promise<Plan> {
  await services.index.settled();
  const scope = services.index.scope(`${folder}/`);
  const notes = adventureNotes(game, houseRules(scope, game), realDie, folder, namesInUse(scope, game));
  return { game, folder, notes };
}

async function create(services: Services, { folder, notes }: Plan): Promise<{ saved: boolean }> {
  const { vault, workspace } = services.app;
  // What an earlier try left is kept, so that trying again after a failed write finishes the job.
  for (const path of [folder, `${folder}/Characters`]) if (!vault.getFolderByPath(path)) await vault.createFolder(path);
  for (const [path, text] of notes) if (!vault.getFileByPath(path)) await vault.create(path, text);
  const front = vault.getFileByPath(notes[0]?.[0] ?? "");
  if (front) await workspace.getLeaf().openFile(front);
  return { saved: true };
}

function NewAdventure({ close }: { close: () => void }): VNode {
  const { services } = useView();
  const [title, setTitle] = useState<string | undefined>(undefined);
  const [game, setGame] = useState(services.games[0] as Game);
  const [begun, setBegun] = useState<Plan | undefined>(undefined);
  // Cutting it short can leave a dot at the end, which a folder's name may not have.
  const folder = fileNameFor(fileNameFor(title ?? "").slice(0, 80));
  const resumed = begun?.folder === folder && begun.game === game ? begun : undefined;
  const exists =
    !resumed && services.app.vault.getRoot().children.some(({ name }) => name.toLowerCase() === folder.toLowerCase());
  const submit = async (): ReturnType<typeof create> => {
    const plan = resumed ?? (await planFor(services, game, folder));
    setBegun(plan);
    return create(services, plan);
  };
  return (
    <>
      <TextField label="Title" placeholder="The Haunted Buffet" value={title} onChange={setTitle} />
      <Select
        label="Game"
        value={game.id}
        options={services.games.map(({ id, title: name }) => [id, name])}
        onChange={(id) => setGame(services.games.find((each) => each.id === id) ?? game)}
      />
      <small>Makes a folder with a party of four, a cast, scenes, a fight, house rules and a session note.</small>
      <DialogFooter
        label="Create"
        blocked={!folder ? "Give it a title." : exists ? `The vault already has ${folder}.` : undefined}
        close={close}
        submit={submit}
      />
    </>
  );
}

export const openNewAdventure = (services: Services): void =>
  openDialog(services, { title: "New adventure", path: "", content: (close) => <NewAdventure close={close} /> });
