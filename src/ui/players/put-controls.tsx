/** The buttons with which our own views send something to the players. */
import type { VNode } from "preact";
import { Refusal } from "../../index/refusal";
import { isHidden } from "../../play/players/known";
import type { Part } from "../../play/players/public-text";
import { rollOf } from "../../play/players/public-view";
import { withPhrasesInWords } from "../../play/players/told";
import type { Result } from "../../play/transactions/transaction";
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

interface PutResultProps {
  report?: Report;
  /** The Markdown that a roll block gives for each verdict. */
  outcomes?: { success?: string; failure?: string };
}

export function PutResult({ report, outcomes }: PutResultProps): VNode | null {
  const { services, path } = useView();
  if (!report?.results.length) return null;
  const { results } = report;
  const told = (markdown: string, from: string): Part[] => {
    const rollers = results.flatMap(({ roller }) => roller ?? []);
    return passageOf(services, withPhrasesInWords(services.index.scope(from), services.games, markdown, rollers), from);
  };
  const picked = ({ headline }: Result): Part[] =>
    headline?.picked?.markdown.flatMap((markdown) => told(markdown, headline.picked?.path ?? path)) ?? [];
  const verdicts = new Set(results.flatMap(({ success }) => (success === null ? [] : success ? "success" : "failure")));
  const put = (): void =>
    putOnPlayerView(services, () => {
      const { vault } = services.index.scope(path);
      const hidden = results
        .flatMap(({ roller, opponent }) => [roller, opponent])
        .find((who) => who && isHidden(vault, who));
      if (hidden) throw new Refusal(`${hidden.name} is hidden in a fight, so this roll stays with you.`);
      return {
        results,
        rolls: results.filter(({ headline }) => !headline?.picked).map(rollOf),
        parts: [
          ...results.flatMap(picked),
          ...[...verdicts].flatMap((verdict) => told(outcomes?.[verdict] ?? "", path)),
        ],
      };
    });
  return <IconButton label={PUT} icon={PUT_ICON} onClick={put} />;
}
