import type { ComponentChildren, VNode } from "preact";
import { noteName, type SheetBlock } from "../../index/block";
import { optional, Refusal, Waiting } from "../../index/refusal";
import { isConsequence } from "../../play/consequences/consequence";
import type { Game } from "../../play/game";
import { offerPhrase } from "../../play/rolls/offer-phrase";
import { splitPrefix } from "../../play/rolls/phrase";
import { isOpen, type OpenRoll, type Prepared, type Roll } from "../../play/rolls/roll";
import { writeInPlace } from "../../play/rolls/write-in-place";
import { characterIn } from "../../play/sheets/character";
import { readPickPhrase } from "../../play/tables/pick-phrase";
import { tidy } from "../../text/names";
import { Remedies } from "../blocks/remedies";
import { ConsequenceButton } from "../consequences/consequence-button";
import { Button, RollButton, rollOrRefusal } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { IconButton } from "../controls/icons";
import { NoteLink } from "../controls/layout";
import { pickCharacter } from "../controls/pickers";
import { Root } from "../view/root";
import { slot } from "../view/slots";
import { useView, type ViewContext } from "../view/view-context";
import { ADJUST_ICON, AdjustButton, adjusted, AdjustPanel, setAdjusting } from "./adjust";
import { askWho } from "./quick-roll";
import { ResultView } from "./result";
import { suffixOf } from "./twin-ids";
import type { Twin, Twins } from "./twins";

/** Who has been chosen for a roll that names nobody, so that it can be adjusted. */
const CHOSEN = slot<SheetBlock | undefined>(undefined);

interface ChipProps<P extends Prepared> {
  game: Game;
  prepared: P;
  /** For a roll that is offered in place of a faulty phrase, and is named by what was changed. */
  subject?: string;
}

const chipText = ({ title, modifiers }: Prepared, subject?: string): ComponentChildren =>
  subject ? (
    `Roll ${subject}`
  ) : (
    <span>
      {title}
      {modifiers && <small>{` (${modifiers})`}</small>}
    </span>
  );

function RollChip({ game, prepared, subject, isPick }: ChipProps<Roll> & { isPick?: boolean }): VNode {
  const view = useView();
  const bent = adjusted(view, prepared);
  const { roll } = bent;
  const shown = roll.title ? roll : prepared;
  // A check shows its odds, and a pick its dice.
  const dice = isPick ? prepared.detail : undefined;
  return (
    <>
      <RollButton
        subject={subject ?? shown.title}
        shows={[dice]}
        roll={roll}
        spends={[...bent.spends, CHOSEN]}
        class="oc-chip"
      >
        {chipText(shown, subject)}
        {dice && <span class="oc-odds">{` ${dice}`}</span>}
      </RollButton>
      {!subject && <AdjustButton adjusted={bent} />}
      {!subject && bent.isOpen && <AdjustPanel adjusted={bent} game={game} />}
    </>
  );
}

function OpenChip({ game, prepared, subject }: ChipProps<OpenRoll>): VNode {
  const view = useView();
  const { services, vault, path } = view;
  const chosen = view.get(CHOSEN);
  const rollFor = (block: SheetBlock): Roll =>
    rollOrRefusal(() => prepared.rollFor(characterIn(vault, game, vault.current(block), path)));
  const roll = chosen && rollFor(chosen);
  if (roll?.adjustable) return <RollChip game={game} prepared={roll} />;
  const adjustFor = (block: SheetBlock): void => {
    const theirs = rollFor(block);
    // One that cannot be made says why.
    if (!theirs.adjustable) return view.act(theirs.perform);
    view.keep(CHOSEN, block);
    setAdjusting(view, adjusted(view, theirs), true);
  };
  return (
    <>
      <Button
        label={`Roll ${subject ?? prepared.title}`}
        class="oc-roll oc-chip"
        onClick={() => askWho(services, view.origin, path, game, prepared)}
      >
        {chipText(prepared, subject)}
      </Button>
      {!subject && (
        <IconButton
          label="Adjust"
          icon={ADJUST_ICON}
          class="oc-adjust"
          onClick={() => pickCharacter(services, [game], path, adjustFor)}
        />
      )}
    </>
  );
}

function PreparedButton({ prepared, isPick, ...rest }: ChipProps<Prepared> & { isPick: boolean }): VNode {
  if (isConsequence(prepared)) return <ConsequenceButton consequence={prepared} />;
  return isOpen(prepared) ? (
    <OpenChip {...rest} prepared={prepared} />
  ) : (
    <RollChip {...rest} prepared={prepared} isPick={isPick} />
  );
}

/** A phrase as a button, or what is wrong with it and the rolls that may have been meant. */
export function PhraseButton({ game, phrase }: { game: Game; phrase: string }): VNode {
  const view = useView();
  const prepared = offerPhrase(view, game, phrase, view.services.games);
  const isPick = optional(() => readPickPhrase(tidy(phrase))) !== undefined;
  if (!(prepared instanceof Refusal)) return <PreparedButton game={game} prepared={prepared} isPick={isPick} />;
  if (prepared instanceof Waiting) return <code>{phrase}</code>;
  const { about = "", offers = [], unlisted, elsewhere } = prepared.details;
  const instead = (text: string, subject?: string): VNode | undefined => {
    const at = phrase.lastIndexOf(about);
    const mended = offerPhrase(
      view,
      game,
      phrase.slice(0, at) + text + phrase.slice(at + about.length),
      view.services.games,
    );
    return mended instanceof Refusal ? undefined : (
      <PreparedButton game={game} prepared={mended} isPick={isPick} subject={subject ?? text} />
    );
  };
  return (
    <span class="oc-bad-phrase">
      <code>{phrase}</code> <span role="alert">{prepared.message}</span> {offers.map(({ text }) => instead(text))}{" "}
      {unlisted && instead(`"${about}"`, "unlisted")}
      <Remedies refusal={prepared} />
      {elsewhere && elsewhere !== view.path && <NoteLink path={elsewhere}>Open {noteName(elsewhere)}</NoteLink>}
    </span>
  );
}

/** The Table dice field, for a phrase that throws any. */
function PhraseDice({ game, phrase }: { game: Game; phrase: string }): VNode | null {
  const view = useView();
  if (!view.services.settings.tableDice) return null;
  const prepared = offerPhrase(view, game, phrase, view.services.games);
  if (prepared instanceof Refusal) return null;
  // A consequence throws dice only for an amount such as 1d6.
  if (isConsequence(prepared) && !/\b\d*d[\d%]/i.test(phrase)) return null;
  return <TableDice bare example={isOpen(prepared) ? undefined : adjusted(view, prepared).roll.exampleDice} />;
}

export function inlineView(outer: ViewContext, twin: Twin, twins: Twins): VNode | null {
  const found = splitPrefix(outer.services.games, twin.wording);
  const view = outer.at(outer.vault.vaultIndex.handles.of(`${outer.path}\n${twin.wording}`) + suffixOf(twin));
  const inPlace = (markdown: string): void => view.act(writeInPlace(twin.place.path, twins.finder(twin), markdown));
  return found ? (
    <Root view={view} inline class={`oc-inline oc-${found.game.id}`}>
      <PhraseButton game={found.game} phrase={found.rest} />
      <PhraseDice game={found.game} phrase={found.rest} />
      <ResultView writeInPlace={inPlace} />
    </Root>
  ) : null;
}
