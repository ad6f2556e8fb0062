/** Runs on every note in reading view, so it does no more than add buttons. */
import { type MarkdownPostProcessor, type MarkdownPostProcessorContext, parseLinktext, setIcon } from "obsidian";
import { PICTURE_FILE } from "../../markdown/links";

export const PUT = "Put on the player view";
export const PUT_ICON = "monitor-up";

/** A callout that is folded, or is written to start out so. */
export const FOLDED = '.callout:is(.is-collapsed, [data-callout-fold="-"])';

const MOST_LETTERS = 40;

type WhenTurnedOff = (context: MarkdownPostProcessorContext, element: HTMLElement, reverse: () => void) => void;

/** Gives each callout, quote and picture a button that calls `put`. */
export const readingControls =
  (put: (element: Element, path: string) => void, whenTurnedOff: WhenTurnedOff): MarkdownPostProcessor =>
  (section, context) => {
    for (const element of section.querySelectorAll(".callout, blockquote, .internal-embed, img")) {
      const picture = element.getAttribute("src");
      if (picture !== null && (picture.includes(":") || !PICTURE_FILE.test(parseLinktext(picture).path))) continue;
      // A sheet's notes and secrets are drawn through the same post-processors.
      if (element.parentElement?.closest(".oc-root, .oc-notes, .internal-embed, .print")) continue;
      if (element.closest(`:is(.callout, blockquote) ${FOLDED}`)) continue;
      const about = picture ?? element.textContent.replace(/\s+/g, " ").trim().slice(0, MOST_LETTERS);
      const button = createEl("button", {
        cls: "oc-put interactive-child",
        attr: { type: "button", "aria-label": `${PUT}: ${about}` },
      });
      setIcon(button, PUT_ICON);
      button.addEventListener("click", (event) => {
        event.preventDefault();
        event.stopPropagation();
        put(element, context.sourcePath);
      });
      button.addEventListener("dblclick", (event) => event.stopPropagation());
      whenTurnedOff(context, button, () => button.remove());
      if (picture === null) element.prepend(button);
      else element.after(button);
    }
  };
