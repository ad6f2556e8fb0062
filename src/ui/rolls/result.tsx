import { Notice } from "obsidian";
import type { VNode } from "preact";
import { noteName } from "../../index/block";
import { numeral, plainText } from "../../markdown/line";
import { summaryOf } from "../../play/log/log-entries";
import type { Result, ShownDie } from "../../play/transactions/transaction";
import { Button } from "../controls/buttons";
import { lineView } from "../controls/line-view";
import type { Report } from "../view/report";
import { LAST_REPORT } from "../view/results";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";

/** A block that is rebuilt later than this after a roll does not throw its dice again. */
const TUMBLE_MS = 250;
const MOST_LINES = 12;

/** The report whose follow-up has been taken, so that it is not offered twice. */
const FOLLOWED_UP = slot<Report | undefined>(undefined);

const DIE_WORDS: Partial<Record<ShownDie["look"], string>> = {
  kept: ", kept",
  positive: ", positive",
  negative: ", negative",
};

export const RollView = ({ result, fresh }: { result: Result; fresh?: boolean }): VNode => (
  <span class={`oc-rolled ${result.success === null ? "" : result.success ? "is-success" : "is-failure"}`}>
    <span class={`oc-dice ${fresh ? "is-fresh" : ""}`} data-total={numeral(result.total)}>
      {result.dice.map(({ face, look }) => (
        <span class={`oc-die is-${look}`} role="img" data-face={face} aria-label={`${face}${DIE_WORDS[look] ?? ""}`} />
      ))}
    </span>
    <span class="oc-line">{lineView(result.line)}</span>
  </span>
);

export function ReportView({ report }: { report: Report }): VNode {
  const { lines, results, loggedTo, at } = report;
  const fresh = Date.now() - at < TUMBLE_MS;
  return (
    <>
      {lines.slice(0, MOST_LINES).map((parts, i) => {
        const result = results.find((each) => each.line === parts);
        return result ? (
          <RollView key={`${at} ${i}`} result={result} fresh={fresh} />
        ) : (
          <span class="oc-line">{lineView(parts)}</span>
        );
      })}
      {lines.length > 0 && (
        <small class="oc-where">
          {" "}
          {lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more. `}
          {loggedTo ? `Logged in ${noteName(loggedTo)}` : "Not logged"}
        </small>
      )}
    </>
  );
}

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
    <Button
      label="Copy"
      class="oc-quiet"
      onClick={() => void copy().catch(() => new Notice("The clipboard could not be written."))}
    />
  );
}

/** The latest result of the view, with what can be done about it. */
export function ResultView({ writeInPlace }: { writeInPlace?: (markdown: string) => void }): VNode {
  const view = useView();
  const { dispatcher, history } = view.services;
  const report = view.get(LAST_REPORT);
  const receipt = history.latest(view.id);
  const taken = view.get(FOLLOWED_UP);
  const followUps =
    report && report !== taken && report.results.length === 1 ? report.results[0]?.followUps : undefined;
  const markdown = markdownOf(report);
  return (
    <span class={`oc-result ${(report ?? receipt) ? "" : "is-empty"}`}>
      <span role="status">{report && <ReportView report={report} />}</span>
      {(receipt ?? followUps ?? markdown) !== undefined && (
        <span class="oc-after">
          {followUps?.map(({ label, action }) => (
            <Button
              label={label}
              onClick={() => {
                if (view.get(FOLLOWED_UP) === report) return;
                view.set(FOLLOWED_UP, report);
                view.act(action);
              }}
            />
          ))}
          <CopyButton report={report} />
          {writeInPlace && markdown !== undefined && (
            <Button label="Write in place" taps="first" class="oc-quiet" onClick={() => writeInPlace(markdown)} />
          )}
          {receipt && (
            <Button
              label="Undo"
              class="oc-quiet"
              title={plainText(summaryOf(receipt.lines))}
              onClick={() => void dispatcher.undo(view.origin)}
            />
          )}
        </span>
      )}
      {report?.failure && (
        <span role="alert" class="oc-failure">
          {report.failure}
        </span>
      )}
    </span>
  );
}
