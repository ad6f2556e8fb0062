import { noteName } from "../../index/block";
import type { Scope } from "../../index/vault-reader";
import { locate } from "../../markdown/tables/locate";
import { quote } from "../../text/names";

/** Why a link leads nowhere, if it does. `target` is its path and what follows the `#`. */
export function whyDead({ vault, path: from }: Scope, target: string): string | undefined {
  const [name = "", ...parts] = target.split("#").map((part) => part.trim());
  const path = vault.linkTarget(name, from);
  if (path === undefined) return `A link leads to ${quote(name)}, which is not in the vault.`;
  const part = parts.filter(Boolean).join("#");
  if (!part || !path.endsWith(".md") || locate(vault.note(path), part) !== "dead") return undefined;
  return `A link leads to ${quote(part)} in ${noteName(path)}, which has no such ${part.includes("^") ? "block" : "heading"}.`;
}
