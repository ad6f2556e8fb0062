/** A roll block with no character: a row for each member of the party. */
import type { VNode } from "preact";
import { noteName, type SheetBlock } from "../../index/block";
import { attempt, optional, Refusal } from "../../index/refusal";
import type { Game } from "../../play/game";
import { partyAt } from "../../play/party/party";
import type { OpenRoll } from "../../play/rolls/roll";
import { type Character, characterIn } from "../../play/sheets/character";
import { Remedies } from "../blocks/remedies";
import { Button, RollButton } from "../controls/buttons";
import { IconButton } from "../controls/icons";
import { pickCharacter } from "../controls/pickers";
import { slot } from "../view/slots";
import { useView, type ViewContext } from "../view/view-context";
import { AdjustButton, adjusted, adjustedForAll, AdjustPanel } from "./adjust";
import { ratingChoices } from "./rating-choices";
import { RollUnlisted } from "./unlisted";

/** Someone from outside the party who has been chosen to roll. */
const GUEST = slot<SheetBlock | undefined>(undefined);

interface RowProps {
  name: string;
  character: Character;
  open: OpenRoll;
  game: Game;
}

function RollRow({ name, character, open, game }: RowProps): VNode {
  const view = useView();
  const prepared = attempt(() => open.rollFor(character));
  if (prepared instanceof Refusal || prepared.barred) {
    const refusal = prepared instanceof Refusal ? prepared : new Refusal(prepared.barred ?? "");
    return (
      <li>
        <b>{name}</b>
        <small>{refusal.message}</small>
        {refusal.details.unlisted && <RollUnlisted />}
        <Remedies refusal={refusal} />
      </li>
    );
  }
  if (open.choicesFor) {
    const { adjust, buttons } = ratingChoices(view, game, open.choicesFor(character), character);
    return (
      <li class="oc-choosing">
        <b>{name}</b>
        {adjust}
        {buttons}
      </li>
    );
  }
  const row = adjusted(view, prepared, character);
  return (
    <li>
      <b>{name}</b>
      <AdjustButton adjusted={row} shows={row.roll.detail} />
      <RollButton subject={`for ${name}`} roll={row.roll} spends={row.spends} class="" verb="Roll" />
      {row.isOpen && <AdjustPanel adjusted={row} game={game} />}
    </li>
  );
}

export function partyRolls(view: ViewContext, game: Game, open: OpenRoll): Record<"buttons" | "body", VNode> {
  const found = attempt(() => partyAt(view, game));
  const party = found instanceof Refusal ? [] : found;
  const picked = view.get(GUEST);
  const guest =
    picked && !party.some(({ block }) => block && block.serial === picked.serial)
      ? optional(() => characterIn(view.vault, game, view.vault.current(picked), view.path))
      : undefined;
  const nameOf = (character: Character): string =>
    character === guest && party.some(({ name }) => name === guest.name)
      ? `${guest.name} (${noteName(guest.path)})`
      : character.name;
  const choose = (): void => pickCharacter(view.services, [game], view.path, (block) => view.set(GUEST, block));
  const rollers = guest ? [...party, guest] : party;
  return {
    buttons:
      party.length > 0 ? (
        <>
          <IconButton label="Someone else…" icon="user-plus" onClick={choose} />
          {!open.choicesFor && <RollButton subject="for all" {...adjustedForAll(view, open, rollers)} />}
        </>
      ) : (
        <Button label="Choose who rolls…" onClick={choose} />
      ),
    body: (
      <>
        {found instanceof Refusal && (
          <div class="oc-row">
            <small>{found.message}</small>
            <Remedies refusal={found} />
          </div>
        )}
        {rollers.length > 0 && (
          <ul class="oc-rollers">
            {rollers.map((character) => (
              <RollRow name={nameOf(character)} character={character} open={open} game={game} />
            ))}
          </ul>
        )}
      </>
    ),
  };
}
