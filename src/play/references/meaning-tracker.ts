/** Keeps `Meanings` in step with the vault, and across restarts. */
import * as z from "zod/mini";
import { blocksIn, targetOf } from "../../index/candidates";
import { latest } from "../../index/changed-meaning";
import { languageOf } from "../../index/languages";
import { isKnown, keyOf, knownAs, type Meaning, type Reference } from "../../index/meanings";
import type { Place } from "../../index/places";
import { keys, type VaultIndex } from "../../index/vault-index";
import { type Files, type Scope, VaultReader } from "../../index/vault-reader";
import { sameName } from "../../text/names";
import { equal } from "../../text/values";
import { visitBlock, visitPhrase } from "./visit";

/** How long the notes of a folder that is being copied or synced may take to arrive. */
const ARRIVAL_MS = 10_000;

/** By note, then by `keyOf`: a note's path, or a block's path, kind, name and the name that it was known by. */
export const storedMeanings = (): z.ZodMiniType<Stored> =>
  z.record(z.string(), z.record(z.string(), z.array(z.string())));
type Stored = Record<string, Record<string, string[]>>;

export class MeaningTracker {
  /** Counts changes that are worth storing. */
  revision = 0;
  /** By note, the texts of blocks and inline rolls whose references all have meanings. */
  private learned = new Map<string, Set<string>>();
  /** Notes with a reference that means nothing yet. */
  private incomplete = new Set<string>();
  /** From an earlier run. They are held by place, since a sync may rename notes while the index is being built. */
  private stored = new Map<Place, Map<string, [Place, ...string[]]>>();
  /** Meanings from an earlier run whose blocks have not been seen in this one. They may yet be synced or restored. */
  private missing = new Set<Meaning>();

  constructor(
    private vaultIndex: VaultIndex,
    private files: Files,
    stored: Stored = {},
  ) {
    const { places } = vaultIndex;
    for (const [holder, meanings] of Object.entries(stored))
      this.stored.set(
        places.at(holder),
        new Map(Object.entries(meanings).map(([key, [path = "", ...block]]) => [key, [places.at(path), ...block]])),
      );
  }

  /** Learns every note once it is indexed. Pauses after each. */
  *start(): Generator<void> {
    for (const path of this.vaultIndex.meanings.unread) yield this.learn(path);
    this.stored.clear();
    this.vaultIndex.changes.mark(keys.meanings);
  }

  /** Learns what has been written since. Call it before anything can change what a new reference leads to. */
  catchUp(dirty: ReadonlySet<string>): void {
    const { meanings, games } = this.vaultIndex;
    const rosters = games.flatMap((game) => (["char", "party"] as const).map((kind) => languageOf({ game, kind })));
    if ([keys.files, keys.meanings, ...rosters.map(keys.roster)].some((key) => dirty.has(key))) {
      this.revision++;
      for (const meaning of this.missing) this.lookAgain(meaning);
      for (const path of this.incomplete) meanings.unread.add(path);
      for (const [path, arrived] of meanings.arrivals)
        if (Date.now() - arrived < ARRIVAL_MS) this.followArrivals(path);
        else meanings.arrivals.delete(path);
    }
    for (const path of meanings.unread) this.learn(path);
  }

  toJSON(): Stored {
    const stored: Stored = {};
    const scope = this.scopeAt("");
    for (const [path, { reference, target }] of this.vaultIndex.meanings.all()) {
      const now = latest(scope, target) ?? target;
      const block = isKnown(now) && isKnown(target) ? [now.kind, now.name, target.name] : [];
      (stored[path] ??= {})[keyOf(reference)] = [now.path, ...block];
    }
    return stored;
  }

  private scopeAt(path: string): Scope {
    return { vault: new VaultReader(this.vaultIndex, this.files), path };
  }

  /** A nearer namesake that arrives with the note is what the note meant all along. */
  private followArrivals(path: string): void {
    const scope = this.scopeAt(path);
    for (const meaning of this.vaultIndex.meanings.in(path).values()) {
      const { reference, target } = meaning;
      if (equal(latest(scope, target), target)) meaning.target = targetOf(scope, reference) ?? target;
    }
  }

  private lookAgain(meaning: Meaning, knownBy?: string): void {
    const { reference, target } = meaning;
    if (!isKnown(target)) return;
    const block = blocksIn(this.scopeAt(""), languageOf({ game: reference.game, kind: target.kind }), target.path).find(
      ({ name = "" }) => sameName(name, target.name),
    );
    if (!block) return void this.missing.add(meaning);
    meaning.target = { ...knownAs(block), name: knownBy ?? target.name };
    this.missing.delete(meaning);
  }

  private restored(scope: Scope, reference: Reference): Meaning | undefined {
    const stored = this.stored.get(this.vaultIndex.places.at(scope.path));
    const [place, kind, name = "", knownBy] = stored?.get(keyOf(reference)) ?? [];
    if (!place) return undefined;
    if (kind !== "char" && kind !== "party") return { reference, target: place };
    const meaning: Meaning = { reference, target: { path: place.path, kind, name } };
    this.lookAgain(meaning, knownBy);
    return meaning;
  }

  private learn(path: string): void {
    const { meanings, contentsByPath } = this.vaultIndex;
    const { blocks = [], phrases = [] } = contentsByPath.get(path) ?? {};
    const scope = this.scopeAt(path);
    const known = meanings.in(path);
    const [before, learned] = [known.size > 0 ? this.learned.get(path) : undefined, new Set<string>()];
    let unknowns = 0;
    const visit = (reference: Reference): undefined => {
      if (known.has(keyOf(reference))) return;
      const restored = this.restored(scope, reference);
      const target = restored?.target ?? targetOf(scope, reference);
      if (!target) return void unknowns++;
      known.set(keyOf(reference), restored ?? { reference, target });
      this.revision++;
    };
    const read = (text: string, visitAll: () => unknown): void => {
      const earlier = unknowns;
      if (!before?.has(text)) visitAll();
      if (unknowns === earlier) learned.add(text);
    };
    for (const block of blocks) read(block.source, () => block.value && visitBlock(scope, block, block.value, visit));
    for (const phrase of phrases) read(phrase, () => visitPhrase(scope, phrase, visit));
    meanings.unread.delete(path);
    if (known.size > 0) this.learned.set(path, learned);
    else this.learned.delete(path);
    if (unknowns > 0) this.incomplete.add(path);
    else this.incomplete.delete(path);
  }
}
