import type { VNode } from "preact";
import { noteName } from "../../index/block";
import { optional, Refusal, Waiting } from "../../index/refusal";
import type { Game } from "../../play/game";
import { offerPhrase } from "../../play/rolls/offer-phrase";
import { splitPrefix } from "../../play/rolls/phrase";
import { isOpen, type Prepared } from "../../play/rolls/roll";
import { writeInPlace } from "../../play/rolls/write-in-place";
import { readPickPhrase } from "../../play/tables/pick-phrase";
import { tidy } from "../../text/names";
import { Remedies } from "../blocks/remedies";
import { Button, RollButton } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { NoteLink } from "../controls/layout";
import { Root } from "../view/root";
import { useView, type ViewContext } from "../view/view-context";
import { askWho } from "./quick-roll";
import { ResultView } from "./result";
import { suffixOf, type Twin, type Twins } from "./twins";

function PreparedButton({
  game,
  prepared,
  isPick,
  subject = prepared.title,
}: {
  game: Game;
  prepared: Prepared;
  isPick: boolean;
  subject?: string;
}): VNode {
  const view = useView();
  // A check shows its odds, and a pick its dice.
  const dice = isPick && !isOpen(prepared) ? prepared.detail : undefined;
  const text = subject === prepared.title ? subject : `Roll ${subject}`;
  if (!isOpen(prepared))
    return (
      <RollButton subject={subject} shows={[dice]} roll={prepared} class="oc-chip">
        {text}
        {dice && <span class="oc-odds">{` ${dice}`}</span>}
      </RollButton>
    );
  return (
    <Button
      label={`Roll ${subject}`}
      class="oc-roll oc-chip"
      onClick={() => askWho(view.services, view.origin, view.path, game, prepared)}
    >
      {text}
    </Button>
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

export function inlineView(outer: ViewContext, twin: Twin, twins: Twins): VNode | null {
  const found = splitPrefix(outer.services.games, twin.wording);
  const view = outer.at(`${outer.path}\n${twin.wording}${suffixOf(twin)}`);
  const inPlace = (markdown: string): void => view.act(writeInPlace(twin.path, twins.finder(twin), markdown));
  return found ? (
    <Root view={view} inline class={`oc-inline oc-${found.game.id}`}>
      <PhraseButton game={found.game} phrase={found.rest} />
      <TableDice bare />
      <ResultView writeInPlace={inPlace} />
    </Root>
  ) : null;
}
