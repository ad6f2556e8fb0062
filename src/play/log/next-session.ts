/** The note for the session after the last one. */
import { noteName, type PartyBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import type { VaultReader } from "../../index/vault-reader";
import { writeFence } from "../../markdown/fence";
import { inert, noteLink } from "../../markdown/line";
import { parseLink } from "../../markdown/links";
import { writeBlock } from "../../schema/write-block";
import { gameOf } from "../game";
import { membersOf } from "../party/party";
import { isNearParty } from "../place/parties";
import { whereWePlay } from "../place/where";
import type { NewNote } from "../transactions/transaction";
import { sessionEntries } from "./session-entries";
import { holdsSession, sessionNumber, unusedPath } from "./session-notes";
import { linkTargetFor } from "./story";

/** The party's latest session. The open note's own session will do if they have had none. */
function previousSession(vault: VaultReader, party: PartyBlock | undefined, lookedAt: string): string | undefined {
  const latest = vault.vaultIndex.sessions.latest((path) => !party || isNearParty({ vault, path }, party));
  return latest ?? (holdsSession(vault, lookedAt) ? lookedAt : undefined);
}

/** The newest players' recap of a session that is still in the vault. */
function recapOf(vault: VaultReader, session: string): string | undefined {
  return sessionEntries(vault.note(session))
    .flatMap(({ kind, targets }) => (kind === "players' recap" ? targets : []))
    .flatMap((target) => vault.linkTarget(parseLink(`[[${target}]]`)?.path ?? "", session) ?? [])
    .at(-1);
}

function link(vault: VaultReader, path: string, from: string): string {
  const target = linkTargetFor(vault, path, from);
  return target ? noteLink(target) : inert(noteName(path));
}

function previously(vault: VaultReader, session: string, from: string): string {
  const recap = recapOf(vault, session);
  const log = link(vault, session, from);
  return recap ? `Last time: ${link(vault, recap, from)}. The full log is in ${log}.` : `Last time: ${log}.`;
}

function partyParagraphs(vault: VaultReader, party: PartyBlock, path: string): string[] {
  const game = gameOf(party);
  const target = linkTargetFor(vault, party.path, path);
  // An embed brings its whole note along.
  const isAlone = vault.vaultIndex.contentsByPath.get(party.path)?.blocks.length === 1;
  const embeds = target && isAlone && !holdsSession(vault, party.path);
  const sheets = (optional(() => membersOf(vault, game, party)) ?? []).flatMap(({ character: { block } }) => {
    const view = block && { character: referenceTo({ vault, path }, block), view: "compact" };
    return view ? writeFence(languageOf({ game, kind: "char" }), writeBlock(game.block("char"), view)) : [];
  });
  return [embeds ? `![[${target}]]` : `The party is in ${link(vault, party.path, path)}.`, ...sheets];
}

/** From another party's notes, it is that party's next session. `lastParty` is the handle of the one last played. */
export function nextSessionNote(vault: VaultReader, lookedAt: string, lastParty = ""): NewNote {
  const { party } = whereWePlay({ vault, path: lookedAt }, { party: vault.blockAt(lastParty, "party") }, false);
  const previous = previousSession(vault, party, lookedAt);
  const last = previous === undefined ? 0 : (sessionNumber(noteName(previous)) ?? 1);
  const path = unusedPath(vault, previous ?? party?.path ?? lookedAt, (attempt) => `Session ${last + attempt}`);
  const paragraphs = [
    ...(previous ? [previously(vault, previous, path)] : []),
    ...(party ? partyParagraphs(vault, party, path) : []),
  ];
  return { path, text: paragraphs.map((paragraph) => `${paragraph}\n`).join("\n") };
}
