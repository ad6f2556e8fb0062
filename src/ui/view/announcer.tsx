import { Notice, type Plugin } from "obsidian";
import { render } from "preact";
import { count } from "../../markdown/line";
import { noteName } from "../../index/block";
import { keys } from "../../index/vault-index";
import { updateLinks } from "../../play/references/rename";
import { Panel } from "./view-context";
import type { Shown } from "./dispatcher";
import { ShownView } from "../rolls/result";
import { Root } from "./root";
import type { Runtime } from "../../app/runtime";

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
    runtime.library.watch((dirty) => dirty.has(keys.session) && this.showSession());
    plugin.register(() => {
      window.clearTimeout(this.renameTimer);
      this.result?.hide();
      this.linkOffer?.hide();
    });
  }

  show(shown: Shown): void {
    if (shown.failure) new Notice(shown.failure, 10_000);
    if (shown.lines.length === 0) return;
    const message = createFragment();
    const holder = message.createDiv();
    // A result may hold links, which a root opens.
    const panel = new Panel(this.runtime, this.runtime.scope("").world, "", "notice", holder);
    render(
      <Root panel={panel} class="oc-notice">
        <ShownView shown={shown} />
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
    const { writer, referee } = this.runtime;
    let broken = 0;
    await writer.rehearse({ action: (step) => void (broken = updateLinks(step)) });
    this.linkOffer?.hide();
    if (broken === 0) return;
    const message = createFragment();
    message.createDiv({ text: `Renaming broke ${count(broken, "link")} in Odd Coffee's blocks and rolls.` });
    const button = message.createEl("button", { text: "Update links", cls: "mod-cta oc-notice-button" });
    button.onclick = () => void referee.act({ lookedAt: "" }, (step) => void updateLinks(step));
    this.linkOffer = new Notice(message, 30_000);
  }

  private showSession(): void {
    const [path] = this.runtime.library.sessionNotes();
    this.statusItem?.remove();
    if (!path) return;
    this.statusItem = this.plugin.addStatusBarItem();
    this.statusItem.setText(`Session: ${noteName(path)}`);
    this.statusItem.addClass("mod-clickable");
    this.statusItem.onclick = () => void this.plugin.app.workspace.openLinkText(path, "");
  }
}
