/** The top of a sheet: who it is, the More menu, and the drawer that the menu opens. */
import { Notice } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { gameOf } from "../../play/game";
import { publicValue } from "../../play/players/public-text";
import type { Character } from "../../play/sheets/character";
import { setCondition } from "../../play/sheets/conditions";
import { Button } from "../controls/buttons";
import { SlotInput } from "../controls/fields";
import { IconButton, MenuButton, type MenuChoice } from "../controls/icons";
import { openBuilder } from "../prep/builder";
import { slot } from "../view/slots";
import { useView, type ViewContext } from "../view/view-context";
import { SheetHeader } from "./sheet-parts";

const CONDITION = slot("");
const OPEN_DRAWER = slot("");
/** More takes the focus when a drawer closes, unless another control is waiting for it. */
const LAST_RESORT = 99;

/** A part of the sheet that is drawn only while it is open. */
interface Drawer {
  title: string;
  icon: string;
  content: VNode;
}

function AddCondition({ character }: { character: Character }): VNode {
  const view = useView();
  const add = (): void => {
    const condition = view.get(CONDITION);
    view.act((transaction) => setCondition(transaction, character, condition, true), CONDITION);
  };
  return (
    <div class="oc-row">
      <SlotInput label="Condition" slot={CONDITION} placeholder="soggy" onEnter={add} />
      <Button label="Add condition" onClick={add} />
    </div>
  );
}

async function copyAsMarkdown({ element }: ViewContext, { game, sheet, rules }: Character): Promise<void> {
  try {
    await element.win.navigator.clipboard.writeText(game.markdown(publicValue(sheet), rules));
    new Notice(`Copied ${sheet.name} as Markdown.`);
  } catch {
    new Notice("The clipboard could not be written.");
  }
}

function sheetChoices(view: ViewContext, character: Character): MenuChoice[] {
  const { services, origin } = view;
  const { block } = character;
  const copy = { title: "Copy as Markdown", icon: "copy", choose: () => void copyAsMarkdown(view, character) };
  if (!block?.path) return [copy];
  return [
    { title: "Edit", icon: "pencil", choose: () => openBuilder(services, gameOf(character), origin, block) },
    { title: "Pin", icon: "pin", choose: () => void services.panes.openSidebar(block) },
    copy,
  ];
}

interface SheetTopProps {
  character: Character;
  about: (string | undefined)[];
  /** What the game adds to the menu. */
  more: (Drawer | MenuChoice | false)[];
}

export function SheetTop({ character, about, more }: SheetTopProps): ComponentChildren {
  const view = useView();
  const drawerElement = useRef<HTMLDivElement>(null);
  const entries = [
    ...more.filter((entry) => entry !== false),
    { title: "Add condition", icon: "tag", content: <AddCondition character={character} /> },
  ];
  const opening = ({ title, icon }: Drawer): MenuChoice => ({
    title,
    icon,
    choose() {
      view.set(OPEN_DRAWER, title);
      const element = drawerElement.current;
      (element?.querySelector<HTMLElement>(":scope > .oc-row input") ?? element?.querySelector("button"))?.focus();
    },
  });
  const choices = [
    ...entries.map((entry) => ("content" in entry ? opening(entry) : entry)),
    ...sheetChoices(view, character),
  ];
  const drawer = entries.filter((entry) => "content" in entry).find(({ title }) => title === view.get(OPEN_DRAWER));
  return (
    <>
      <SheetHeader character={character} about={about}>
        <MenuButton label="More" next={LAST_RESORT} choices={choices} />
      </SheetHeader>
      {drawer && (
        <div ref={drawerElement} class="oc-fold oc-drawer">
          <div class="oc-bar">
            <span class="oc-heading">{drawer.title}</span>
            <IconButton label={`Close ${drawer.title}`} icon="x" onClick={() => view.set(OPEN_DRAWER, "")} />
          </div>
          {drawer.content}
        </div>
      )}
    </>
  );
}
