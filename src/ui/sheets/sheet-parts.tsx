/** The parts of a sheet that both games share. */
import { Component, MarkdownRenderer, Notice } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../../play/game";
import type { Character } from "../../play/sheets/character";
import { setCondition } from "../../play/sheets/conditions";
import { parseLink } from "../../text/names";
import { Button } from "../controls/buttons";
import { SlotInput } from "../controls/fields";
import { NoteLink } from "../controls/layout";
import { openBuilder } from "../prep/builder";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";

/** Only pictures in the vault are shown, since a web address would be a request to someone's server. */
function Portrait({ character: { sheet, path } }: { character: Character }): VNode {
  const { vault, services } = useView();
  const typed = sheet.image && (parseLink(sheet.image)?.path ?? sheet.image);
  const file = typed ? services.notes.fileAt(vault.linkTarget(typed, path) ?? "") : null;
  if (file)
    return <img class="oc-portrait" src={services.app.vault.getResourcePath(file)} alt={`Portrait of ${sheet.name}`} />;
  return (
    <span
      class="oc-portrait"
      data-initial={/[\p{L}\p{N}]/u.exec(sheet.name)?.[0]}
      title={typed && `No picture in the vault is named ${typed}.`}
    />
  );
}

export function Conditions({ character }: { character: Character }): ComponentChildren {
  const view = useView();
  return character.sheet.conditions.map((condition) => (
    <Button
      label={`Clear ${condition} from ${character.name}`}
      class="oc-condition"
      onClick={() => view.act((transaction) => setCondition(transaction, character, condition, false))}
    >
      {condition}
    </Button>
  ));
}

/** Text in which `[[links]]` work, and everything else stays as typed. */
export function LinkedText({ text }: { text: string }): ComponentChildren {
  return text.split(/(\[\[[^[\]]+\]\])/).map((part, i) => {
    const [target = "", alias] = part.slice(2, -2).split("|");
    return i % 2 ? <NoteLink path={target}>{alias ?? target}</NoteLink> : part;
  });
}

/** A run of named things under a heading, each with a note. */
export const Things = ({ title, entries }: { title: string; entries: [string, string | null][] }): ComponentChildren =>
  entries.length > 0 && (
    <div>
      <span class="oc-heading">{title}</span>{" "}
      {entries.map(([name, note]) => (
        <span class="oc-thing">
          <LinkedText text={name} /> {note && <small>{note}</small>}
        </span>
      ))}
    </div>
  );

export function SheetHeader({ character, about }: { character: Character; about: (string | undefined)[] }): VNode {
  const { block } = useView();
  const { name, sheet, path } = character;
  const line = [...about, sheet.player && `played by ${sheet.player}`].filter(Boolean).join(" · ");
  return (
    <div class="oc-header" data-source={path}>
      <Portrait character={character} />
      <div class="oc-who">
        <div class="oc-name">{path && block !== character.block ? <NoteLink path={path}>{name}</NoteLink> : name}</div>
        {line && (
          <div class="oc-about">
            <LinkedText text={line} />
          </div>
        )}
      </div>
      {sheet.conditions.length > 0 && (
        <div class="oc-row">
          <Conditions character={character} />
        </div>
      )}
    </div>
  );
}

export function Markdown({ text, path }: { text: string; path: string }): VNode {
  const { services } = useView();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const owner = new Component();
    owner.load();
    const drawn = element.cloneNode() as HTMLElement;
    // An embedded note or one of our blocks could hold this same sheet, without end.
    const flat = text
      .replace(/!(\[\[(?![^\]|]*\.(?:png|jpe?g|gif|webp|svg|avif|bmp)))/gi, "$1")
      .replace(/(```|~~~)[ \t]*\w+-\w+/g, "$1");
    // The plain text holds the space meanwhile, so that a rebuilt block keeps its height.
    element.empty();
    element.createSpan({ cls: "oc-plain-text", text });
    void MarkdownRenderer.render(services.app, flat, drawn, path, owner).then(() =>
      element.replaceChildren(...drawn.childNodes),
    );
    return () => owner.unload();
  }, [text, path]);
  return <div ref={ref} class="oc-notes" data-source={path} />;
}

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
