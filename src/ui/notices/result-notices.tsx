import { type Component, Notice } from "obsidian";
import { render } from "preact";
import type { Place } from "../../index/places";
import { PickOffers } from "../consequences/offers";
import { ReportView } from "../rolls/report-view";
import type { Finished } from "../view/dispatcher";
import type { Report } from "../view/report";
import { Root } from "../view/root";
import type { Services } from "../view/services";
import { ViewContext } from "../view/view-context";

const FAILURE_MS = 10_000;
const RESULT_MS = 6000;

/** Shows what came of an action that has no view on screen to show it. */
export class ResultNotices {
  private latest: Notice | undefined;

  constructor(
    private services: Services,
    owner: Component,
  ) {
    owner.register(() => this.latest?.hide());
  }

  show({ origin, outcome, report }: Finished): void {
    const isUnseen = origin.id === undefined || origin.announce === true;
    const writeFailed = outcome.transaction !== undefined;
    // Even a view may be scrolled away, and a write that failed must not go unseen.
    if (report.failure && (isUnseen || writeFailed)) new Notice(report.failure, FAILURE_MS);
    if (isUnseen && report.lines.length > 0) this.showLines(report, origin.lookedAt);
  }

  private showLines(report: Report, lookedAt: Place): void {
    const message = createFragment();
    const origin = { lookedAt };
    const holder = message.createDiv();
    // A result may hold links, which a root opens.
    const view = new ViewContext(this.services, this.services.index.scope("").vault, "", "notice", holder);
    render(
      <Root view={view} class="oc-notice">
        <ReportView report={report} />
        <PickOffers result={report.results[0]} origin={origin} />
      </Root>,
      holder,
    );
    this.latest?.hide();
    this.latest = new Notice(message, RESULT_MS);
    this.latest.containerEl.addClass("oc-result-notice");
  }
}
