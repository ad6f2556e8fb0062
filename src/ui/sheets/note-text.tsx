/** Text from a note, drawn with its links or as Markdown. */
import { Component, MarkdownRenderer } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commentsIn } from "../../markdown/comments";
import { linksIn, linktextOf, PICTURE_FILE, replaceLinks } from "../../markdown/links";
import { readable } from "../../markdown/tables/inline";
import { publicWords } from "../../play/players/public-text";
import { NoteLink } from "../controls/layout";
import { useView } from "../view/view-context";

/** Text whose comments are on the screen and not on paper. `draw` draws the rest. */
export function withUnprintedComments(
  text: string,
  draw = (words: string): ComponentChildren => words,
): ComponentChildren {
  const comments = commentsIn(text);
  return [
    ...comments.flatMap(({ from, to }, i) => [
      draw(text.slice(comments[i - 1]?.to ?? 0, from)),
      <span class="oc-comment">{text.slice(from, to)}</span>,
    ]),
    draw(text.slice(comments.at(-1)?.to ?? 0)),
  ];
}

/** Text in which links work, and everything else stays as typed. */
export const LinkedText = ({ text }: { text: string }): ComponentChildren => withUnprintedComments(text, withLinks);

function withLinks(text: string): ComponentChildren {
  const links = linksIn(text);
  return [
    ...links.flatMap((link, i) => [
      text.slice(links[i - 1]?.to ?? 0, link.from),
      <NoteLink path={linktextOf(link)}>{link.alias ?? readable(link.typed)}</NoteLink>,
    ]),
    text.slice(links.at(-1)?.to ?? 0),
  ];
}

interface MarkdownProps {
  text: string;
  path: string;
  /** Called once the Markdown is in the page. */
  onDrawn?: (element: HTMLElement) => void;
}

export function Markdown({ text, path, onDrawn }: MarkdownProps): VNode {
  const { services } = useView();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const owner = new Component();
    owner.load();
    const drawn = element.cloneNode() as HTMLElement;
    // An embedded note or one of our blocks could hold this same sheet, without end.
    const unembedded = replaceLinks(text, ({ typed, path }) =>
      PICTURE_FILE.test(path) ? typed : typed.replace(/^!/, ""),
    );
    const flat = unembedded.replace(/(```|~~~)[ \t]*\w+-\w+/g, "$1");
    // The plain text holds the space meanwhile, so that a rebuilt block keeps its height. A PDF may catch it.
    element.empty();
    element.createSpan({ cls: "oc-plain-text", text: publicWords(text) });
    let isCurrent = true;
    void MarkdownRenderer.render(services.app, flat, drawn, path, owner).then(() => {
      if (!isCurrent) return;
      element.replaceChildren(...drawn.childNodes);
      onDrawn?.(element);
    });
    return () => {
      isCurrent = false;
      owner.unload();
    };
  }, [text, path]);
  return <div ref={ref} class="oc-notes" data-source={path} />;
}
