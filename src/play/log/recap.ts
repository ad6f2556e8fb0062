/** Sums up a session for each character. The log is the only record, so that is what is read. */
import { nearest } from "../../index/candidates";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { sameName } from "../../text/names";
import type { Game } from "../game";
import { latestSessionAt } from "../place/log-note";
import type { Transaction } from "../transactions/transaction";
import { isHero, sheetsCalled } from "./heroes";
import { type Actor, type Deed, Ledger, tallyOf } from "./ledger";
import { recapEntry } from "./log-entries";
import { presentSheets } from "./present-sheets";
import { SAME_EVENING_MS, sessionEntries } from "./session-entries";

/** What one note's log holds of a character. */
interface Account {
  /** The rolls and damage that no recap has yet counted. */
  uncounted: Deed[];
  latestRecap?: { time: number; award: string };
}

function accountsIn(vault: VaultReader, game: Game, path: string): Pick<Ledger, "end"> & { of(name: string): Account } {
  const [scope, games] = [{ vault, path }, [game]];
  const { actors, deeds, end } = new Ledger(path ? sessionEntries(vault.note(path), games) : []);
  const presentName = (actor: Actor): string => {
    const name = presentSheets(scope, games, actor)[0]?.name ?? actor.name;
    const isHeroName = (): boolean =>
      nearest(sheetsCalled(scope, games, name), path).some((sheet) => isHero(vault, sheet));
    // A party can have an NPC in it, but whoever only shares a hero's name counts for nobody.
    return actor.isHero === false && isHeroName() ? "" : name;
  };
  const names = new Map(actors.map((actor) => [actor, presentName(actor)]));
  const of = (name: string): Account => {
    const own = deeds.filter(({ actor }) => sameName(names.get(actor) ?? "", name));
    const recapped = own.findLastIndex(({ fortune }) => fortune?.kind === "recap");
    const { time = 0, fortune } = own[recapped] ?? {};
    return {
      uncounted: own.slice(recapped + 1).filter(({ roll, damage }) => roll ?? damage),
      latestRecap: fortune?.kind === "recap" ? { time, award: fortune.award } : undefined,
    };
  };
  return { end, of };
}

/** The session that has just ended, if it is still to be wrapped up: its note, and what each character did in it. */
function endedSession(
  transaction: Transaction,
  game: Game,
  names: string[],
  here: Deed[][],
  partyNote: string,
): { path: string; deeds: Deed[][] } | undefined {
  if (transaction.vaultIndex.sessions.running()) return undefined;
  const path = latestSessionAt({ vault: transaction, path: partyNote }) ?? transaction.logPath;
  const session = accountsIn(transaction, game, path);
  const { end } = session;
  if (!end) return undefined;
  const deeds = names.map((name) => session.of(name).uncounted.filter(({ place }) => place < end.place));
  const playedOn = here.flat().some(({ time }) => time > end.time + SAME_EVENING_MS);
  return deeds.flat().length > 0 && !playedOn ? { path, deeds } : undefined;
}

/** `awards` holds each character's award in words, by name. */
export function logRecap(
  transaction: Transaction,
  game: Game,
  awards: Map<string, string>,
  partyNote = transaction.logPath,
): void {
  const accounts = accountsIn(transaction, game, transaction.logPath);
  const here = [...awards.keys()].map((name) => accounts.of(name).uncounted);
  const ended = endedSession(transaction, game, [...awards.keys()], here, partyNote);
  if (ended) transaction.logPath = ended.path;
  transaction.takenFrom = undefined;
  for (const [i, [name, award]] of [...awards].entries())
    transaction.log(recapEntry(name, tallyOf((ended?.deeds ?? here)[i] ?? []), award));
}

/** What a character was given when this session was wrapped up before. */
export interface EarlierAward {
  award: string;
  playedSince: boolean;
}

/** One for each of `names` who has had one. */
export function earlierAwards(
  { vault, path }: Scope,
  game: Game,
  names: string[],
  now: Date,
  partyNote = path,
): (EarlierAward | undefined)[] {
  const running = vault.vaultIndex.sessions.running()?.path;
  const [logPath, sessionPath] = [running ?? path, latestSessionAt({ vault, path: partyNote }) ?? ""];
  const here = accountsIn(vault, game, logPath);
  const session = sessionPath === logPath ? here : accountsIn(vault, game, sessionPath);
  return names.map((name) => {
    const [{ latestRecap: own, uncounted }, sessions] = [here.of(name), session.of(name).latestRecap];
    const recap = own && own.time >= (sessions?.time ?? 0) ? own : sessions;
    if (!recap) return undefined;
    const playedSince = uncounted.some(({ time }) => time >= recap.time);
    const isTonight = now.getTime() - recap.time <= SAME_EVENING_MS;
    const isLatestSession = recap.time === sessions?.time && (running !== undefined || !playedSince);
    return isTonight || isLatestSession ? { award: recap.award, playedSince } : undefined;
  });
}
