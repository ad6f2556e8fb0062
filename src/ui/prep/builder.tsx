import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { SheetBlock } from "../../index/block";
import { optional } from "../../index/refusal";
import type { Game } from "../../play/game";
import { fenceFor } from "../../play/prep/adventure";
import {
  addAll,
  addOne,
  benchIn,
  type Form,
  newForm,
  review,
  saveEdit,
  settleClashes,
} from "../../play/prep/builder-form";
import { allows, applyEdit, characterOf, draftOf, type Edit } from "../../play/prep/draft";
import { tidy } from "../../text/names";
import { equal } from "../../text/values";
import { DialogFooter, openDialog, useUnsaved } from "../controls/dialog";
import { TextField } from "../controls/form-parts";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { CurrentView, useView } from "../view/view-context";
import { ClashChoice } from "./builder-parts";
import type { Typing } from "./builder-views";
import { insertInNote } from "./insert";

interface Props {
  game: Game;
  origin: Origin;
  block?: SheetBlock;
  close: () => void;
}

function Builder({ game, origin, block, close }: Props): VNode {
  const view = useView();
  const { services, vault, path } = view;
  const views = services.viewsOf(game);
  const context = benchIn(vault, { vault, path, game, building: views.building, block });
  const [entered, setEntered] = useState(() => newForm(context));
  const { form, clashes, result, objection } = review(context, entered);
  useUnsaved(!equal(form.written, form.base));
  // Each change starts from the latest form, since two can come before a redraw.
  const change = (work: (latest: Form) => Partial<Form> | undefined): void =>
    setEntered((last) => {
      const latest = review(context, last).form;
      return { ...latest, ...work(latest) };
    });
  const edit = (each: Edit): void => change(({ written }) => ({ written: applyEdit(context, written, each) }));
  const added = (from: Form, noun: string): Form | undefined =>
    tidy(from.typed[noun] ?? "") ? optional(() => addOne(context, from, noun)) : undefined;
  const typing: Typing = {
    typed: form.typed,
    choices: form.choices,
    type: (noun, text) => change(({ typed }) => ({ typed: { ...typed, [noun]: text } })),
    choose: (label, value) => change(({ choices }) => ({ choices: { ...choices, [label]: value } })),
    canAdd: (noun) => added(form, noun) !== undefined,
    add: (noun) => change((latest) => added(latest, noun)),
    addAll: () => change((latest) => addAll(context, latest).form),
  };
  const character = optional(() => characterOf(context, result));
  const { sheet, rules } = draftOf(context, result);
  const submit = (): ReturnType<typeof insertInNote> =>
    block
      ? services.dispatcher.act(origin, (transaction) => saveEdit(transaction, context, form))
      : insertInNote(services, context.path, fenceFor(game, "char", result), sheet.name);
  return (
    <>
      <div class="oc-builder">
        <div class="oc-form">
          <TextField
            label="Name"
            value={form.written.name}
            onChange={(name) => edit(({ written }) => ({ ...written, name }))}
          />
          {h(views.Builder, {
            draft: draftOf(context, form.written),
            edit,
            allows: (each) => allows(context, form.written, each),
            typing,
          })}
        </div>
        {character && (
          <div class="oc-preview" role="group" aria-label="Preview" tabIndex={0}>
            <div class={`oc-root oc-block oc-char oc-${game.id}`} inert>
              <CurrentView.Provider value={view.at("preview")}>
                {h(views.Sheet, { character, compact: false })}
              </CurrentView.Provider>
            </div>
          </div>
        )}
      </div>
      {clashes.length > 0 && (
        <ClashChoice settle={(keepMine) => change((latest) => settleClashes(context, latest, keepMine))} />
      )}
      <DialogFooter label={block ? "Save" : "Create"} blocked={objection} submit={submit} close={close}>
        <div aria-live="polite">
          <b>{views.pointsLeft(sheet, rules)}</b>
        </div>
        {!objection &&
          character?.notices.slice(0, 2).map(({ message }) => <small class="oc-warning"> {message}</small>)}
      </DialogFooter>
    </>
  );
}

/** Edits `block`, or with none makes a new character in the note that is being looked at. */
export const openBuilder = (services: Services, game: Game, origin: Origin, block?: SheetBlock): void =>
  openDialog(services, {
    title: block ? `Edit ${block.name}` : `New ${game.title} character`,
    path: block?.path ?? origin.lookedAt.path,
    class: `oc-${game.id}`,
    wide: true,
    content: (close) => <Builder game={game} origin={origin} block={block} close={close} />,
  });
