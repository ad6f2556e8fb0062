import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { fence, floorSource, many, rorpsSource, tmcrpsSource } from "./inputs.js";
import { installDraw, inVault, median, medians, report } from "./measure.js";

const GOALS = { load: 2, first: 1.5, cold: undefined, later: 1.8, hundred: 0.85, indexed: 0.85 };
const NAMES = {
  load: "evaluate main.js + onload",
  first: "first sheet, after a moment's idle",
  cold: "first sheet, straight after onload",
  later: "each later sheet",
  hundred: "100 sheets of new text",
  indexed: "100 sheets that the index has read",
};

function floorBuild() {
  const options = {
    entryPoints: [`${import.meta.dirname}/floor.js`],
    bundle: true,
    minify: true,
    format: "cjs",
    external: ["obsidian"],
    write: false,
  };
  return { code: buildSync(options).outputFiles[0].text };
}

async function timeOnce(build, language, sourceOf, run, idle) {
  const sources = many(121, (i) => sourceOf(run * 1000 + i));
  // The run that waits draws text that is in no note. The other goes on to draw sheets that are in one.
  const text = ["Intro", ...(idle ? [] : sources.slice(21).map((source) => fence(language, source)))].join("\n\n");
  // A comment of its own keeps the browser from reusing another page's compiled code.
  const plugin = { ...build, code: `${build.code}\n// ${Math.random()}` };
  return inVault(
    { files: { "Note.md": text, "Stage.md": "Intro" }, open: "Stage.md", autoload: false, plugin },
    async ({ page }) => {
      await installDraw(page);
      const times = await page.evaluate(
        async ([name, texts, pause]) => {
          const timed = (batch) => {
            const began = performance.now();
            const owners = batch.map((text) => window.draw(name, text));
            window.stage.getBoundingClientRect();
            const took = performance.now() - began;
            for (const owner of owners) owner.unload();
            window.stage.getBoundingClientRect();
            return took;
          };
          await new Promise((resolve) => setTimeout(resolve, 200));
          const load = await window.host.loadPlugin();
          // Adding a stylesheet restyles the whole page, which is no part of drawing a sheet.
          window.stage.getBoundingClientRect();
          if (pause) await new Promise((resolve) => setTimeout(resolve, 300));
          const first = timed(texts.slice(0, 1));
          if (!pause) await new Promise((resolve) => setTimeout(resolve, 500));
          return {
            load,
            first,
            later: texts.slice(1, 21).map((text) => timed([text])),
            hundred: timed(texts.slice(21)),
          };
        },
        [language, sources, idle],
      );
      return {
        ...times,
        load: language === "floor" ? times.load.evaluate : times.load.total,
        later: median(times.later),
      };
    },
  );
}

export default async function sheets() {
  const ours = { code: readFileSync("main.js", "utf8"), styles: readFileSync("styles.css", "utf8") };
  const subjects = [
    ["floor", floorBuild(), floorSource],
    ["rorps-char", ours, rorpsSource],
    ["tmcrps-char", ours, tmcrpsSource],
  ];
  // Taking turns spreads any drift of the machine over all three.
  const times = await medians(5, async (run) => {
    const figures = {};
    for (const [language, build, sourceOf] of subjects) {
      const warm = await timeOnce(build, language, sourceOf, run, true);
      const cold = await timeOnce(build, language, sourceOf, run, false);
      for (const [key, value] of Object.entries({ ...warm, cold: cold.first, indexed: cold.hundred }))
        figures[`${language} ${key}`] = value;
    }
    return figures;
  });
  for (const [key, goal] of Object.entries(GOALS))
    for (const language of key === "load" ? ["rorps-char"] : ["rorps-char", "tmcrps-char"]) {
      const [time, floor] = [times[`${language} ${key}`], times[`floor ${key}`]];
      report(
        `${key === "load" ? "" : `${language}: `}${NAMES[key]} (${time.toFixed(1)} / ${floor.toFixed(1)} ms)`,
        time / floor,
        "× floor",
        goal,
      );
    }
  report("main.js", Buffer.byteLength(ours.code) / 1000, "KB", 450);
}
