import { Notice, type Plugin } from "obsidian";
import { render } from "preact";
import type { Runtime } from "../../app/runtime";
import { noteName } from "../../index/block";
import { keys } from "../../index/vault-index";
import { count } from "../../markdown/line";
import { updateLinks } from "../../play/references/rename";
import { ReportView } from "../rolls/result";
import type { Report } from "../view/dispatcher";
import { Root } from "../view/root";
import { ViewContext } from "../view/view-context";

/** A folder's notes are renamed one by one, and should make one offer. */
const RENAME_PAUSE_MS = 300;

/** What we say outside our own views: notices, and the status bar. */
export class Announcer {
  private result: Notice | undefined;
  private linkOffer: Notice | undefined;
  private statusItem: HTMLElement | undefined;
  private renameTimer = 0;

  constructor(
    private runtime: Runtime,
    private plugin: Plugin,
  ) {
    runtime.vaultIndex.watch((dirty) => dirty.has(keys.session) && this.showSession());
    plugin.register(() => {
      window.clearTimeout(this.renameTimer);
      this.result?.hide();
      this.linkOffer?.hide();
    });
  }

  show(shown: Report): void {
    if (shown.failure) new Notice(shown.failure, 10_000);
    if (shown.lines.length === 0) return;
    const message = createFragment();
    const holder = message.createDiv();
    // A result may hold links, which a root opens.
    const view = new ViewContext(this.runtime, this.runtime.scope("").vault, "", "notice", holder);
    render(
      <Root view={view} class="oc-notice">
        <ReportView shown={shown} />
      </Root>,
      holder,
    );
    this.result?.hide();
    this.result = new Notice(message, 6000);
  }

  afterRename(): void {
    window.clearTimeout(this.renameTimer);
    this.renameTimer = window.setTimeout(() => void this.offerLinkUpdate(), RENAME_PAUSE_MS);
  }

  private async offerLinkUpdate(): Promise<void> {
    const { writer, dispatcher } = this.runtime;
    let broken = 0;
    await writer.rehearse({ action: (transaction) => void (broken = updateLinks(transaction)) });
    this.linkOffer?.hide();
    if (broken === 0) return;
    const message = createFragment();
    message.createDiv({ text: `Renaming broke ${count(broken, "link")} in Odd Coffee's blocks and rolls.` });
    const button = message.createEl("button", { text: "Update links", cls: "mod-cta oc-notice-button" });
    button.onclick = () => void dispatcher.act({ lookedAt: "" }, (transaction) => void updateLinks(transaction));
    this.linkOffer = new Notice(message, 30_000);
  }

  private showSession(): void {
    const [path] = this.runtime.vaultIndex.sessionNotes();
    this.statusItem?.remove();
    if (!path) return;
    this.statusItem = this.plugin.addStatusBarItem();
    this.statusItem.setText(`Session: ${noteName(path)}`);
    this.statusItem.addClass("mod-clickable");
    this.statusItem.onclick = () => void this.plugin.app.workspace.openLinkText(path, "");
  }
}
