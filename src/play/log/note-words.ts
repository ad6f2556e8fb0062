import { Refusal } from "../../index/refusal";
import { commentsIn } from "../../markdown/comments";
import { tidy } from "../../text/names";
import type { CharacterRef } from "../sheets/character";
import type { Transaction } from "../transactions/transaction";
import { notedEntry } from "./log-entries";
import { sessionFor } from "./players-recap";

const MOST_CHARACTERS = 2000;

/** Logs what a character said, or without one the referee's own words. */
export function noteWords(transaction: Transaction, typed: string, speaker?: CharacterRef): void {
  const words = tidy(typed);
  if (!words) throw new Refusal("There are no words to note.");
  if (words.length > MOST_CHARACTERS) throw new Refusal(`A noted line has a limit of ${MOST_CHARACTERS} characters.`);
  if (commentsIn(`${words} .`).some(({ to }) => to > words.length))
    throw new Refusal(
      "A comment is opened here and not closed, so the players would lose the rest. Close it, or take out its mark.",
    );
  // They are for the players' recap, so once a session has ended they still go to the log that it is written from.
  if (!transaction.vaultIndex.sessions.running()) transaction.logPath = sessionFor(transaction, transaction.logPath);
  if (!transaction.logPath) throw new Refusal("Open a note or start a session first, so that there is a log.");
  // The line has quotation marks of its own.
  const said = /^["“]([^"“”]+)["”]$/.exec(words)?.[1] ?? words;
  transaction.log(speaker ? notedEntry(said, speaker.again(transaction).name) : notedEntry(words));
}
