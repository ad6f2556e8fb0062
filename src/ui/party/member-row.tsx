import { h, type VNode } from "preact";
import type { PartyBlock } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { reward } from "../../play/consequences/favours";
import { gameOf } from "../../play/game";
import { setAbsent } from "../../play/party/membership";
import type { Member } from "../../play/party/party";
import type { OpenRoll } from "../../play/rolls/roll";
import type { Character } from "../../play/sheets/character";
import { downBesideConditions } from "../../play/sheets/conditions";
import type { GameViews } from "../blocks/game-views";
import { Button, RollButton, rollOrRefusal } from "../controls/buttons";
import { IconButton } from "../controls/icons";
import { NoteLink } from "../controls/layout";
import { AdjustButton, AdjustPanel } from "../rolls/adjust";
import { adjusted } from "../rolls/adjusted";
import { Vitals } from "../sheets/gauges";
import { Conditions } from "../sheets/sheet-parts";
import { slotFamily } from "../view/slots";
import { CurrentView, useView } from "../view/view-context";

/** The member whose rolls are showing. A party's block and the sidebar each have their own. */
const unfoldedIn = slotFamily("");

interface MemberProps {
  party: PartyBlock;
  member: Member;
  views: GameViews;
  /** The party's check, while it is showing, or what is wrong with it. */
  check?: OpenRoll | Refusal;
}

/** It shares its toggles, its result and its undo steps with every other view of the character. */
function MemberSheet({ character, views }: { character: Character; views: GameViews }): VNode {
  const view = useView();
  return (
    <CurrentView.Provider value={view.at(character.block ? view.vault.handleOf(character.block) : view.id)}>
      <div class="oc-block oc-char is-compact" role="group" aria-label={character.name}>
        {h(views.Sheet, { character, compact: true })}
      </div>
    </CurrentView.Provider>
  );
}

/** Why they cannot act, what the table can do about it, and their conditions. */
function Troubles({ character, views: { game } }: { character: Character; views: GameViews }): VNode | null {
  const view = useView();
  const { name, sheet, rules } = character;
  const { down, plea } = game.health(sheet, rules);
  const { rescue } = game.consequences;
  if (!down && sheet.conditions.length === 0) return null;
  return (
    <div class="oc-row oc-member-troubles">
      {downBesideConditions(character) && <b>{down}</b>}
      {plea && rescue && (
        <Button
          label={`${rescue.name} for ${name}`}
          class="oc-primary"
          onClick={() => view.act((transaction) => rescue.act(transaction, character))}
        >
          {rescue.name}
        </Button>
      )}
      <Conditions character={character} />
    </div>
  );
}

function MemberCheck({ character, check }: { character: Character; check: OpenRoll | Refusal }): VNode {
  const prepared = rollOrRefusal(() => {
    if (check instanceof Refusal) throw check;
    return check.rollFor(character);
  });
  const row = adjusted(useView(), prepared, character);
  return (
    <>
      <div class="oc-member-check oc-tools">
        <AdjustButton adjusted={row} />
        <RollButton subject={`for ${character.name}`} roll={row.roll} spends={row.spends} class="" verb="Roll" />
      </div>
      {row.isOpen && <AdjustPanel adjusted={row} game={gameOf(character)} />}
    </>
  );
}

export function MemberRow({ party, member, views, check }: MemberProps): VNode {
  const view = useView();
  const { character, typed } = member;
  const { name } = character;
  const isAway = member.absentAs !== undefined;
  const unfolded = unfoldedIn(view.block ? "note" : "sidebar");
  const isOpen = !isAway && view.get(unfolded) === typed;
  const { one, short } = views.game.consequences.reward;
  return (
    <li class={`oc-member ${isAway ? "is-away" : check ? "has-check" : ""}`}>
      <div class="oc-member-name">
        <NoteLink path={character.path}>{name}</NoteLink> {isAway && <small>is absent</small>}
      </div>
      {!isAway && <Vitals character={character} />}
      <div class="oc-member-tools oc-tools">
        {!isAway && (
          <>
            <Button
              label={`Give 1 ${one} to ${name}, +1 ${short}`}
              title={`Give 1 ${one}`}
              class="oc-quiet oc-reward"
              taps="every"
              onClick={() => view.act(reward(character))}
            >
              {`+1 ${short}`}
            </Button>
            <IconButton
              icon="dices"
              label={`Show rolls of ${name}`}
              expanded={isOpen}
              onClick={({ currentTarget }) => {
                view.set(unfolded, isOpen ? "" : typed);
                currentTarget.closest("li")?.scrollIntoView({ block: "nearest" });
              }}
            />
          </>
        )}
        <IconButton
          icon={isAway ? "user-check" : "user-x"}
          label={`Absent: ${name}`}
          title={isAway ? "Bring back to the table" : "Mark as absent"}
          class="oc-absent"
          pressed={isAway}
          onClick={() => view.act((transaction) => setAbsent(transaction, party, typed, !isAway))}
        />
      </div>
      {view.block && !isAway && (
        <div class="oc-about oc-member-ratings">{h(views.Ratings, { sheet: character.sheet })}</div>
      )}
      {check && !isAway && <MemberCheck character={character} check={check} />}
      {!isAway && <Troubles character={character} views={views} />}
      {isOpen && <MemberSheet character={character} views={views} />}
    </li>
  );
}
