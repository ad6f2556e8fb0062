import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { unescape } from "../markdown/line";
import type { Table } from "../markdown/plain";
import { fenceFor } from "../play/adventure";
import { realDie } from "../play/dice";
import type { Game, WrittenSheet } from "../play/game";
import { freshName, STRENGTHS } from "../play/generate";
import { rulesOrBook } from "../play/house-rules";
import { namesInUse } from "../play/resolve";
import { Button } from "./buttons";
import { plainOptions, Select } from "./fields";
import { DialogFooter, openDialog } from "./dialog";
import { insertInNote } from "./insert";
import { usePanel } from "./panel";
import type { Runtime } from "./runtime";

const PLAYER = "Player character";
const BATCHES = ["1", "2", "3", "4", "5", "6", "8", "10", "20"];

function Generator({ game, close }: { game: Game; close: () => void }): VNode {
  const panel = usePanel();
  const rules = rulesOrBook(panel, game);
  // Names that were seen and passed over stay taken, so that rerolling never goes round in a circle.
  const [taken] = useState(() => namesInUse(panel, game));
  const make = (kind: string, name = freshName(realDie, taken)): WrittenSheet => {
    taken.push(name);
    return game.generate(realDie, rules, name, STRENGTHS[kind]);
  };
  const [kind, setKind] = useState(PLAYER);
  const [batch, setBatch] = useState(() => [make(kind)]);
  const reroll = (index: number, keys: string[]): void => {
    const old = batch[index];
    const fresh = make(kind, keys.includes("name") ? undefined : old?.name) as Table;
    setBatch(batch.with(index, { ...old, ...Object.fromEntries(keys.map((key) => [key, fresh[key]])) }));
  };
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
          {game
            .markdown(game.complete(written, rules), rules)
            .split("\n")
            .slice(1)
            .map((row) => {
              const [, label, text] = /^(?:- \*\*(.*?)\*\* |\*)(.*?)\*?$/.exec(row) ?? [];
              return (
                text && (
                  <div>
                    <b>{label}</b> {unescape(text)}
                  </div>
                )
              );
            })}
          <div class="oc-row">
            <small>Reroll</small>
            {Object.entries({ name: ["name"], ...game.rerolls }).map(([label, keys]) => (
              <Button
                label={`Reroll ${label}`}
                control={`Reroll ${label} ${index}`}
                class="oc-toggle"
                onClick={() => reroll(index, keys)}
              >
                {label}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
      <DialogFooter
        label="Insert"
        close={close}
        submit={() => insertInNote(panel.runtime, panel.path, markdown, batch[0]?.name ?? "")}
      />
    </>
  );
}

export const openGenerator = (runtime: Runtime, game: Game, path: string): void =>
  openDialog(runtime, {
    title: `Generate ${game.title} characters`,
    path,
    class: `oc-${game.id}`,
    content: (close) => <Generator game={game} close={close} />,
  });
