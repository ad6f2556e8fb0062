import { Notice } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { gameOf } from "../../play/game";
import type { Character } from "../../play/sheets/character";
import { setCondition } from "../../play/sheets/conditions";
import { Button } from "../controls/buttons";
import { SlotInput } from "../controls/fields";
import { openBuilder } from "../prep/builder";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";

const CONDITION = slot("");
const ADVANCING = slot(false);

export function MoreActions({ character, children }: { character: Character; children?: ComponentChildren }): VNode {
  const view = useView();
  const { services } = view;
  const { game, sheet, rules, block } = character;
  const add = (): void => {
    const condition = view.get(CONDITION);
    view.act((transaction) => setCondition(transaction, character, condition, true), CONDITION);
  };
  const copy = async (): Promise<void> => {
    await (view.element.ownerDocument.defaultView ?? window).navigator.clipboard.writeText(game.markdown(sheet, rules));
    new Notice(`Copied ${sheet.name} as Markdown.`);
  };
  return (
    <>
      <div class="oc-row">
        {block?.path && (
          <Button label="Edit" onClick={() => openBuilder(services, gameOf(character), view.origin, block)} />
        )}
        {children && (
          <Button
            label="Advance"
            expanded={view.get(ADVANCING)}
            onClick={() => view.set(ADVANCING, !view.get(ADVANCING))}
          />
        )}
        {block?.path && <Button label="Pin" onClick={() => void services.panes.openSidebar(block)} />}
        <Button
          label="Copy as Markdown"
          onClick={() => void copy().catch(() => new Notice("The clipboard could not be written."))}
        />
      </div>
      {view.get(ADVANCING) && children}
      <div class="oc-row">
        <SlotInput label="Condition" slot={CONDITION} placeholder="soggy" onEnter={add} />
        <Button label="Add condition" onClick={add} />
      </div>
    </>
  );
}
