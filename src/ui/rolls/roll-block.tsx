import { h, type VNode } from "preact";
import { blockId, noteName, type SheetBlock } from "../../index/block";
import { attempt, optional, Refusal } from "../../index/refusal";
import { type Game, gameOf } from "../../play/game";
import { nearestParty } from "../../play/party/party";
import { isOpen, type OpenRoll, type Roll, type RollBlock, rolling, UNLISTED } from "../../play/rolls/roll";
import { rollForAll } from "../../play/rolls/roll-for-all";
import { characterIn } from "../../play/sheets/character";
import type { GameTypes } from "../../play/sheets/contract";
import type { GameViews } from "../blocks/game-views";
import { Remedies } from "../blocks/remedies";
import { Button, RollButton, Toggle } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { pickCharacter } from "../controls/pickers";
import { LinkedText } from "../sheets/note-text";
import { slot, type Slot, toggles } from "../view/slots";
import { useView } from "../view/view-context";
import { ResultView } from "./result";

export const SWITCHES = toggles();
/** Someone from outside the party who has been chosen to roll. */
const GUEST = slot<SheetBlock | undefined>(undefined);

/** Rolls a near miss of a listed name as it stands, and leaves it ready to roll again. */
export function RollUnlisted(): VNode {
  const view = useView();
  const roll = (): void => {
    const { block } = view;
    view.set(SWITCHES, [UNLISTED]);
    const prepared =
      block?.value && optional(() => gameOf(block).readRollBlock(block.value ?? {}, view, [UNLISTED]).prepared);
    if (prepared && !isOpen(prepared)) view.act(rolling(prepared));
  };
  return <Button label="Roll unlisted" onClick={roll} />;
}

function RollRow({ name, roll, spends }: { name: string; roll: Roll | Refusal; spends: Slot<unknown>[] }): VNode {
  return (
    <li>
      <b>{name}</b>
      <small>{roll instanceof Refusal ? roll.message : roll.detail}</small>
      {roll instanceof Refusal ? (
        <>
          {roll.details.unlisted && <RollUnlisted />}
          <Remedies refusal={roll} />
        </>
      ) : (
        <RollButton subject={`for ${name}`} roll={roll} spends={spends} class="" verb="Roll" />
      )}
    </li>
  );
}

function PartyRolls({ game, open, spends }: { game: Game; open: OpenRoll; spends: Slot<unknown>[] }): VNode {
  const view = useView();
  const found = attempt(() => nearestParty(view, game));
  const party = found instanceof Refusal ? [] : found;
  const picked = view.get(GUEST);
  const guest =
    picked && !party.some(({ block }) => block && blockId(block) === blockId(picked))
      ? optional(() => characterIn(view.vault, game, view.vault.current(picked)))
      : undefined;
  return (
    <>
      {found instanceof Refusal && (
        <div class="oc-row">
          <small>{found.message}</small>
          <Remedies refusal={found} />
        </div>
      )}
      {(party.length > 0 || guest) && (
        <ul class="oc-rollers">
          {[...party, ...(guest ? [guest] : [])].map((character) => (
            <RollRow
              name={
                character === guest && party.some(({ name }) => name === guest.name)
                  ? `${guest.name} (${noteName(guest.path)})`
                  : character.name
              }
              roll={attempt(() => open.rollFor(character))}
              spends={spends}
            />
          ))}
        </ul>
      )}
      <div class="oc-row oc-tools">
        {party.length > 0 && <RollButton subject="for all" roll={rollForAll(open, party)} spends={spends} />}
        <Button
          label={party.length > 0 ? "Someone else…" : "Choose who rolls…"}
          onClick={() => pickCharacter(view.services, [game], view.path, (block) => view.set(GUEST, block))}
        />
      </div>
    </>
  );
}

export function RollBlockView({
  written,
  offer,
  views,
}: {
  written: GameTypes["roll"];
  offer: RollBlock;
  views: GameViews;
}): VNode {
  const { prepared, choices, switches = [] } = offer;
  const spends = switches.length > 0 ? [SWITCHES] : [];
  const single = prepared && !isOpen(prepared) ? prepared : undefined;
  const showsTools = useView().services.settings.tableDice || switches.length > 0;
  return (
    <>
      <div class="oc-bar">
        <div class="oc-who">
          <div class="oc-title">{written.name ?? prepared?.title ?? `${views.game.title} roll`}</div>
          {prepared && (
            <div class="oc-about">{[written.name && prepared.title, single?.detail].filter(Boolean).join(" · ")}</div>
          )}
        </div>
        {single && <RollButton roll={single} spends={spends} />}
      </div>
      {prepared && isOpen(prepared) && <PartyRolls game={views.game} open={prepared} spends={spends} />}
      {choices && (
        <div class="oc-row">
          {choices.map(([name, roll]) => (
            <RollButton subject={name} shows={[roll.detail]} roll={roll} spends={spends} class="">
              {name} <small>{roll.detail}</small>
            </RollButton>
          ))}
        </div>
      )}
      {!prepared && !choices && h(views.FreeRoller, { written })}
      {showsTools && (
        <div class="oc-row oc-tools">
          {switches.map((name) => (
            <Toggle group={SWITCHES} name={name} />
          ))}
          <TableDice />
        </div>
      )}
      {(["success", "failure"] as const).map(
        (key) =>
          written[key] && (
            <div class={`oc-outcome is-${key}`}>
              <b>{key === "success" ? "On a success" : "On a failure"}</b> <LinkedText text={written[key]} />
            </div>
          ),
      )}
      <ResultView />
    </>
  );
}
