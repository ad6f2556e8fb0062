import { Notice } from "obsidian";
import { count } from "../markdown/line";
import { updateLinks } from "../play/relink";
import type { Runtime } from "./runtime";

/** After a rename, offers to update the links in our blocks and inline rolls that it broke. */
export async function offerLinkUpdate({ writer, referee, games }: Runtime): Promise<Notice | undefined> {
  let broken = 0;
  await writer.rehearse({ action: (step) => void (broken = updateLinks(step, games)) });
  if (broken === 0) return undefined;
  const message = createFragment();
  message.createDiv({ text: `Renaming broke ${count(broken, "link")} in Odd Coffee's blocks and rolls.` });
  message
    .createEl("button", { text: "Update links", cls: "mod-cta oc-notice-button" })
    .addEventListener("click", () => {
      void referee.act({ lookedAt: "" }, (step) => void updateLinks(step, games));
    });
  return new Notice(message, 30_000);
}
