/** Text from a note, drawn with its links or as Markdown. */
import { Component, MarkdownRenderer } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commentsIn } from "../../markdown/comments";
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

/** Text in which `[[links]]` work, and everything else stays as typed. */
export const LinkedText = ({ text }: { text: string }): ComponentChildren => withUnprintedComments(text, withLinks);

function withLinks(text: string): ComponentChildren {
  return text.split(/(\[\[[^[\]]+\]\])/).map((part, i) => {
    const [target = "", alias] = part.slice(2, -2).split("|");
    return i % 2 ? <NoteLink path={target}>{alias ?? target}</NoteLink> : part;
  });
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
    const flat = text
      .replace(/!(\[\[(?![^\]|]*\.(?:png|jpe?g|gif|webp|svg|avif|bmp)))/gi, "$1")
      .replace(/(```|~~~)[ \t]*\w+-\w+/g, "$1");
    // The plain text holds the space meanwhile, so that a rebuilt block keeps its height.
    element.empty();
    element.createSpan({ cls: "oc-plain-text", text });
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
