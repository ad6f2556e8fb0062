import { h, type VNode } from "preact";
import type { PartyBlock } from "../../index/block";
import { attempt, Refusal } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import { addMember, setAbsent } from "../../play/party/membership";
import type { Member } from "../../play/party/party";
import type { OpenRoll } from "../../play/rolls/roll";
import { rollForAll } from "../../play/rolls/roll-for-all";
import type { GameViews } from "../blocks/game-views";
import { Button, RollButton, rollOrRefusal } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { NoteLink } from "../controls/layout";
import { pickCharacter } from "../controls/pickers";
import { ResultView } from "../rolls/result";
import { Vitals } from "../sheets/gauges";
import { Markdown } from "../sheets/note-text";
import { Conditions } from "../sheets/sheet-parts";
import { useView } from "../view/view-context";
import { CheckFields, chosenCheck } from "./party-check";
import { openWrapUp } from "./wrap-up";

export function PartyView({
  block,
  members,
  views,
}: {
  block: PartyBlock;
  members: Member[];
  views: GameViews;
}): VNode {
  const view = useView();
  const { game } = views;
  const characters = members.map(({ character }) => character);
  const present = members.flatMap(({ character, absentAs }) => (absentAs ? [] : [character]));
  const open = attempt(() => chosenCheck(view, views, characters));
  const check = (): OpenRoll => {
    if (open instanceof Refusal) throw open;
    return open;
  };
  const add = (): void =>
    pickCharacter(view.services, [game], block.path, (sheet) =>
      view.act((transaction) =>
        addMember(transaction, block, referenceTo({ vault: transaction, path: block.path }, sheet), sheet.name ?? ""),
      ),
    );
  return (
    <>
      <div class="oc-bar">
        <div class="oc-title">{block.name ?? "The party"}</div>
        <div class="oc-row oc-tools">
          <Button label="Add member" class="oc-quiet" onClick={add} />
          <Button
            label="Wrap up session"
            disabled={present.length === 0}
            onClick={() => openWrapUp(view, views, present)}
          />
        </div>
      </div>
      {members.length === 0 ? (
        <small>Nobody is in this party yet.</small>
      ) : (
        <>
          <table class="oc-members">
            <tbody>
              {members.map(({ character, typed, absentAs }) => (
                <tr key={typed} class={absentAs && "is-away"}>
                  <th scope="row">
                    <NoteLink path={character.path}>{character.name}</NoteLink> <Conditions character={character} />
                    <div class="oc-about">{h(views.Ratings, { sheet: character.sheet })}</div>
                  </th>
                  <td>
                    <Vitals character={character} />
                  </td>
                  <td class="oc-tools">
                    <Button
                      label={`Absent: ${character.name}`}
                      class="oc-toggle oc-quiet"
                      pressed={absentAs !== undefined}
                      onClick={() => view.act((transaction) => setAbsent(transaction, block, typed, !absentAs))}
                    >
                      Absent
                    </Button>
                    <RollButton
                      subject={`for ${character.name}`}
                      roll={rollOrRefusal(() => check().rollFor(character))}
                      class=""
                      disabled={absentAs !== undefined}
                      verb="Roll"
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <div class="oc-row oc-tools">
            <CheckFields views={views} characters={characters} />
            <TableDice />
            <RollButton subject="for all" roll={rollOrRefusal(() => rollForAll(check(), present))} />
          </div>
        </>
      )}
      <ResultView />
      {block.value?.notes && <Markdown text={block.value.notes} path={block.path} />}
    </>
  );
}
