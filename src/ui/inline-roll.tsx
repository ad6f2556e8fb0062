import type { VNode } from "preact";
import { inlineWording } from "../play/occurrences";
import { readPhrase, splitPrefix } from "../play/phrase";
import { attempt, optional, Refusal, Waiting } from "../play/refusal";
import { isOpen, type Prepared } from "../play/roll";
import type { Game } from "../play/game";
import { Button, RollButton } from "./buttons";
import { TableDice } from "./fields";
import { Mount } from "./mount";
import type { Runtime } from "./runtime";
import { Root } from "./root";
import { type Panel, usePanel } from "./panel";
import { askWho } from "./quick-roll";
import type { Surroundings } from "./placement";
import { ResultView } from "./result";
import { suffixOf, type Twin } from "./twins";

function PreparedButton({
  game,
  prepared,
  subject = prepared.title,
}: {
  game: Game;
  prepared: Prepared;
  subject?: string;
}): VNode {
  const panel = usePanel();
  const text = subject === prepared.title ? subject : `Roll ${subject}`;
  if (!isOpen(prepared))
    return (
      <RollButton subject={subject} roll={prepared} class="oc-chip">
        {text}
      </RollButton>
    );
  return (
    <Button
      label={`Roll ${subject}`}
      class="oc-roll oc-chip"
      onClick={() => askWho(panel.runtime, panel.origin, panel.path, game, prepared)}
    >
      {text}
    </Button>
  );
}

/** A phrase as a button, or what is wrong with it and the rolls that may have been meant. */
export function PhraseButton({ game, phrase }: { game: Game; phrase: string }): VNode {
  const panel = usePanel();
  const prepared = attempt(() => readPhrase(panel, game, phrase));
  if (!(prepared instanceof Refusal)) return <PreparedButton game={game} prepared={prepared} />;
  if (prepared instanceof Waiting) return <code>{phrase}</code>;
  const { about = "", offers = [], unlisted } = prepared.details;
  const instead = (text: string, subject?: string): VNode | undefined => {
    const at = phrase.lastIndexOf(about);
    const mended = optional(() =>
      readPhrase(panel, game, phrase.slice(0, at) + text + phrase.slice(at + about.length)),
    );
    return mended && <PreparedButton game={game} prepared={mended} subject={subject ?? text} />;
  };
  return (
    <span class="oc-bad-phrase">
      <code>{phrase}</code> <span role="alert">{prepared.message}</span> {offers.map(({ text }) => instead(text))}{" "}
      {unlisted && instead(`"${about}"`, "unlisted")}
    </span>
  );
}

function inlineView(outer: Panel, twin: Twin): VNode | null {
  const found = splitPrefix(outer.runtime.games, twin.wording);
  const panel = outer.at(`${outer.path}\n${twin.wording}${suffixOf(twin)}`);
  return found ? (
    <Root panel={panel} inline class={`oc-inline oc-${found.game.id}`}>
      <PhraseButton game={found.game} phrase={found.rest} />
      <TableDice bare />
      <ResultView />
    </Root>
  ) : null;
}

/** Returns how to take the roll down again. */
export function drawInline(
  runtime: Runtime,
  element: HTMLElement,
  code: string,
  sourcePath: string,
  around: Surroundings = {},
): () => void {
  const path = runtime.links.currentPath(sourcePath);
  const twin = runtime.twins.add(element, path, inlineWording(code), around);
  const mount = new Mount(runtime, element, path, (panel) => inlineView(panel, twin), twin);
  return () => mount.remove();
}
