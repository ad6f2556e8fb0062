import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { optional } from "../../index/refusal";
import { gameOf } from "../../play/game";
import { noteWords } from "../../play/log/note-words";
import { presentIn } from "../../play/party/party";
import { spacedWordsIn } from "../../play/players/passage";
import type { Character } from "../../play/sheets/character";
import { tidy } from "../../text/names";
import { DialogFooter, openDialog } from "../controls/dialog";
import { Input, Select } from "../controls/fields";
import { passageOf, selectionIn } from "../players/exhibit";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { useView } from "../view/view-context";

function speakersAtTable({ index, playing }: Services): Character[] {
  const { vault } = index.scope("");
  const { party, rivals } = playing.now(vault);
  return (party ? [party] : rivals).flatMap((each) => optional(() => presentIn(vault, gameOf(each), each)) ?? []);
}

/** As much of the selection as the player view would show. */
function selectedWords(services: Services, path: string): string {
  const editor = services.notes.editorOf(path);
  if (!editor?.getSelection()) return "";
  const parts = optional(() => passageOf(services, editor.getValue(), path, selectionIn(editor)));
  return tidy(spacedWordsIn(parts ?? []));
}

const REFEREE = "referee";

function NoteForm({ origin, close }: { origin: Origin; close: () => void }): VNode {
  const { services, element } = useView();
  const [speakers] = useState(() => speakersAtTable(services));
  const [words, setWords] = useState(() => selectedWords(services, origin.lookedAt.path));
  const [who, setWho] = useState(REFEREE);
  const speaker = who === REFEREE ? undefined : speakers[Number(who)];
  return (
    <>
      <Input
        label="Words"
        class="oc-wide"
        placeholder="What happened?"
        value={words}
        onInput={setWords}
        onEnter={() => element.querySelector<HTMLElement>(".oc-footer .oc-primary")?.click()}
      />
      {speakers.length > 0 && (
        <Select
          label="Said by"
          value={who}
          options={[[REFEREE, "The referee"], ...speakers.map(({ name }, i): [string, string] => [String(i), name])]}
          onChange={setWho}
        />
      )}
      <small>It goes into the log, and the players will read it in their recap.</small>
      <DialogFooter
        label="Note this"
        blocked={words.trim() ? undefined : "Type something first."}
        close={close}
        submit={() => services.dispatcher.act(origin, (transaction) => noteWords(transaction, words, speaker))}
      />
    </>
  );
}

/** Asks for words to add to the log, starting from the selection. */
export const openNoteThis = (services: Services, origin: Origin): void =>
  openDialog(services, {
    title: "Note this",
    path: origin.lookedAt.path,
    content: (close) => <NoteForm origin={origin} close={close} />,
  });
