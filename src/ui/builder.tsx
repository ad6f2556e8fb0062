import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { bold, line } from "../markdown/line";
import { equal, keysOf, merge, type Table } from "../markdown/plain";
import { readBlock } from "../markdown/read-block";
import { writeBlock } from "../markdown/yaml-write";
import { fenceFor } from "../play/adventure";
import type { Block } from "../play/block";
import { characterFrom, inherit } from "../play/character";
import type { Game, WrittenSheet } from "../play/game";
import { rulesOrBook } from "../play/house-rules";
import { attempt, optional, Refusal } from "../play/refusal";
import { renameCharacter } from "../play/rename";
import type { Action } from "../play/step";
import { DialogFooter, openDialog } from "./dialog";
import { TextField } from "./form-parts";
import { insertInNote } from "./insert";
import { PanelContext, usePanel } from "./panel";
import type { Origin } from "./referee";
import type { Runtime } from "./runtime";

/** Writes only the keys that were edited, so that what happened in play meanwhile stands. */
const saving =
  (block: Block<WrittenSheet>, before: Table, after: Table): Action =>
  (step) => {
    const edited = keysOf(before, after).filter((key) => !equal(before[key], after[key]));
    const name = String(after.name);
    if (edited.length === 0) return;
    if (edited.includes("name")) renameCharacter(step, block, name);
    step.replace(block, {
      ...step.read(step.current(block)),
      ...Object.fromEntries(edited.map((key) => [key, after[key]])),
    });
    step.log(line`${bold(name)} is edited`);
  };

function Builder({
  game,
  origin,
  block,
  close,
}: {
  game: Game;
  origin: Origin;
  block?: Block<WrittenSheet>;
  close: () => void;
}): VNode {
  const panel = usePanel();
  const { runtime } = panel;
  const views = runtime.viewsOf(game);
  const rules = rulesOrBook(panel, game);
  const [original] = useState(() => block?.value ?? views.blank(rules));
  const [written, setWritten] = useState(original);
  const edit = (patch: WrittenSheet): void => setWritten((current) => merge(current, patch));
  const whole = { name: "", ...(optional(() => inherit(panel, game, written)) ?? written) };
  const character = attempt(() => characterFrom(panel, game, { ...whole, name: whole.name || "Unnamed" }));
  const sheet = game.complete(whole, rules);
  const field = game.block("char");
  // What is saved is what the block will read as, with every name in its usual spelling.
  const { value = {}, problems } = readBlock(field, writeBlock(field, written));
  const unreadable = written.name ? problems[0]?.message : "Give the character a name.";
  const submit = (): ReturnType<typeof insertInNote> =>
    block
      ? runtime.referee.act(origin, saving(block, original as Table, value as Table))
      : insertInNote(runtime, origin.lookedAt, fenceFor(game, "char", value), sheet.name);
  return (
    <>
      <div class="oc-builder">
        <div class="oc-form">
          <TextField label="Name" value={written.name} onChange={(name) => edit({ name })} />
          {h(views.Builder, { written, sheet, rules, edit })}
        </div>
        {!(character instanceof Refusal) && (
          <div class="oc-preview" role="group" aria-label="Preview" tabIndex={0}>
            <div class={`oc-root oc-block oc-char oc-${game.id}`} inert>
              <PanelContext.Provider value={panel.at("preview")}>
                {h(views.Sheet, { character, compact: false })}
              </PanelContext.Provider>
            </div>
          </div>
        )}
      </div>
      <DialogFooter
        label={block ? "Save" : "Create"}
        blocked={character instanceof Refusal ? character.message : unreadable}
        submit={submit}
        close={close}
      >
        <b aria-live="polite">{views.pointsLeft(sheet, rules)}</b>
        {!(character instanceof Refusal) &&
          character.notices.slice(0, 2).map(({ message }) => <small class="oc-warning"> {message}</small>)}
      </DialogFooter>
    </>
  );
}

/** Edits `block`, or with none makes a new character in the note that is being looked at. */
export const openBuilder = (runtime: Runtime, game: Game, origin: Origin, block?: Block): void =>
  openDialog(runtime, {
    title: block ? `Edit ${block.name}` : `New ${game.title} character`,
    path: block?.path ?? origin.lookedAt,
    class: `oc-${game.id} is-wide`,
    content: (close) => <Builder game={game} origin={origin} block={block} close={close} />,
  });
