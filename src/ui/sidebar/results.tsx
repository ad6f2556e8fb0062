import type { VNode } from "preact";
import type { GameName } from "../../index/languages";
import { Button } from "../controls/buttons";
import { Icon } from "../controls/icons";
import { ReportView } from "../rolls/report-view";
import { CopyButton, ResultView } from "../rolls/result";
import { LAST_REPORT } from "../view/results";
import { Root } from "../view/root";
import { slot } from "../view/slots";
import { useView, type ViewContext } from "../view/view-context";

const SHOWS_EARLIER = slot(false);

/** The view that the last action came from, wherever that was. */
function latestView(desk: ViewContext): ViewContext {
  const { origin } = desk.services.latestStep;
  return origin ? desk.at(origin.id, origin.block, origin.block?.path) : desk;
}

/** It stands in for the view that the result came from, so Undo and a result's offers work in both, and once. */
export function LatestResult({ desk, played }: { desk: ViewContext; played?: GameName }): VNode {
  const view = latestView(desk);
  const game = (view.block ?? view.vault.lookUp(view.id)[0])?.game ?? played;
  const block = view.block && view.vault.find(view.block);
  return (
    <Root view={view} class={`oc-desk-latest ${game ? `oc-${game.id}` : ""}`}>
      <ResultView outcomes={block?.kind === "roll" ? block.value : undefined} />
    </Root>
  );
}

export function EarlierResults(): VNode | null {
  const view = useView();
  const latest = latestView(view).get(LAST_REPORT);
  const earlier = view.services.results.recent.filter(({ lines }) => lines !== latest?.lines);
  const isOpen = view.get(SHOWS_EARLIER);
  if (earlier.length === 0) return null;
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
        earlier.map((report) => (
          <div class="oc-recent">
            <ReportView report={report} />
            <CopyButton report={report} />
          </div>
        ))}
    </>
  );
}
