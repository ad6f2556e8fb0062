import path from "node:path";
import { defineConfig } from "vitest/config";

const root = path.join(import.meta.dirname, "..");

// A limit only ends a test that hangs, so it leaves room for a busy machine. A long fuzzing run has none.
const limit = (minutes) => (process.env.FUZZ_RUNS ? 0 : minutes * 60_000);

export default defineConfig({
  root,
  test: {
    // Without isolation a worker keeps its modules, and so its browser, from one file to the next.
    isolate: false,
    maxWorkers: 2,
    projects: [
      // Unit tests wait for nothing, and a property test's time depends only on the machine.
      { extends: true, root, test: { name: "unit", include: ["src/**/*.test.ts"], testTimeout: 0 } },
      {
        extends: true,
        root,
        test: {
          name: "host",
          include: ["test/**/*.test.js"],
          setupFiles: ["test/support/setup.js"],
          testTimeout: limit(2),
          hookTimeout: limit(2),
          expect: { poll: { timeout: 5000, interval: 20 } },
        },
      },
    ],
  },
});
