import type { ComponentChildren, VNode } from "preact";
import type { PartyBlock } from "../../index/block";
import { healAll } from "../../play/consequences/favours";
import { addMember } from "../../play/party/membership";
import type { Character } from "../../play/sheets/character";
import type { GameViews } from "../blocks/game-views";
import { Button } from "../controls/buttons";
import { IconButton, MenuButton } from "../controls/icons";
import { NoteLink } from "../controls/layout";
import { pickCharacter } from "../controls/pickers";
import { makeHandouts } from "../handouts/make-handouts";
import { useView } from "../view/view-context";
import { openWrapUp } from "./wrap-up";

export const partyTitle = ({ name }: PartyBlock): string => name ?? "The party";

interface BarProps {
  party: PartyBlock;
  present: Character[];
  /** Those at the table whose sheets cannot be read. */
  unreadable: string[];
  views: GameViews;
  children?: ComponentChildren;
}

/** The party's name, and what is done to all of it. The sidebar has less room, and keeps more in the menu. */
export function PartyBar({ party, present, unreadable, views, children }: BarProps): VNode {
  const view = useView();
  const inNote = view.block !== undefined;
  const isEmpty = present.length === 0;
  const add = (): void =>
    pickCharacter(view.services, [views.game], party.path, (sheet) =>
      view.act((transaction) => addMember(transaction, party, sheet)),
    );
  const wrapUp = (): void => openWrapUp(view, views, present, unreadable);
  return (
    <div class="oc-bar oc-party-bar">
      <div class="oc-title">
        {inNote ? partyTitle(party) : <NoteLink path={party.path}>{partyTitle(party)}</NoteLink>}
      </div>
      <div class="oc-row oc-tools">
        {inNote && <Button label="Wrap up session" class="oc-quiet" disabled={isEmpty} onClick={wrapUp} />}
        <Button label="Heal the party" class="oc-quiet" disabled={isEmpty} onClick={() => view.act(healAll(present))}>
          Heal
        </Button>
        {(inNote || isEmpty) && <IconButton icon="user-plus" label="Add member" onClick={add} />}
        {children}
        {!isEmpty && (
          <MenuButton
            label="Party menu"
            choices={[
              !inNote && { title: "Add member", icon: "user-plus", choose: add },
              !inNote && { title: "Wrap up session", icon: "award", choose: wrapUp },
              { title: "Make handouts", icon: "printer", choose: () => void makeHandouts(view.services, party) },
            ]}
          />
        )}
      </div>
    </div>
  );
}
