/** Refuses a name or link that no longer means what it did, until the user has said which is wanted. */
import { parseLink } from "../markdown/links";
import { quote, sameName } from "../text/names";
import { noteName } from "./block";
import { blockKnownAs, isSame, targetOf } from "./candidates";
import { isKnown, keyOf, knownAs, type Meaning, type Reference } from "./meanings";
import { Refusal, type Remedy } from "./refusal";
import { keys } from "./vault-index";
import type { Scope } from "./vault-reader";

type Target = Meaning["target"];

const describe = (target: Target): string =>
  (isKnown(target) ? `${target.name} in ` : "") + target.path.replace(/\.md$/, "");

/** The target under its present name and path, unless it has left the vault. */
export function latest(scope: Scope, target: Target): Target | undefined {
  if (!isKnown(target)) return scope.vault.linkTarget(target.path, "") === target.path ? target : undefined;
  const block = blockKnownAs(scope, target);
  return block && knownAs(block);
}

function history(typed: string, meant: Target, now: Target | undefined): string {
  const renamed = now && isKnown(now) && isKnown(meant) && now.name !== meant.name;
  const fate = !now ? ", which is gone" : renamed && now.name ? `, now called ${now.name}` : "";
  const was = renamed ? { ...meant, path: now.path } : (now ?? meant);
  return `${quote(typed)} used to mean ${describe(was)}${fate}.`;
}

export function requireSameMeaning(scope: Scope, reference: Reference): void {
  const { vault, path } = scope;
  const { meanings } = vault.vaultIndex;
  vault.asked.add(keys.meanings);
  meanings.arrivals.delete(path);
  const meaning = meanings.in(path).get(keyOf(reference));
  if (!meaning) return;
  // In its own role, since a party and a character can share a name.
  const found = targetOf(scope, { ...meaning.reference, heir: reference.heir });
  const { target: meant } = meaning;
  if (isSame(meant, found)) return;

  const { typed } = reference;
  const now = latest(scope, meant);
  const remedies: Remedy[] = [];
  if (now) {
    const nameOf = (target: Target): string => (isKnown(target) ? target.name : noteName(target.path));
    // Under the same name as before, it is the note that tells them from whoever else is meant.
    const wasNamed = isKnown(meant) ? meant.name : noteName(parseLink(typed)?.path ?? "");
    const name = sameName(nameOf(now), wasNamed) ? describe(now) : nameOf(now);
    remedies.push({ label: `Update the ${parseLink(typed) ? "links" : "references"} to ${name}`, name, keep: meant });
  }
  if (found)
    remedies.push({ label: `Use ${describe(found)}`, path, accept: { ...meaning, target: found }, was: meant });
  // With nobody to keep and nobody to take, it is an ordinary dead or ambiguous name, which has its own offers.
  if (remedies.length === 0) return;
  const instead = found ? ` It would now mean ${describe(found)}.` : "";
  throw new Refusal(history(typed, meant, now) + instead, { about: typed, remedies });
}
