import { expect, test } from "vitest";
import { NOW, Table } from "../../test/support/table";
import { startSession } from "../play/log/session";

const marked = (value) => `---\nodd-coffee-session: ${value}\n---\n`;

test.each(['""', "''", "null", "false", '"{{date}}"', "<% tp.date.now() %>", "# later"])(
  "%s marks no session",
  (value) => {
    expect(new Table({ "Template.md": marked(value) }).vaultIndex.sessionNotes()).toEqual([]);
  },
);

test("with no home on record, the oldest file is the original", () => {
  const { vaultIndex } = new Table({ "A.md": marked("2027-01-02T19:00"), "B.md": marked('"2027-01-02T19:00"') });
  vaultIndex.sessions.createdAt = (path) => (path === "B.md" ? 1 : 2);
  expect(vaultIndex.sessionNotes()).toEqual(["B.md"]);
});

test("a copy does not inherit the session when the original loses its mark", () => {
  const table = new Table({ "Night.md": "" });
  table.act((transaction) => startSession(transaction, "Night.md", NOW, "Roll log"));
  table.write("A.md", table.text("Night.md"));
  table.write("Night.md", "");
  expect(table.vaultIndex.sessionNotes()).toEqual([]);
});

test("moving a session ends it in the old note", () => {
  const table = new Table({ "One.md": "", "Two.md": "" });
  for (const path of ["One.md", "Two.md"]) table.act((transaction) => startSession(transaction, path, NOW, "Roll log"));
  expect([table.log("One.md"), table.log("Two.md")]).toEqual([
    ["Session started", "Session ended"],
    ["Session started"],
  ]);
});
