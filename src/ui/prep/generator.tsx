import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { namesInUse } from "../../index/resolve";
import { realDie } from "../../play/dice/dice";
import type { Game } from "../../play/game";
import { fenceFor } from "../../play/prep/adventure";
import { freshName, reroll, rerollsOf, STRENGTHS } from "../../play/prep/generate";
import type { Sheet } from "../../play/sheets/contract";
import { rulesOrBook } from "../../play/sheets/house-rules";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import { Button } from "../controls/buttons";
import { DialogFooter, openDialog, useUnsaved } from "../controls/dialog";
import { plainOptions, Select } from "../controls/fields";
import type { Services } from "../view/services";
import { useView } from "../view/view-context";
import { insertInNote } from "./insert";

const PLAYER = "Player character";
const BATCHES = ["1", "2", "3", "4", "5", "6", "8", "10", "20"];

function Summary({ game, sheet }: { game: Game; sheet: Sheet }): VNode {
  const rows = Object.entries(useView().services.viewsOf(game).summary(sheet)).filter(([, items]) => items.length > 0);
  return (
    <>
      <div>
        <i>{sheet.concept}</i>
      </div>
      {rows.map(([label, items]) => (
        <div>
          <b>{label}:</b> {items.join("; ")}
        </div>
      ))}
    </>
  );
}

function Generator({ game, close }: { game: Game; close: () => void }): VNode {
  const view = useView();
  const rules = rulesOrBook(view, game);
  // Names that were seen and passed over stay taken, so that rerolling never goes round in a circle.
  const [taken] = useState(() => namesInUse(view, game));
  const newName = (): string => {
    const name = freshName(realDie, taken);
    taken.push(name);
    return name;
  };
  const make = (kind: string, name = newName()): WrittenSheet => game.generate(realDie, rules, name, STRENGTHS[kind]);
  const [kind, setKind] = useState(PLAYER);
  const [batch, setBatch] = useState(() => [make(kind)]);
  const [first] = useState(batch);
  useUnsaved(batch !== first);
  const rerollButton = (index: number, label: string, rerolled: () => WrittenSheet): VNode => (
    <Button
      label={`Reroll ${label}`}
      control={`Reroll ${label} ${index}`}
      class="oc-toggle"
      onClick={() => setBatch(batch.with(index, rerolled()))}
    >
      {label}
    </Button>
  );
  const restart = (next: string): void => {
    setKind(next);
    setBatch(batch.map(() => make(next)));
  };
  const markdown = batch.map((written) => fenceFor(game, "char", written)).join("\n\n");
  return (
    <>
      <div class="oc-row">
        <Select
          label="Strength"
          value={kind}
          options={[
            [PLAYER, PLAYER],
            ...Object.keys(STRENGTHS).map((name): [string, string] => [name, `NPC: ${name.toLowerCase()}`]),
          ]}
          onChange={restart}
        />
        <Select
          label="How many"
          value={String(batch.length)}
          options={plainOptions(BATCHES)}
          onChange={(size) => setBatch(Array.from({ length: Number(size) }, (_, i) => batch[i] ?? make(kind)))}
        />
        <Button label="Reroll all" onClick={() => restart(kind)} />
      </div>
      {batch.map((written, index) => (
        <fieldset>
          <legend>{written.name}</legend>
          <Summary game={game} sheet={game.complete(written, rules)} />
          <div class="oc-row">
            <small>Reroll</small>
            {rerollButton(index, "name", () => ({ ...written, name: newName() }))}
            {rerollsOf(game, written).map(([label, keys]) =>
              rerollButton(index, label, () => reroll(written, keys, () => make(kind, written.name))),
            )}
          </div>
        </fieldset>
      ))}
      <DialogFooter
        label="Insert"
        close={close}
        submit={() => insertInNote(view.services, view.path, markdown, batch[0]?.name ?? "")}
      />
    </>
  );
}

export const openGenerator = (services: Services, game: Game, path: string): void =>
  openDialog(services, {
    title: `Generate ${game.title} characters`,
    path,
    class: `oc-${game.id}`,
    content: (close) => <Generator game={game} close={close} />,
  });
