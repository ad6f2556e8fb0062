// Draws Markdown and runs the plugin's post-processors over it.
import { markdownToDom } from "./markdown.js";

/**
 * `owner` is the component whose unloading ends the drawing. `sectionInfo` answers `getSectionInfo`,
 * unless the host was told to answer null always or never to refresh the first answer.
 */
export function createContext(app, { owner, sourcePath, frontmatter, sectionInfo = () => null }) {
  const firstAnswer = app.options.sectionInfo === "stale" ? sectionInfo() : null;
  return {
    docId: sourcePath,
    sourcePath,
    frontmatter,
    addChild: (child) => void owner.addChild(child),
    getSectionInfo: () => (app.options.sectionInfo ? firstAnswer : sectionInfo()),
  };
}

/** Draws at once. The promise also covers embeds and whatever the processors returned. */
export function renderMarkdown(app, text, el, { embedDepth = 0, hasCarriageReturns, ...place }) {
  el.append(markdownToDom(text));
  if (hasCarriageReturns) {
    for (const code of el.findAll("pre > code")) code.textContent = code.textContent.replace(/\n(?!$)/g, "\r\n");
  }
  const embedEls = el.findAll("span.internal-embed:not(.is-loaded)");
  const context = createContext(app, place);
  const processed = app.postProcessors.map((processor) => guard(() => processor(el, context)));
  const embedded = embedEls.map((embedEl) => app.loadEmbed(embedEl, { ...place, embedDepth }));
  return Promise.all([...processed, ...embedded]);
}

/** A processor that throws spoils only its own block, and fails the test. */
export async function guard(run) {
  try {
    await run();
  } catch (error) {
    reportError(error);
  }
}

export function codeBlockPostProcessor(language, handler) {
  return (el, context) => {
    const blocks = el.findAll("pre > code").filter((code) => code.className === `language-${language}`);
    const drawn = blocks.map((code) => {
      const blockEl = createDiv(`block-language-${language}`);
      code.parentElement.replaceWith(blockEl);
      return guard(() => handler(code.textContent.replace(/\n$/, ""), blockEl, context));
    });
    return Promise.all(drawn);
  };
}

/** Makes links beneath `el` open and preview. `MarkdownRenderer.render` does not do this for a plugin. */
export function activateLinks(app, el, source) {
  const onLink = (type, act) =>
    el.addEventListener(type, (event) => {
      const targetEl = event.target.closest("a.internal-link");
      if (!targetEl) return;
      event.preventDefault();
      event.stopPropagation();
      act(targetEl.dataset.href ?? targetEl.getAttribute("href"), targetEl, event);
    });
  onLink("click", (linktext, _, event) => app.workspace.openLinkText(linktext, source.path, event.ctrlKey));
  onLink("mouseover", (linktext, targetEl, event) =>
    app.workspace.trigger("hover-link", { event, source: "preview", targetEl, linktext, sourcePath: source.path }),
  );
}

export class MarkdownRenderer {
  static async render(app, text, el, sourcePath, owner) {
    await renderMarkdown(app, text, el, { owner, sourcePath });
  }
}
