import { expect, test } from "vitest";
import { JON, Table } from "../../../../test/support/table";
import { tmcrps } from "../game";
import { strike } from "./vitals";

test("taking back a hit leaves older wounds alone", () => {
  const table = new Table(JON.replace("beans: 2", "levels lost: 2"));
  const jon = table.who(tmcrps, "Jon");
  let takeBack;
  table.act((transaction) => (takeBack = strike(transaction, jon, 2, jon.rules, "")));
  table.edit("levels lost: 4", "levels lost: 3");
  table.act(takeBack);
  expect(table.who(tmcrps, "Jon").sheet.levelsLost).toBe(2);
});
