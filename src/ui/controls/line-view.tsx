import type { ComponentChildren } from "preact";
import type { Line, Linked } from "../../markdown/line";
import { NoteLink } from "./layout";

const linkedView = (linked: Linked): ComponentChildren =>
  linked.map((part) =>
    typeof part === "string" ? (
      part
    ) : part.web ? (
      <a class="external-link" href={part.target} target="_blank" rel="noopener nofollow">
        {part.text}
      </a>
    ) : (
      <NoteLink path={part.target}>{part.text}</NoteLink>
    ),
  );

export const lineView = (parts: Line): ComponentChildren =>
  parts.map((part) => (typeof part === "string" ? part : <strong>{linkedView(part.linked ?? [part.bold])}</strong>));
