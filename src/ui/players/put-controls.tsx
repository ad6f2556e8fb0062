/** The buttons with which our own views send something to the players. */
import type { VNode } from "preact";
import { codeSpansIn } from "../../markdown/code-spans";
import { plainText } from "../../markdown/line";
import type { Game } from "../../play/game";
import { rollOf } from "../../play/players/public-view";
import { splitPrefix } from "../../play/rolls/phrase";
import type { Result } from "../../play/transactions/transaction";
import { applyEdits } from "../../text/edits";
import { IconButton } from "../controls/icons";
import type { Report } from "../view/report";
import { useView } from "../view/view-context";
import { passageOf, putOnPlayerView } from "./exhibit";
import { PUT, PUT_ICON } from "./reading-controls";

/** `path` is the picture's, and `of` says whom it shows. Their name is not sent. */
export function PutPicture({ path, of }: { path: string; of: string }): VNode {
  const { services } = useView();
  const put = (): void => putOnPlayerView(services, () => ({ parts: [{ picture: path }] }));
  return <IconButton label={`${PUT}: portrait of ${of}`} icon={PUT_ICON} class="oc-put-picture" onClick={put} />;
}

/** What was picked, without the table's name. */
const answersOf = ({ headline }: Result): string[] => headline?.answers?.map(plainText) ?? [];

/** A phrase in an outcome is often part of the sentence, so its place is marked. */
const withGaps = (outcome: string, games: Game[]): string =>
  applyEdits(
    outcome,
    codeSpansIn(outcome).flatMap(({ code, from, to }) => (splitPrefix(games, code) ? { from, to, insert: "…" } : [])),
  );

interface PutResultProps {
  report?: Report;
  /** The Markdown that a roll block gives for each verdict. */
  outcomes?: { success?: string; failure?: string };
}

export function PutResult({ report, outcomes }: PutResultProps): VNode | null {
  const { services, path } = useView();
  if (!report?.results.length) return null;
  const { results } = report;
  const outcomeOf = ({ success }: Result): string =>
    success === null ? "" : withGaps(outcomes?.[success ? "success" : "failure"] ?? "", services.games);
  const put = (): void =>
    putOnPlayerView(services, () => ({
      results,
      rolls: results.filter((result) => answersOf(result).length === 0).map(rollOf),
      parts: [...results.flatMap(answersOf), ...new Set(results.map(outcomeOf))].flatMap((markdown) =>
        passageOf(services, markdown, path),
      ),
    }));
  return <IconButton label={PUT} icon={PUT_ICON} onClick={put} />;
}
