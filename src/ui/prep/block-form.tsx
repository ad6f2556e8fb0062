/** The dialog that inserts or edits a roll or a fight, and draws the block as it would be. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BlockOf } from "../../index/block";
import { attempt, optional, Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { readAsPlayed } from "../../play/adventure/blocks";
import type { Game } from "../../play/game";
import { partyOrNobody } from "../../play/party/party";
import { fenceFor } from "../../play/prep/adventure";
import { blockInForm, draftBlock, firstFight, type FormKind, saveEdits, withEdits } from "../../play/prep/block-form";
import { catchUp, changesTo, type Edited, pick, settled } from "../../play/prep/three-way";
import { isError } from "../../schema/read-block";
import { quote, spellKey } from "../../text/names";
import { DialogFooter, openDialog, useUnsaved } from "../controls/dialog";
import { TextField } from "../controls/form-parts";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { useView, type ViewContext } from "../view/view-context";
import { ClashChoice } from "./builder-parts";
import { FightFields } from "./fight-form";
import { insertInNote } from "./insert";
import { RollFields } from "./roll-form";

type Written = { name?: string };

const NOUNS = { roll: "roll", encounter: "fight" };

function firstValue(view: ViewContext, game: Game, kind: FormKind): object {
  if (kind === "roll") return view.services.viewsOf(game).firstRoll(partyOrNobody(view, game));
  const fight = firstFight(view, game);
  return { name: unusedName(view.vault, draftBlock(game, kind, view.path, fight), "Fight"), ...fight };
}

interface Props {
  game: Game;
  kind: FormKind;
  origin: Origin;
  block?: BlockOf<FormKind>;
  close: () => void;
}

function BlockForm({ game, kind, origin, block, close }: Props): VNode {
  const view = useView();
  const { services, vault } = view;
  const found = block && attempt(() => blockInForm(vault, block));
  const latest = found instanceof Refusal ? undefined : found;
  const path = latest?.path ?? view.path;
  const [first] = useState(() => block?.value ?? firstValue(view, game, kind));
  const inNote: Written = latest?.value ?? first;
  const [entered, setEntered] = useState<Edited<Written>>({ base: first, written: first });
  const { written, clashes } = catchUp(entered, inNote, "by key");
  const edits = changesTo(inNote, written);
  useUnsaved(Object.keys(edits).length > 0);
  const change = (more: object): void =>
    setEntered((last) => {
      const form = catchUp(last, inNote, "by key");
      // To edit a key again is to keep one's own change.
      return { base: { ...form.base, ...pick(inNote, Object.keys(more)) }, written: { ...form.written, ...more } };
    });

  const draft = draftBlock(game, kind, path, (latest && optional(() => withEdits(vault, latest, edits))) ?? written);
  const mistake = readAsPlayed(vault, draft).problems.find(isError)?.message;
  const objection = (): string | undefined => {
    if (found instanceof Refusal) return found.message;
    if (clashes[0]) return `Meanwhile, ${quote(spellKey(clashes[0].key))} was changed in the note.`;
    const isNewName = kind === "encounter" && draft.name !== latest?.name;
    const isTaken = isNewName && draft.name && unusedName(vault, draft, draft.name) !== draft.name;
    return isTaken ? "Another fight in this note has that name." : mistake;
  };
  const submit = (): ReturnType<typeof insertInNote> =>
    block
      ? services.dispatcher.act(origin, (transaction) => saveEdits(transaction, block, edits))
      : insertInNote(services, path, fenceFor(game, kind, written), written.name ?? "Scene");
  const Fields = kind === "roll" ? RollFields : FightFields;
  return (
    <>
      <div class="oc-form oc-block-form">
        <TextField label="Name" value={written.name} onChange={(name) => change({ name })} />
        <Fields game={game} written={written} change={change} />
        {mistake === undefined && (
          <fieldset class="oc-draft" aria-label="Odds" disabled>
            <small>Preview</small>
            <services.DraftView draft={draft} />
          </fieldset>
        )}
      </div>
      {clashes.length > 0 && (
        <ClashChoice settle={(keepMine) => setEntered(settled(entered, inNote, "by key", keepMine))} />
      )}
      <DialogFooter label={block ? "Save" : "Insert"} blocked={objection()} submit={submit} close={close} />
    </>
  );
}

/** Edits `block`, or with none inserts a new one in the note that is being looked at. */
export const openBlockForm = (
  services: Services,
  game: Game,
  kind: FormKind,
  origin: Origin,
  block?: BlockOf<FormKind>,
): void =>
  openDialog(services, {
    title: `${block ? "Edit" : "New"} ${game.title} ${NOUNS[kind]}`,
    path: block?.path ?? origin.lookedAt.path,
    class: `oc-${game.id}`,
    content: (close) => <BlockForm game={game} kind={kind} origin={origin} block={block} close={close} />,
  });
