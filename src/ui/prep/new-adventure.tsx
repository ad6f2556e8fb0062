import { type TAbstractFile, TFolder, type Vault } from "obsidian";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { blockId, fileNameFor, type PartyBlock, titleOf } from "../../index/block";
import { NOWHERE } from "../../index/places";
import { attempt, Refusal } from "../../index/refusal";
import { namesInUse, roster } from "../../index/resolve";
import { realDie } from "../../play/dice/dice";
import type { Game } from "../../play/game";
import { adventureNotes } from "../../play/prep/adventure";
import { existingParty, type LineUp, LONGEST_FILE_NAME, readSeats } from "../../play/prep/line-up";
import { houseRules } from "../../play/sheets/house-rules";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Select } from "../controls/fields";
import { TextField } from "../controls/form-parts";
import { makeNotes } from "../log/session-commands";
import type { Services } from "../view/services";
import { useView } from "../view/view-context";

interface Answers {
  gameId?: string;
  title?: string;
  parent?: string;
  /** An existing party, as it was when it was chosen. */
  party?: PartyBlock;
  players?: string;
}

// Cutting a name short can leave a dot at the end, which a folder's name may not have.
const folderName = (typed = ""): string => fileNameFor(fileNameFor(typed).slice(0, LONGEST_FILE_NAME));

/** The adventure's folder, spelt like the folders that it is in, and whatever is in the way of making it. */
function placeFor(vault: Vault, { parent = "", title }: Answers): { folder: string; obstacle?: TAbstractFile } {
  const names = [...parent.split("/"), title].map((name) => folderName(name)).filter(Boolean);
  let found: TAbstractFile | undefined = vault.getRoot();
  for (const [i, name] of names.entries()) {
    if (!(found instanceof TFolder)) break;
    found = found.children.find((child) => child.name.toLowerCase() === name.toLowerCase());
    names[i] = found?.name ?? name;
  }
  return { folder: names.join("/"), obstacle: found };
}

const partyLabel = ({ name = "The party", path }: PartyBlock): string => `${name} (${path.replace(/\.md$/, "")})`;

function NewAdventure({ close }: { close: () => void }): VNode {
  const view = useView();
  const { services } = view;
  const [answers, setAnswers] = useState<Answers>({});
  const answer = (key: Exclude<keyof Answers, "party">) => (text?: string) =>
    setAnswers((old) => ({ ...old, [key]: text }));
  const game = (services.games.find(({ id }) => id === answers.gameId) ?? services.games[0]) as Game;
  const parties = roster(view, game, "party");
  const chosen = answers.party?.game === game ? answers.party : undefined;
  const party = chosen && view.vault.current(chosen);
  const chooseParty = (id: string): void =>
    setAnswers((old) => ({ ...old, party: parties.find((block) => blockId(block) === id) }));
  const isGone = party !== undefined && !parties.includes(party);
  const listed = isGone ? [...parties, party] : parties;
  const { folder, obstacle } = placeFor(services.app.vault, answers);
  const lineUp = attempt((): LineUp => {
    if (!folderName(answers.title)) throw new Refusal("Give it a title.");
    if (obstacle) throw new Refusal(`The vault already has ${obstacle.path}.`);
    if (isGone) throw new Refusal(`${titleOf(party)} is no longer in the vault. Choose another party.`);
    return party ? existingParty(view.vault, party, folder) : readSeats(answers.players);
  });
  const submit = (): ReturnType<typeof makeNotes> =>
    makeNotes(services, { id: view.id, lookedAt: NOWHERE }, (transaction) => {
      if (lineUp instanceof Refusal) throw lineUp;
      const scope = { vault: transaction, path: `${folder}/` };
      const wishes = { folder, lineUp, taken: namesInUse(scope, game) };
      for (const [path, text] of adventureNotes(game, houseRules(scope, game), realDie, wishes))
        transaction.newNotes.push({ path, text });
    });
  return (
    <>
      <TextField label="Title" placeholder="The Haunted Buffet" value={answers.title} onChange={answer("title")} />
      <Select
        label="Game"
        value={game.id}
        options={services.games.map(({ id, title }) => [id, title])}
        onChange={answer("gameId")}
      />
      {listed.length > 0 && (
        <Select
          label="Party"
          value={party ? blockId(party) : ""}
          options={[
            ["", "A new party"],
            ...listed.map((block): [string, string] => [blockId(block), partyLabel(block)]),
          ]}
          onChange={chooseParty}
        />
      )}
      {!party && (
        <TextField
          label="Players"
          placeholder="Ann, Bo as Biffo, Cy"
          value={answers.players}
          onChange={answer("players")}
        />
      )}
      <TextField
        label="Folder"
        placeholder="Where to put it, such as Games"
        value={answers.parent}
        onChange={answer("parent")}
      />
      <small>
        Makes {folderName(answers.title) ? <b>{folder}</b> : "a folder"} with{" "}
        {!party && `a character for each ${answers.players ? "player" : "of four players"}, `}a cast, scenes, a fight,
        house rules and a session note.
      </small>
      <DialogFooter
        label="Create"
        blocked={lineUp instanceof Refusal ? lineUp.message : undefined}
        close={close}
        submit={submit}
      />
    </>
  );
}

export const openNewAdventure = (services: Services): void =>
  openDialog(services, { title: "New adventure", path: "", content: (close) => <NewAdventure close={close} /> });
