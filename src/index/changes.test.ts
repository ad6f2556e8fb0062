import { expect, test } from "vitest";
import { Changes } from "./changes";

function listened(): { changes: Changes; heard: string[][] } {
  const changes = new Changes();
  const heard: string[][] = [];
  changes.listen((changed) => heard.push([...changed]));
  return { changes, heard };
}

test("marks are told together, without being asked", async () => {
  const { changes, heard } = listened();
  changes.mark("a");
  changes.mark("b");
  expect(heard).toEqual([]);
  await Promise.resolve();
  expect(heard).toEqual([["a", "b"]]);
});

test("a flush tells at once, and only once", async () => {
  const { changes, heard } = listened();
  changes.mark("a");
  changes.flush();
  expect(heard).toEqual([["a"]]);
  await Promise.resolve();
  expect(heard).toEqual([["a"]]);
});

test("a batch is told at its end, even if it fails", async () => {
  const { changes, heard } = listened();
  const batch = changes.batch(async () => {
    changes.mark("a");
    await Promise.resolve();
    changes.mark("b");
    throw new Error("The disk is full");
  });
  await expect(batch).rejects.toThrow("disk");
  expect(heard).toEqual([["a", "b"]]);
});
