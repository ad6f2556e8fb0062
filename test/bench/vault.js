import { fence, many, rorpsSource, sheet, vaultOf } from "./inputs.js";
import { installDraw, inVault, median, memory, report, untilWritten } from "./measure.js";

/** Times a function in the page, a few times over. */
const timeIn = async (page, work, argument) =>
  median(
    await page.evaluate(
      async ([source, value]) => {
        const run = window.eval(source);
        const times = [];
        for (let i = 0; i < 5; i++) {
          const began = performance.now();
          await run(value, i);
          times.push(performance.now() - began);
          document.querySelector(".modal-bg")?.click();
        }
        return times;
      },
      [String(work), argument],
    ),
  );

const opens = async (name) => {
  window.host.command(name);
  while (!document.querySelector(".modal-container :is(.oc-root, .oc-choice)")) await window.app.disk.wait();
};

async function features({ page }, size) {
  const time = async (name, work, argument) =>
    report(`${name}, ${size} sheets`, await timeIn(page, work, argument), "ms");
  await time("api.characters", () => window.host.plugin.api.characters());
  await time("api.odds", (_, i) => window.host.plugin.api.odds(`rorps: Hero 20 rolls Breath + charm vs ${i}`));
  await time("api.roll", (_, i) => window.host.plugin.api.roll(`tmcrps: Rogue 10 rolls Rapier vs ${i}`));
  await time(
    "api.check",
    (source, i) => window.host.plugin.api.check("rorps-char", `${source}\nplayer: ${i}`),
    rorpsSource(1),
  );
  await time("a name that is not found", () =>
    window.host.plugin.api.odds("rorps: Nobody rolls Breath vs 5").catch(String),
  );
  for (const command of ["Quick roll", "Find character", "Build a RORPS character", "Generate TMCRPS characters"])
    await time(`open ${command}`, opens, command);
  await page.evaluate(opens, "Quick roll");
  const keys = await page.evaluate(() =>
    [..."hero 20 bre + ch vs 7"].map((key) => {
      const input = document.querySelector(".prompt input");
      const began = performance.now();
      input.value += key;
      input.dispatchEvent(new Event("input"));
      return performance.now() - began;
    }),
  );
  report(`a key in Quick roll, ${size} sheets (slowest ${Math.max(...keys).toFixed(0)} ms)`, median(keys), "ms");
  await page.keyboard.press("Enter");
  for (const command of ["Repeat last roll", "Undo last step"])
    report(`${command}, ${size} sheets`, median(await untilWritten(page, `() => host.command("${command}")`, 5)), "ms");
}

export async function index() {
  for (const notes of [50, 5000, 50_000])
    await inVault(
      { files: { "Note.md": "Intro", ...vaultOf(notes) }, open: "Note.md", autoload: false },
      async (app) => {
        await app.page.waitForTimeout(notes / 20);
        const before = await memory(app.page);
        const { took, longest } = await app.page.evaluate(async () => {
          const { api } = await window.host.loadPlugin().then(() => window.host.plugin);
          // Evaluating the code and drawing a first sheet are timed under "sheets".
          api.check("rorps-char", "");
          if (!window.host.plugin.built?.warmUp) throw new Error("The plugin's warm-up has moved.");
          window.host.plugin.built.warmUp = () => [].values();
          // A timer cannot fire while the index holds the interface, so its longest wait is the longest hold.
          let [last, longest] = [performance.now(), 0];
          const began = last;
          const watch = setInterval(
            () => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]),
          );
          await api.odds("rorps: 3 dice vs 5");
          clearInterval(watch);
          return { took: performance.now() - began, longest };
        });
        const scale = Math.max(1, notes / 5000);
        if (notes > 50) {
          report(`index ${notes} notes with ${notes / 10} sheets`, took, "ms", 1000 * scale);
          report("  longest wait of a 4 ms timer meanwhile", longest, "ms");
          report(
            "  heap, with the plugin's code",
            (await memory(app.page)).megabytes - before.megabytes,
            "MB",
            20 * scale,
          );
        }
        await features(app, notes / 10);
      },
    );
}

export async function leaks() {
  await inVault(
    { files: { "Note.md": "Intro", "Hero.md": sheet(0) }, open: "Note.md", autoload: false },
    async (app) => {
      await installDraw(app.page);
      // The browser keeps a script's source and the host's lazily built parts after the first load.
      await app.loadPlugin();
      await app.unload();
      const empty = await memory(app.page);
      await app.loadPlugin();
      await app.page.evaluate(() => void (window.loaded = new WeakRef(window.host.plugin)));
      const redraw = async (from) => {
        await app.page.evaluate(
          (sources) => sources.forEach((source) => window.draw("rorps-char", source).unload()),
          many(1024, (i) => rorpsSource(from + i)),
        );
        return memory(app.page);
      };
      await redraw(0);
      const [before, after] = [await redraw(2000), await redraw(4000)];
      report("heap growth over 1,024 redraws", after.megabytes - before.megabytes, "MB", 0.1);
      report("listener growth over 1,024 redraws", after.listeners - before.listeners, "", 0);
      await app.unload();
      const left = await memory(app.page);
      report("listeners left after unload", left.listeners - empty.listeners, "", 0);
      report(
        "plugin objects left after unload",
        await app.page.evaluate(() => Number(window.loaded.deref() !== undefined)),
        "",
        0,
      );
      report("heap left after unload", left.megabytes - empty.megabytes, "MB");
    },
  );
}

export async function limits() {
  const past = {
    "100 KB": ["rorps-char", many(20_000, (i) => `key${i}: 1`).join("\n")],
    "16 levels": ["rorps-char", `name: ${"[".repeat(50_000)}`],
    "200 combatants": ["rorps-encounter", `foes:\n${many(5000, (i) => `  - Mime ${i}`).join("\n")}`],
    "100 dice": ["rorps-roll", "pool: 1000000"],
  };
  await inVault({ files: { "Note.md": fence("text", "") }, open: "Note.md" }, async ({ page }) => {
    await installDraw(page);
    for (const [limit, block] of Object.entries(past)) {
      const { took, text } = await page.evaluate(([language, source]) => {
        const began = performance.now();
        const owner = window.draw(language, source);
        const result = { text: window.stage.innerText, took: performance.now() - began };
        owner.unload();
        return result;
      }, block);
      if (!text.includes(limit)) throw new Error(`The limit of ${limit} was not named: ${text}`);
      report(`refusing a block past ${limit}`, took, "ms", 200);
    }
  });
}
