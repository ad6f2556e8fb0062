import { h, type VNode } from "preact";
import type { PartyBlock } from "../../index/block";
import { referenceTo } from "../../index/resolve";
import { addMember, setAbsent } from "../../play/party/membership";
import type { Member } from "../../play/party/party";
import type { RollWords } from "../../play/rolls/contract";
import type { OpenRoll } from "../../play/rolls/roll";
import { rollForAll } from "../../play/rolls/roll-for-all";
import type { GameViews } from "../blocks/game-views";
import { Button, RollButton, rollOrRefusal } from "../controls/buttons";
import { plainOptions, Select, TableDice, TargetField, wholeIn } from "../controls/fields";
import { NoteLink } from "../controls/layout";
import { pickCharacter } from "../controls/pickers";
import { ResultView } from "../rolls/result";
import { Vitals } from "../sheets/gauges";
import { Conditions, Markdown } from "../sheets/sheet-parts";
import { useView } from "../view/view-context";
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
  const { game, targetLabel } = views;
  const present = members.flatMap(({ character, absentAs }) => (absentAs ? [] : [character]));
  const among = (list: keyof RollWords): string[] => [
    ...new Set(members.flatMap(({ character }) => Object.keys(game.rollWords(character.rules, character.sheet)[list]))),
  ];
  const ratings = among("ratings");
  const rating = view.get("rating", ratings[0] ?? "");
  const terms = (["plus", "minus"] as const).map((term) => ({
    term,
    label: game.termLabels?.[term],
    names: among(term),
  }));
  const usual = String(game.usualDifficulty);
  const check = (): OpenRoll =>
    game.partyCheck({
      rating,
      plus: view.get("plus", ""),
      minus: view.get("minus", ""),
      target: wholeIn(targetLabel, view.get(targetLabel, usual)),
    });
  const add = (): void =>
    pickCharacter(view.runtime, [game], block.path, (sheet) =>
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
            <Select
              label="Check"
              value={rating}
              options={plainOptions(ratings)}
              onChange={(value) => view.set("rating", value)}
            />
            {terms.map(
              ({ term, label, names }) =>
                label &&
                names.length > 0 && (
                  <Select
                    label={label}
                    value={view.get(term, "")}
                    options={[["", "None"], ...plainOptions(names)]}
                    onChange={(value) => view.set(term, value)}
                  />
                ),
            )}
            <TargetField label={targetLabel} initial={usual} words={game.difficulties} />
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
