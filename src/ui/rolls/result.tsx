import { Notice } from "obsidian";
import type { VNode } from "preact";
import { noteName } from "../../index/block";
import { numeral, plainText } from "../../markdown/line";
import { summaryOf } from "../../play/log/log-entries";
import type { Result, ShownDie } from "../../play/transactions/transaction";
import { Button } from "../controls/buttons";
import { lineView } from "../controls/line-view";
import type { Report } from "../view/dispatcher";
import { useView } from "../view/view-context";

/** A block that is rebuilt later than this after a roll does not throw its dice again. */
const TUMBLE_MS = 250;
const MOST_LINES = 12;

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

export function ReportView({ shown }: { shown: Report }): VNode {
  const { lines, results, loggedTo, at } = shown;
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
const markdownOf = (shown?: Report): string | undefined => shown?.results[0]?.markdown;

export function CopyButton({ shown }: { shown?: Report }): VNode | null {
  const { element } = useView();
  const markdown = markdownOf(shown);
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
  const { dispatcher } = view.runtime;
  const shown = view.get<Report | undefined>("shown", undefined);
  const receipt = dispatcher.undoable(view.id);
  const taken = view.get<Report | undefined>("followed up", undefined);
  const followUps = shown && shown !== taken && shown.results.length === 1 ? shown.results[0]?.followUps : undefined;
  const markdown = markdownOf(shown);
  return (
    <span class={`oc-result ${(shown ?? receipt) ? "" : "is-empty"}`}>
      <span role="status">{shown && <ReportView shown={shown} />}</span>
      {(receipt ?? followUps ?? markdown) !== undefined && (
        <span class="oc-after">
          {followUps?.map(({ label, action }) => (
            <Button
              label={label}
              onClick={() => {
                if (view.get("followed up", undefined) === shown) return;
                view.set("followed up", shown);
                view.act(action);
              }}
            />
          ))}
          <CopyButton shown={shown} />
          {writeInPlace && markdown !== undefined && (
            <Button label="Write in place" taps="first" class="oc-quiet" onClick={() => writeInPlace(markdown)} />
          )}
          {receipt && (
            <Button
              label="Undo"
              class="oc-quiet"
              title={plainText(summaryOf(receipt.lines))}
              onClick={() => view.undo()}
            />
          )}
        </span>
      )}
      {shown?.failure && (
        <span role="alert" class="oc-failure">
          {shown.failure}
        </span>
      )}
    </span>
  );
}
