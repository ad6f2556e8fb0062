import { expect, test } from "vitest";
import { NOW, Table } from "../../test/support/table";
import { endSession, startSession } from "../play/log/session";

const marked = (value) => `---\nodd-coffee-session: ${value}\n---\n`;

test.each(['""', "''", "null", "false", '"{{date}}"', "<% tp.date.now() %>", "# later"])(
  "%s marks no session",
  (value) => {
    expect(new Table({ "Template.md": marked(value) }).vaultIndex.sessions.claimants()).toEqual([]);
  },
);

const NIGHT = marked("2027-01-02T19:00");

test.each(["Night 1", "Night copy", "Night (2)", "Night (conflicted copy)", "Night.sync-conflict-20270102-190500-ABC"])(
  "on any device, %s is the copy",
  (title) => {
    const table = new Table({ [`${title}.md`]: NIGHT, "Night.md": NIGHT });
    expect(table.vaultIndex.sessions.running().path).toBe("Night.md");
  },
);

test("where nothing tells the copy, nothing is logged until the referee says which it is", () => {
  const table = new Table({ "A.md": NIGHT, "B.md": NIGHT });
  expect(() => table.roll("rorps: 2d6")).toThrow("The session could be in A or B");
  table.act((transaction) => startSession(transaction, "B.md", NOW, "Roll log"));
  table.roll("rorps: 2d6");
  expect([table.text("A.md"), table.log("B.md").at(-1)]).toEqual(["", expect.stringContaining("2d6")]);
});

test("the last session is the one that ended last, on any device", () => {
  const ended = (day) => `## Roll log\n\n**${day}**\n- 19:00 Session started\n- 22:00 Session ended\n`;
  const table = new Table({
    "A.md": ended("2027-01-09"),
    "A copy.md": ended("2027-01-09"),
    "B.md": ended("2027-01-02"),
  });
  expect(table.vaultIndex.sessions.latest()).toBe("A.md");
});

test("Undo takes back a session's start, and the one that it ended runs on", () => {
  const table = new Table({ "One.md": "", "Two.md": "" });
  table.act((transaction) => startSession(transaction, "One.md", NOW, "Roll log"));
  const before = table.text("One.md");
  table.act((transaction) => startSession(transaction, "Two.md", NOW, "Roll log"));
  expect(table.undo()).toEqual(["Undone: Session started"]);
  expect([table.text("One.md"), table.vaultIndex.sessions.marked()]).toEqual([before, ["One.md"]]);
});

test("a session that was undone is not the last one", () => {
  const table = new Table({ "A.md": "", "B.md": "" });
  for (const path of ["A.md", "B.md"]) {
    table.act((transaction) => startSession(transaction, path, NOW, "Roll log"));
    table.act(endSession);
  }
  table.undo();
  table.undo();
  expect(table.vaultIndex.sessions.latest()).toBe("A.md");
});

test("a copy does not inherit a session whose start is undone", () => {
  const table = new Table({ "Night.md": "" });
  table.act((transaction) => startSession(transaction, "Night.md", NOW, "Roll log"));
  table.write("A.md", table.text("Night.md"));
  table.undo();
  expect(table.vaultIndex.sessions.marked()).toEqual([]);
});

test("moving a session ends it in the old note", () => {
  const table = new Table({ "One.md": "", "Two.md": "" });
  for (const path of ["One.md", "Two.md"]) table.act((transaction) => startSession(transaction, path, NOW, "Roll log"));
  expect([table.log("One.md"), table.log("Two.md")]).toEqual([
    ["Session started", "Session ended"],
    ["Session started"],
  ]);
});

test("a copy that arrives after its session has ended does not run", () => {
  const table = new Table({ "Night.md": `${marked("2027-01-02T18:00")}Prep\n` });
  const copy = table.text("Night.md");
  table.act(endSession);
  table.write("Night 2.md", copy);
  const { sessions } = table.vaultIndex;
  expect([sessions.running(), sessions.latest()]).toEqual([undefined, "Night.md"]);
});
