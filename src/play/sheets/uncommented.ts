import { withoutComments } from "../../markdown/comments";
import type { Sheet } from "./contract";

function stripped(value: unknown): unknown {
  if (typeof value === "string") return withoutComments(value);
  if (Array.isArray(value)) return value.map(stripped).filter((item) => item !== "");
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => [withoutComments(key), stripped(each)]);
  return Object.fromEntries(entries.filter(([key]) => key !== ""));
}

/** A sheet as the players may read it. What is nothing but a comment is left out of its list. */
export const uncommented = <S extends Sheet>(sheet: S): S => stripped(sheet) as S;
