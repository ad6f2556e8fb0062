/** The head of a sheet, and the lists that both games show. */
import type { ComponentChildren, VNode } from "preact";
import { parseLink } from "../../markdown/links";
import type { Character } from "../../play/sheets/character";
import { setCondition } from "../../play/sheets/conditions";
import { aboutLine } from "../../play/sheets/sheet-text";
import { initialOf } from "../../text/names";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { PutPicture } from "../players/put-controls";
import { useView } from "../view/view-context";
import { LinkedText, withUnprintedComments } from "./note-text";

/** Only pictures in the vault are shown, since a web address would be a request to someone's server. */
function Portrait({ character: { sheet, path } }: { character: Character }): VNode {
  const { vault, services } = useView();
  const typed = sheet.image && (parseLink(sheet.image)?.path ?? sheet.image);
  const file = typed ? services.notes.fileAt(vault.linkTarget(typed, path) ?? "") : null;
  if (file)
    return (
      <span class="oc-picture">
        <img class="oc-portrait" src={services.app.vault.getResourcePath(file)} alt={`Portrait of ${sheet.name}`} />
        <PutPicture path={file.path} of={sheet.name} />
      </span>
    );
  return (
    <span
      class="oc-portrait"
      data-initial={initialOf(sheet.name)}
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
      <span>{withUnprintedComments(condition)}</span>
    </Button>
  ));
}

/** A run of named things under a heading, each with a note. */
export const Things = ({ title, entries }: { title: string; entries: [string, string | null][] }): ComponentChildren =>
  entries.length > 0 && (
    <div>
      <span class="oc-heading">{title}</span>{" "}
      {entries.map(([name, note]) => (
        <span class="oc-thing">
          <LinkedText text={name} /> {note && <small>{withUnprintedComments(note)}</small>}
        </span>
      ))}
    </div>
  );

interface SheetHeaderProps {
  character: Character;
  about: (string | undefined)[];
  /** Goes after the name. */
  children?: ComponentChildren;
}

export function SheetHeader({ character, about, children }: SheetHeaderProps): VNode {
  const { block } = useView();
  const { name, sheet, path } = character;
  const title = withUnprintedComments(name);
  const line = aboutLine(sheet, about);
  return (
    <div class="oc-header" data-source={path}>
      <Portrait character={character} />
      <div class="oc-who">
        <div class="oc-name">
          {path && block !== character.block ? <NoteLink path={path}>{title}</NoteLink> : title}
        </div>
        {line && (
          <div class="oc-about">
            <LinkedText text={line} />
          </div>
        )}
        {sheet.conditions.length > 0 && (
          <div class="oc-toggles">
            <Conditions character={character} />
          </div>
        )}
      </div>
      {children}
    </div>
  );
}
