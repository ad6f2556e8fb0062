import { type App, MarkdownView } from "obsidian";

/** The path of the open note, or "" if there is none. */
export function activeNote({ workspace }: App): string {
  const file = workspace.getActiveFile();
  return file?.extension === "md" ? file.path : "";
}

/** The note that the user is looking at when they use this element, which for an embed is not where it was written. */
export function noteShowing(app: App, element: HTMLElement, writtenIn: string): string {
  const views = app.workspace.getLeavesOfType("markdown").map(({ view }) => view);
  const view = views.find(
    (each): each is MarkdownView => each instanceof MarkdownView && each.containerEl.contains(element),
  );
  return view?.file?.path ?? (activeNote(app) || writtenIn);
}
