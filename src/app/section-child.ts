import { type MarkdownPostProcessorContext, MarkdownRenderChild } from "obsidian";

/** Calls `takeDown` when Obsidian drops the element. */
export function tieToSection(context: MarkdownPostProcessorContext, element: HTMLElement, takeDown: () => void): void {
  const child = new MarkdownRenderChild(element);
  child.register(takeDown);
  context.addChild(child);
}
