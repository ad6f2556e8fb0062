import esbuild from "esbuild";
import path from "node:path";
import { newPage } from "../support/browser.js";
import { readBuild } from "../support/files.js";

const { FUZZ_RUNS, FUZZ_SEED = 1, LAW_BUILD, LAW_VAULT } = process.env;
/** The host keeps something of each vault that it has had, so a long run moves to a new page now and then. */
const VAULTS_PER_PAGE = 25;
const MOST_FAILURES = FUZZ_RUNS ? 60 : 3;

async function openPage(errors) {
  const entryPoints = [path.join(import.meta.dirname, "page/main.js")];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, write: false });
  const page = await newPage({ hasTouch: false });
  page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
  await page.goto("/blank");
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((build) => window.laws.setUp(build), { ...readBuild(LAW_BUILD), styles: "" });
  return page;
}

/** Plays generated vaults until the law has been checked on `runs` steps. Gives the kind of each, and the failures. */
export async function runLaw(law, runs) {
  const [cases, failures, errors] = [[], [], []];
  const isDone = (vaults) =>
    LAW_VAULT ? vaults > 0 : cases.length >= Number(FUZZ_RUNS ?? runs) || failures.length >= MOST_FAILURES;
  let page;
  try {
    for (let vaults = 0; !isDone(vaults); vaults++) {
      if (vaults % VAULTS_PER_PAGE === 0) {
        await page?.close();
        page = await openPage(errors);
      }
      const seed = Number(LAW_VAULT ?? FUZZ_SEED * 10_000 + vaults);
      const played = await page.evaluate((given) => window.laws.playEvening(...given), [law, seed, Boolean(LAW_VAULT)]);
      cases.push(...played.cases);
      if (played.failure) failures.push(played.failure);
      if (errors.length > 0) failures.push({ seed, how: "the page threw", details: errors.splice(0), story: [] });
    }
  } finally {
    await page?.close();
  }
  return { cases, failures };
}
