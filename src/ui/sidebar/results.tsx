import type { VNode } from "preact";
import type { GameName } from "../../index/languages";
import type { Outcomes } from "../../play/rolls/roll";
import { offersIn } from "../consequences/offers";
import { Button } from "../controls/buttons";
import { Icon } from "../controls/icons";
import { ReportView } from "../rolls/report-view";
import { CopyButton, ResultView } from "../rolls/result";
import { withoutSuffix } from "../rolls/twin-ids";
import { Root } from "../view/root";
import { slot } from "../view/slots";
import { useView, type ViewContext } from "../view/view-context";

const SHOWS_EARLIER = slot(false);

/** Stands in for the view that a step came from, so that its offers work in both places, and once. */
function standIn(desk: ViewContext, id: string): ViewContext {
  const block = desk.vault.blockAt(withoutSuffix(id));
  return desk.at(id, block, block?.path);
}

const outcomesOf = ({ block }: ViewContext): Outcomes | undefined => (block?.kind === "roll" ? block.value : undefined);

/** An undo uncovers the offers of the step before it. */
export function LatestResult({ desk, played }: { desk: ViewContext; played?: GameName }): VNode {
  const view = standIn(desk, desk.services.history.latest()?.origin ?? desk.id);
  const game = view.block?.game ?? played;
  return (
    <Root view={view} class={`oc-desk-latest ${game ? `oc-${game.id}` : ""}`}>
      <ResultView outcomes={outcomesOf(view)} ofAll />
    </Root>
  );
}

export function EarlierResults(): VNode | null {
  const view = useView();
  const { results, history } = view.services;
  const earlier = results.recent.filter(({ lines }) => lines !== results.latest?.lines);
  const isOpen = view.get(SHOWS_EARLIER);
  if (earlier.length === 0) return null;
  // The offers of the last step that stands are at the foot of the sidebar.
  const [, ...earlierSteps] = history.standing();
  return (
    <>
      <Button
        label="Earlier results"
        class="oc-quiet"
        expanded={isOpen}
        onClick={({ currentTarget }) => {
          view.set(SHOWS_EARLIER, !isOpen);
          currentTarget.parentElement?.scrollIntoView({ block: "nearest" });
        }}
      >
        <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
        Earlier results
      </Button>
      {isOpen &&
        earlier.map((report) => {
          const step = earlierSteps.find(({ results: own }) => own === report.results && own.length > 0);
          const from = step && standIn(view, step.origin);
          return (
            <div class="oc-recent">
              <ReportView report={report} />
              <div class="oc-recent-tools">
                {from && offersIn(from, outcomesOf(from), report.results)}
                <CopyButton report={report} />
              </div>
            </div>
          );
        })}
    </>
  );
}
