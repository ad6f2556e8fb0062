import { type Component, Notice } from "obsidian";
import { NOWHERE } from "../../index/places";
import { count } from "../../markdown/line";
import { updateLinks } from "../../play/references/rename";
import type { Writer } from "../../vault/writer";
import type { Dispatcher } from "../view/dispatcher";

/** A folder's notes are renamed one by one, and should make one offer. */
const RENAME_PAUSE_MS = 300;
const OFFER_MS = 30_000;

/** Offers to update the links in our blocks and rolls that a rename broke, since Obsidian does not see them. */
export class LinkOffer {
  private notice: Notice | undefined;
  private timer = 0;

  constructor(
    private writer: Writer,
    private dispatcher: Dispatcher,
    owner: Component,
  ) {
    owner.register(() => {
      window.clearTimeout(this.timer);
      this.notice?.hide();
    });
  }

  afterRename(): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.offer(), RENAME_PAUSE_MS);
  }

  private async offer(): Promise<void> {
    let broken = 0;
    await this.writer.rehearse({ action: (transaction) => void (broken = updateLinks(transaction)) });
    this.notice?.hide();
    if (broken === 0) return;
    const message = createFragment();
    message.createDiv({ text: `Renaming broke ${count(broken, "link")} in Odd Coffee's blocks and rolls.` });
    const button = message.createEl("button", { text: "Update links", cls: "mod-cta oc-notice-button" });
    button.onclick = () => void this.dispatcher.act({ lookedAt: NOWHERE }, updateLinks);
    this.notice = new Notice(message, OFFER_MS);
  }
}
