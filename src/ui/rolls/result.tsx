import { Notice } from "obsidian";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { keys } from "../../index/vault-index";
import { plainText } from "../../markdown/line";
import { summaryOf } from "../../play/log/log-entries";
import type { Outcomes } from "../../play/rolls/roll";
import type { Result } from "../../play/transactions/transaction";
import { offersIn } from "../consequences/offers";
import { Button } from "../controls/buttons";
import { IconButton } from "../controls/icons";
import { PutResult } from "../players/put-controls";
import type { Report } from "../view/report";
import { LAST_REPORT } from "../view/results";
import { useView, type ViewContext } from "../view/view-context";
import { useKeptInView } from "./keep-in-view";
import { BriefReport, isWorkingOpen, ReportView } from "./report-view";

/** True where a pane shows the latest result in a place of its own, and its views need not. */
export const ResultsElsewhere = createContext(false);

/** What was picked, or what plain dice came to. Any further results are checks that the pick called for. */
const markdownOf = (report?: Report): string | undefined => report?.results[0]?.markdown;

export function CopyButton({ report }: { report?: Report }): VNode | null {
  const { element } = useView();
  const markdown = markdownOf(report);
  if (!markdown) return null;
  const copy = async (): Promise<void> => {
    await element.win.navigator.clipboard.writeText(markdown);
    new Notice("Copied.");
  };
  return (
    <IconButton
      label="Copy"
      icon="copy"
      onClick={() => void copy().catch(() => new Notice("The clipboard could not be written."))}
    />
  );
}

function FollowUps({ results }: { results: Result[] }): VNode | null {
  const view = useView();
  const [only] = results.length === 1 ? results : [];
  const followUps = only?.withdrawn ? undefined : only?.followUps;
  if (!followUps?.length) return null;
  return (
    <span class="oc-offers">
      {followUps.map(({ label, action }) => (
        <Button label={label} taps="first" onClick={() => view.act(action)} />
      ))}
    </span>
  );
}

interface ResultProps {
  /** Makes it an inline roll's result, which is brief. */
  writeInPlace?: (markdown: string) => void;
  /** A roll block's, whose consequences it offers to apply. */
  outcomes?: Outcomes;
  /** Shows the latest result of any view, and undoes the last step of all. */
  ofAll?: boolean;
}

/** A new session starts with nothing left of the one before. */
function ifTonights<Step extends { session?: string }>({ vault }: ViewContext, step?: Step): Step | undefined {
  if (step) vault.asked.add(keys.session);
  return step && [step.session, ""].includes(vault.vaultIndex.sessions.key()) ? step : undefined;
}

/** The latest result of the view, with what can be done about it. */
export function ResultView({ writeInPlace, outcomes, ofAll }: ResultProps): VNode {
  const view = useView();
  const { dispatcher, history, results } = view.services;
  const report = ifTonights(view, ofAll ? results.latest : view.get(LAST_REPORT));
  const from = ofAll ? undefined : view.id;
  const ref = useKeptInView(report);
  if (useContext(ResultsElsewhere)) return <span ref={ref} hidden />;
  const receipt = ifTonights(view, history.latest(from));
  const markdown = markdownOf(report);
  const offers = offersIn(view, outcomes);
  const Shown = writeInPlace ? BriefReport : ReportView;
  return (
    <span ref={ref} class={`oc-result ${(report ?? receipt ?? offers) ? "" : "is-empty"}`}>
      <span role="status">{report && <Shown report={report} />}</span>
      {(receipt ?? markdown) !== undefined && (
        <span class="oc-after">
          <CopyButton report={report} />
          {(!writeInPlace || isWorkingOpen(view, report)) && <PutResult report={report} outcomes={outcomes} />}
          {writeInPlace && markdown !== undefined && (
            <IconButton label="Write in place" icon="pen-line" taps="first" onClick={() => writeInPlace(markdown)} />
          )}
          {receipt && (
            <IconButton
              label="Undo"
              icon="undo-2"
              title={`Undo: ${plainText(summaryOf(receipt.lines))}`}
              onClick={() => void dispatcher.undo(view.origin, from)}
            />
          )}
        </span>
      )}
      {/* An undo has no results of its own, and uncovers those of the step before. */}
      <FollowUps results={(report?.results.length ? report : receipt)?.results ?? []} />
      {offers}
      {report?.failure && (
        <span role="alert" class="oc-failure">
          {report.failure}
        </span>
      )}
    </span>
  );
}
