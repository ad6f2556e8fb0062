import { installChromiumIfMissing } from "./chromium.mjs";
import { installPackagesAndBuild, run } from "./run.mjs";

installPackagesAndBuild();
installChromiumIfMissing();
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/vitest.config.js"];
run(process.execPath, [...vitest, ...process.argv.slice(2)]);
