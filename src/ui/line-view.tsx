import type { ComponentChildren } from "preact";
import type { Line } from "../markdown/line";

export const lineView = (parts: Line): ComponentChildren =>
  parts.map((part) => (typeof part === "string" ? part : <strong>{part.bold}</strong>));
