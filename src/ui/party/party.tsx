import type { VNode } from "preact";
import type { PartyBlock } from "../../index/block";
import { attempt } from "../../index/refusal";
import { isMember, type PartyRow } from "../../play/party/party";
import type { GameViews } from "../blocks/game-views";
import { RollButton } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { IconButton } from "../controls/icons";
import { adjustedForAll } from "../rolls/adjusted";
import { ResultView } from "../rolls/result";
import { Markdown } from "../sheets/note-text";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";
import { MemberRow } from "./member-row";
import { MissingRow } from "./missing-row";
import { PartyBar } from "./party-bar";
import { CheckFields, chosenCheck } from "./party-check";

/** Whether the sidebar shows the party's check, which a block always does. */
const CHECKING = slot(false);

interface PartyProps {
  block: PartyBlock;
  members: PartyRow[];
  views: GameViews;
}

export function PartyView({ block, members, views }: PartyProps): VNode {
  const view = useView();
  const inNote = view.block !== undefined;
  const characters = members.filter(isMember).map(({ character }) => character);
  const present = members.filter(isMember).flatMap(({ character, absentAs }) => (absentAs ? [] : [character]));
  const unreadable = members.flatMap((row) => (isMember(row) || row.absentAs ? [] : row.name));
  const isChecking = present.length > 0 && (inNote || view.get(CHECKING));
  const open = isChecking ? attempt(() => chosenCheck(view, views, characters)) : undefined;
  const checkTools = open && (
    <div class="oc-row oc-tools oc-party-check">
      <CheckFields views={views} characters={characters} />
      <TableDice />
      <RollButton subject="for all" {...adjustedForAll(view, open, present)} />
    </div>
  );
  return (
    <>
      <PartyBar party={block} present={present} unreadable={unreadable} views={views}>
        {!inNote && present.length > 0 && (
          <IconButton
            icon="list-checks"
            label="Party check"
            expanded={isChecking}
            onClick={() => view.set(CHECKING, !isChecking)}
          />
        )}
      </PartyBar>
      {!inNote && checkTools}
      {members.length === 0 ? (
        <small>Nobody is in this party yet.</small>
      ) : (
        <ul class="oc-party-members">
          {members.map((row) =>
            isMember(row) ? (
              <MemberRow key={row.typed} party={block} member={row} views={views} check={open} />
            ) : (
              <MissingRow key={row.typed} party={block} row={row} />
            ),
          )}
        </ul>
      )}
      {inNote && checkTools}
      <ResultView />
      {inNote && block.value?.notes && <Markdown text={block.value.notes} path={block.path} />}
    </>
  );
}
