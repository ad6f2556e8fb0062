import { expect, test } from "vitest";
import { uncommented } from "./uncommented";

test("no name or value in a sheet keeps its comment", () => {
  const stuff = { "hat %% no %%": "red <!-- no -->", "%% no %%": null, rope: null };
  expect(uncommented({ concept: "cook %% no %%", conditions: ["%% no %%", "soggy"], stuff, ouch: 3 })).toEqual({
    concept: "cook",
    conditions: ["soggy"],
    stuff: { hat: "red", rope: null },
    ouch: 3,
  });
});
