import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { adventureNotes } from "../play/adventure";
import { realDie } from "../play/dice";
import type { Game } from "../play/game";
import { houseRules } from "../play/house-rules";
import { namesInUse } from "../play/resolve";
import { Select } from "./fields";
import { DialogFooter, openDialog } from "./dialog";
import { TextField } from "./form-parts";
import { fileName } from "./insert";
import { usePanel } from "./panel";
import type { Runtime } from "./runtime";

async function create(runtime: Runtime, game: Game, folder: string): Promise<{ paid: boolean }> {
  const { vault, workspace } = runtime.app;
  await runtime.indexer.settled();
  const scope = runtime.scope(`${folder}/`);
  const taken = namesInUse(scope, game);
  const notes = adventureNotes(game, houseRules(scope, game), realDie, folder, taken);
  await vault.createFolder(folder);
  await vault.createFolder(`${folder}/Characters`);
  const [front] = await Promise.all(notes.map(([path, text]) => vault.create(path, text)));
  if (front) await workspace.getLeaf().openFile(front);
  return { paid: true };
}

function NewAdventure({ close }: { close: () => void }): VNode {
  const { runtime } = usePanel();
  const [title, setTitle] = useState<string | undefined>(undefined);
  const [game, setGame] = useState(runtime.games[0] as Game);
  const folder = fileName(title ?? "")
    .slice(0, 80)
    .trim();
  const exists = runtime.app.vault.getRoot().children.some(({ name }) => name.toLowerCase() === folder.toLowerCase());
  return (
    <>
      <TextField label="Title" placeholder="The Haunted Buffet" value={title} onChange={setTitle} />
      <Select
        label="Game"
        value={game.id}
        options={runtime.games.map(({ id, title: name }) => [id, name])}
        onChange={(id) => setGame(runtime.gameOf(id))}
      />
      <small>Makes a folder with a party of four, a cast, scenes, a fight, house rules and a session note.</small>
      <DialogFooter
        label="Create"
        blocked={!folder ? "Give it a title." : exists ? `The vault already has ${folder}.` : undefined}
        close={close}
        submit={() => create(runtime, game, folder)}
      />
    </>
  );
}

export const openNewAdventure = (runtime: Runtime): void =>
  openDialog(runtime, { title: "New adventure", path: "", content: (close) => <NewAdventure close={close} /> });
