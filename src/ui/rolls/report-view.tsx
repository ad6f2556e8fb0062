/** What an action did: verdicts and twists first, then the arithmetic and whatever else it changed. */
import type { VNode } from "preact";
import { noteName } from "../../index/block";
import type { Line } from "../../markdown/line";
import type { Result } from "../../play/transactions/transaction";
import { lineView } from "../controls/line-view";
import type { Report } from "../view/report";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";
import { Answers, Dice, RollView, Twists, Verdict, verdictClass, Working } from "./roll-view";

/** A block that is rebuilt later than this after a roll does not throw its dice again. */
const TUMBLE_MS = 250;
const MOST_LINES = 12;

/** The report whose working has been opened, beside an inline roll. */
const OPENED = slot<Report | undefined>(undefined);

export const isWorkingOpen = (view: ViewMemory, report?: Report): boolean => view.get(OPENED) === report;

function partsOf({ lines, results, at }: Report): { rolls: Result[]; others: Line[]; fresh: boolean } {
  const shown = lines.slice(0, MOST_LINES);
  const rolls = results.filter(({ line }) => shown.includes(line));
  const others = shown.filter((parts) => !rolls.some(({ line }) => line === parts));
  return { rolls, others, fresh: Date.now() - at < TUMBLE_MS };
}

const Lines = ({ lines }: { lines: Line[] }): VNode[] =>
  lines.map((parts) => <span class="oc-line">{lineView(parts)}</span>);

function Footnote({ report: { lines, loggedTo, isLogNews } }: { report: Report }): VNode | null {
  const more = lines.length > MOST_LINES ? ` And ${lines.length - MOST_LINES} more.` : "";
  const where = !isLogNews ? "" : loggedTo ? ` Logged in ${noteName(loggedTo.path)}` : " Not logged";
  return more || where ? <small class="oc-where">{more + where}</small> : null;
}

/** Each outcome that several rolls brought on, once, after the names of those who got it. */
function SharedOutcomes({ rolls }: { rolls: Result[] }): VNode[] {
  const outcomes = new Set(rolls.flatMap(({ headline }) => headline?.outcome ?? []));
  return [...outcomes].map((outcome) => {
    const names = rolls.flatMap(({ headline, roller }) => (headline?.outcome === outcome && roller?.name) || []);
    return (
      <span class="oc-line">
        {names.length > 0 && <b>{`${names.join(", ")}: `}</b>}
        {outcome}
      </span>
    );
  });
}

const withoutOutcome = (result: Result): Result =>
  result.headline?.outcome ? { ...result, line: result.bareLine ?? result.line } : result;

export function ReportView({ report }: { report: Report }): VNode {
  const { rolls, others, fresh } = partsOf(report);
  const isAlone = rolls.length === 1;
  return (
    <>
      {!isAlone && <Twists twists={report.twists} />}
      {rolls.map((result, i) => (
        <RollView
          key={`${report.at} ${i}`}
          result={isAlone ? result : withoutOutcome(result)}
          fresh={fresh}
          named={!isAlone}
          twists={isAlone ? report.twists : []}
        />
      ))}
      {!isAlone && <SharedOutcomes rolls={rolls} />}
      <Lines lines={others} />
      <Footnote report={report} />
    </>
  );
}

/** Fits within a sentence: the dice, total and verdict, with the rest on hover or tap. */
export function BriefReport({ report }: { report: Report }): VNode {
  const view = useView();
  const { rolls, others, fresh } = partsOf(report);
  const isOpen = rolls.length === 0 || isWorkingOpen(view, report);
  return (
    <>
      {rolls.map((result, i) => (
        <span key={`${report.at} ${i}`} class={`oc-rolled ${verdictClass(result)}`}>
          <button
            type="button"
            class="oc-quiet oc-brief"
            aria-expanded={isOpen}
            data-control={`working ${i}`}
            onClick={() => view.set(OPENED, isOpen ? undefined : report)}
          >
            {rolls.length > 1 && result.roller && `${result.roller.name} `}
            <Dice result={result} fresh={fresh} />
            <Verdict result={result} />
          </button>
          <Answers result={result} />
          <Twists twists={result.headline?.twists} />
        </span>
      ))}
      <Twists twists={report.twists} />
      <span class={`oc-rest ${isOpen ? "is-open" : ""}`}>
        {rolls.map((result) => (
          <Working result={result} />
        ))}
        <Lines lines={others} />
      </span>
      <Footnote report={report} />
    </>
  );
}
