// test/README.md describes these laws. Each is stated in the file of its name under `page/`.
import { afterAll, expect, test } from "vitest";
import { describeFailures, tally } from "./report.js";
import { closePage, runLaw } from "./run-law.js";

const RUNS = 60;
const leastKinds = (cases) => (cases.length < 1000 ? 16 : 50);

afterAll(closePage);

test.each([
  ["undo", "Undo leaves no trace"],
  ["whole", "a step happens whole or not at all"],
  ["enough", "the notes are enough"],
])("%s: %s", async (law) => {
  const started = performance.now();
  const { cases, failures } = await runLaw(law, RUNS);
  const cost = Math.round((performance.now() - started) / cases.length);
  if (process.env.FUZZ_RUNS) console.log(`${law}: ${cases.length} cases at ${cost} ms each. ${tally(cases)}`);
  if (failures.length > 0) expect.fail(`\n${describeFailures(failures)}`);
  if (!process.env.LAW_VAULT) expect(new Set(cases).size, tally(cases)).toBeGreaterThanOrEqual(leastKinds(cases));
});
