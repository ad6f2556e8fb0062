import path from "node:path";
import { defineConfig } from "vitest/config";

const root = path.join(import.meta.dirname, "..");

export default defineConfig({
  root,
  test: {
    // Without isolation a worker keeps its modules, and so its browser, from one file to the next.
    isolate: false,
    maxWorkers: 2,
    projects: [
      { extends: true, root, test: { name: "unit", include: ["src/**/*.test.ts"], testTimeout: 20_000 } },
      {
        extends: true,
        root,
        test: {
          name: "host",
          include: ["test/**/*.test.js"],
          setupFiles: ["test/support/setup.js"],
          testTimeout: 30_000,
          expect: { poll: { timeout: 5000, interval: 20 } },
        },
      },
    ],
  },
});
