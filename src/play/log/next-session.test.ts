import { expect, test } from "vitest";
import { BIFFO, fence, JON, NOW, Table } from "../../../test/support/table";
import { nextSessionNote } from "./next-session";
import { startSession } from "./session";

const ADVENTURES = {
  "Pond/Biffo.md": BIFFO,
  "Pond/Party.md": fence("rorps-party", "members: Biffo"),
  "Canal/Crew.md": JON + fence("tmcrps-party", "members: Jon"),
};

function after(session, lookedAt, notes) {
  const table = new Table({ ...ADVENTURES, [session]: "", ...notes });
  table.act((transaction) => startSession(transaction, session, NOW, "Roll log"));
  return nextSessionNote(table.scope().vault, lookedAt);
}

test.each([
  ["Session 9 - the end", {}, "Session 10"],
  ["Session 2027-01-02", {}, "Session 2"],
  ["Opening night", { "Pond/session 2.md": "Mine" }, "Session 3"],
])("after %s comes a note of its own", (title, notes, next) => {
  expect(after(`Pond/${title}.md`, "Pond/Biffo.md", notes)).toEqual({
    path: `Pond/${next}.md`,
    text: `Last time: [[${title}]].\n\n![[Party]]\n\n${fence("rorps-char", "character: Biffo", "view: compact").trim()}\n`,
  });
});

test("another party starts from its first session, and a note that holds more than the party is not embedded", () => {
  const { path, text } = after("Pond/Session 4.md", "Canal/Crew.md");
  expect(path).toBe("Canal/Session 1.md");
  expect(text).toMatch(/^The party is in \[\[Crew\]\]\.\n\n```tmcrps-char\ncharacter: Jon/);
});
