import type { Linked } from "../../markdown/line";

/** Joins texts, with single spaces and none at the ends. */
export function tidied(parts: Linked): Linked {
  const result: Linked = [];
  for (const part of parts) {
    const last = result.at(-1);
    if (typeof part === "string" && typeof last === "string") result[result.length - 1] = last + part;
    else result.push(part);
  }
  return result
    .map((part, i) => {
      if (typeof part !== "string") return part;
      const text = part.replace(/\s+/g, " ");
      const started = i === 0 ? text.trimStart() : text;
      return i === result.length - 1 ? started.trimEnd() : started;
    })
    .filter(Boolean);
}

export const between = (texts: Linked[], separator: string): Linked =>
  texts.filter((text) => text.length > 0).flatMap((text, i) => (i > 0 ? [separator, ...text] : text));
