/** The note that tells the players how a session went. */
import { noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import type { VaultReader } from "../../index/vault-reader";
import { bold, count, inert, type Line, line, markdownOf, numeral } from "../../markdown/line";
import { appendToLog, dayOf } from "../../markdown/log";
import { sum } from "../../text/values";
import type { Game } from "../game";
import { latestSessionAt } from "../place/log-note";
import type { NewNote, Transaction } from "../transactions/transaction";
import { type Fortune, tallyOf } from "./ledger";
import { type Fall, playersRecapEntry, type RollSide } from "./log-entries";
import { type Hero, type PublicStory, publicStory } from "./public-story";
import { holdsSession, sessionNumber, unusedPath } from "./session-notes";
import { linkTargetFor } from "./story";

const listed = (words: string[]): string =>
  words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;

const bullets = (lines: Line[]): string => lines.map((parts) => `- ${markdownOf(parts)}`).join("\n");

/** Nothing, if all its paragraphs are empty. */
const section = (heading: string, ...paragraphs: string[]): string[] =>
  paragraphs.some(Boolean) ? [`## ${heading}`, ...paragraphs.filter(Boolean)] : [];

function opening(date: Date, heroes: Hero[]): string {
  const day = date.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long", year: "numeric" });
  const starring = listed(heroes.map(({ name }) => markdownOf(bold(name))));
  return starring ? `${day}, starring ${starring}.` : `${day}.`;
}

/** The referee's words are paragraphs, so they must not start like a list or a rule. */
const notedParagraph = ({ who, words }: PublicStory["noted"][number]): string =>
  who === undefined
    ? inert(words).replace(/^(\d*)([-+#.)])/, "$1\\$2")
    : `> ${markdownOf(line`“${words}” — ${bold(who)}`)}`;

interface Highlight {
  name: string;
  roll: RollSide;
}

/** Of equal totals, a success is the better. */
const worth = ({ roll }: Highlight): number => roll.total + (roll.succeeded ? 0.5 : roll.judged ? 0 : 0.25);

function highlight(title: string, { name, roll }: Highlight, isBest: boolean): Line {
  const { total, using, attack, judged, succeeded } = roll;
  const feat = `${name} rolled ${numeral(total)} ${attack ? "attacking with" : "for"} ${using}`;
  const [won, lost] = attack ? ["hit", "missed"] : ["succeeded", "failed"];
  const verdict = `, and ${succeeded === isBest ? "" : "still "}${succeeded ? won : lost}`;
  return line`${bold(`${title}:`)} ${feat}${judged ? verdict : ""}.`;
}

function highlights(heroes: Hero[]): string[] {
  const ranked = heroes
    .flatMap(({ name, deeds }) => deeds.flatMap(({ roll }) => (roll ? { name, roll } : [])))
    .sort((a, b) => worth(b) - worth(a));
  const [best, last] = [ranked[0], ranked.at(-1)];
  const worst = best && last && worth(last) < worth(best) ? last : undefined;
  return [
    ...(best ? [highlight("Best roll", best, true)] : []),
    ...(worst ? [highlight("Worst roll", worst, false)] : []),
  ].map(markdownOf);
}

const often = (times: number): string => ["", "", " twice"][times] ?? ` ${times} times`;

const fortunesOf = <K extends Fortune["kind"]>({ deeds }: Hero, kind: K): (Fortune & { kind: K })[] =>
  deeds.flatMap(({ fortune }) => (fortune?.kind === kind ? [fortune as Fortune & { kind: K }] : []));

const FALL_WORDS: Record<Fall, string> = {
  "knocked out": "was knocked out",
  "passed out": "passed out",
  dead: "died",
  exploded: "exploded",
};

/** A death that a clap mended is told among the claps instead. */
function falls({ deeds }: Hero): string[] {
  const told: string[] = [];
  let again = "";
  for (const { fall, fortune } of deeds) {
    const death = told.lastIndexOf(FALL_WORDS.dead + again);
    if (fall && (fall !== "dead" || death < 0)) told.push(FALL_WORDS[fall] + (fall === "dead" ? again : ""));
    if (death < 0 || (fortune?.kind !== "clap" && fortune?.kind !== "recovery")) continue;
    told.splice(death, 1, ...(fortune.kind === "clap" ? [] : ["died but came back to life"]));
    again = " again";
  }
  return [...new Set(told)].map((words) => words + often(told.filter((other) => other === words).length));
}

function record(hero: Hero): Line[] {
  const { rolls, successes, damage } = tallyOf(hero.deeds);
  const totals = hero.deeds.flatMap(({ roll }) => roll?.total ?? []).sort((a, b) => a - b);
  const [lowest = 0, highest = 0] = [totals[0], totals.at(-1)];
  const range = lowest < highest ? ` (from ${numeral(lowest)} to ${numeral(highest)})` : "";
  const feats = rolls > 0 ? [`succeeded on ${successes} of ${count(rolls, "roll")}${range}`] : [];
  const harms = [...(damage > 0 ? [`took ${damage} damage`] : []), ...falls(hero)];
  if (feats.length + harms.length === 0) return [];
  return [line`${bold(hero.name)} ${listed([...feats, ...(harms.length > 0 ? harms : ["came through unhurt"])])}.`];
}

function claps(hero: Hero): Line[] {
  const times = fortunesOf(hero, "clap").length;
  const each = times > 1 ? " each time" : "";
  return times > 0 ? [line`${bold(hero.name)} died${often(times)}, and was clapped back to life${each}.`] : [];
}

/** Such as "200 Yen": what was gained on balance, and what was lost. */
function balances(hero: Hero, kind: "money" | "award"): [gained: string[], lost: string[]] {
  const changes = fortunesOf(hero, kind);
  const withSign = (sign: number): string[] =>
    [...new Map(changes.map(({ unit }) => unit))].flatMap(([one, many]) => {
      const balance = sign * sum(changes.map(({ unit, amount }) => (unit[0] === one ? amount : 0)));
      return balance > 0 ? count(balance, one, many) : [];
    });
  return [withSign(1), withSign(-1)];
}

/** Nothing, if there are no things. */
const phrase = (before: string, things: string[], after = ""): string[] =>
  things.length > 0 ? [before + listed(things) + after] : [];

function loot(hero: Hero): Line[] {
  const [gained, lost] = balances(hero, "money");
  const items = fortunesOf(hero, "loot").flatMap(({ item }) => item || []);
  const all = [...phrase("came away with ", [...items, ...gained]), ...phrase("parted with ", lost)].join(", and ");
  return all ? [line`${bold(hero.name)} ${all}.`] : [];
}

function awards(hero: Hero): Line[] {
  const [gained, lost] = balances(hero, "award");
  const all = [
    fortunesOf(hero, "recap")
      .flatMap(({ award }) => award || [])
      .join(", "),
    ...phrase("", gained, " along the way"),
    ...phrase("", lost, " lost along the way"),
  ].filter(Boolean);
  return all.length > 0 ? [line`${bold(hero.name)}: ${all.join(", and ")}.`] : [];
}

/** The open note if it has had a session, or else its party's latest session's. Without either, the open note's log will do. */
export function sessionFor(vault: VaultReader, lookedAt: string): string {
  return holdsSession(vault, lookedAt) ? lookedAt : (latestSessionAt({ vault, path: lookedAt }) ?? lookedAt);
}

export function playersRecap(vault: VaultReader, games: Game[], lookedAt: string): NewNote & { session: string } {
  const session = sessionFor(vault, lookedAt);
  if (!session) throw new Refusal("Open the session's note first.");
  const { date, heroes, noted } = publicStory({ vault, path: session }, games);
  if (!date || heroes.length + noted.length === 0)
    throw new Refusal(`${noteName(session)} has no noted lines and no play by the party to write a recap from.`);
  const paragraphs = [
    opening(date, heroes),
    ...section("As it happened", ...noted.map(notedParagraph)),
    ...section("How the dice fell", ...highlights(heroes), bullets(heroes.flatMap(record))),
    ...section("Claps", bullets(heroes.flatMap(claps))),
    ...section("Loot", bullets(heroes.flatMap(loot))),
    ...section("Awards", bullets(heroes.flatMap(awards))),
  ];
  // The rest of the session's title is the referee's, and may give something away.
  const number = sessionNumber(noteName(session));
  const title = number === undefined ? `Recap of ${dayOf(date)}` : `Recap of session ${number}`;
  const path = unusedPath(vault, session, (attempt) => (attempt > 1 ? `${title} (${attempt})` : title));
  return { session, path, text: `${paragraphs.join("\n\n")}\n` };
}

/** Lets the next session find the recap. It is no step to undo, since the note would stay. */
export function logPlayersRecap(
  transaction: Transaction,
  { session, path }: { session: string; path: string },
  now: Date,
  logHeading: string,
): void {
  const entry = playersRecapEntry(noteName(path), linkTargetFor(transaction, path, session));
  transaction.noteEdits.push({ path: session, edit: (note) => [appendToLog(note, logHeading, [entry], now)] });
}
