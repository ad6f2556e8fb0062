import esbuild from "esbuild";
import path from "node:path";
import { newPage } from "../support/browser.js";
import { readBuild } from "../support/files.js";

const { FUZZ_RUNS, FUZZ_SEED = 1, LAW_BUILD, LAW_VAULT } = process.env;
/** The host keeps something of each vault that it has had, so a long run moves to a new page now and then. */
const VAULTS_PER_PAGE = 25;
const MOST_FAILURES = FUZZ_RUNS ? 60 : 3;

/** The laws share a page, since code runs slowly until it is warm. */
let shared;

async function openPage() {
  const entryPoints = [path.join(import.meta.dirname, "page/main.js")];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, write: false });
  const [page, errors] = [await newPage({ hasTouch: false }), []];
  page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
  await page.goto("/blank");
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((build) => window.laws.setUp(build), { ...readBuild(LAW_BUILD), styles: "" });
  return { page, errors, vaults: 0 };
}

export async function closePage() {
  await shared?.page.close();
  shared = undefined;
}

async function playEvening(law, seed) {
  if (shared?.vaults === VAULTS_PER_PAGE) await closePage();
  const { page, errors } = (shared ??= await openPage());
  shared.vaults++;
  const played = await page.evaluate((given) => window.laws.playEvening(...given), [law, seed, Boolean(LAW_VAULT)]);
  const thrown = errors.length > 0 && { seed, how: "the page threw", details: errors.splice(0), story: [] };
  return { cases: played.cases, failures: [played.failure, thrown].filter(Boolean) };
}

/** Plays generated vaults until the law has been checked on `runs` steps. Gives the kind of each, and the failures. */
export async function runLaw(law, runs) {
  if (LAW_VAULT) return playEvening(law, Number(LAW_VAULT));
  const [cases, failures] = [[], []];
  for (let vault = 0; cases.length < Number(FUZZ_RUNS ?? runs) && failures.length < MOST_FAILURES; vault++) {
    const played = await playEvening(law, FUZZ_SEED * 10_000 + vault);
    cases.push(...played.cases);
    failures.push(...played.failures);
  }
  return { cases, failures };
}
