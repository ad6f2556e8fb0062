import { fence, longLog, many, prose, rogue, sheet } from "./inputs.js";
import { inVault, machine, median, medians, report, untilWritten } from "./measure.js";

const clickOn = (label) => `() => document.querySelector('.mod-active [data-control^="${label}"]').click()`;

export async function clicks() {
  for (const [size, body] of [20_000, 200_000].flatMap((bytes) => [
    [bytes, prose],
    [bytes, longLog],
  ]))
    for (const mode of ["live", "reading"]) {
      const text = `Intro\n\n${sheet(0)}\n\n${body(size)}`;
      const times = await inVault({ files: { "Note.md": text }, open: "Note.md", mode }, async (app) => {
        await app.api.characters();
        return untilWritten(app.page, clickOn("Lose 1 Ouch"), 11);
      });
      report(
        `click to written note, ${size / 1000} KB of ${body === prose ? "prose" : "log"}, ${mode} (first ${times[0].toFixed(0)} ms)`,
        median(times),
        "ms",
        16,
      );
    }
}

export async function typing() {
  const rolls = many(
    200,
    (i) => `Line ${i} asks for \`rorps: Hero 0 rolls Breath + charm vs ${2 + (i % 9)}\` and goes on.\n\n${prose(300)}`,
  );
  const files = { "Note.md": `Intro\n\n${rolls.join("\n\n")}`, "Hero.md": sheet(0) };
  const keystroke = (autoload) =>
    medians(3, () =>
      inVault({ files, open: "Note.md", mode: "live", autoload }, async (app) => {
        await app.page.waitForTimeout(300);
        await app.setCursor(0, 5);
        await app.page.evaluate(() => {
          const view = window.app.workspace.activeEditor.editor.cm;
          const update = view.update.bind(view);
          window.times = [];
          view.update = (transactions) => {
            const began = performance.now();
            update(transactions);
            if (transactions.some(({ docChanged }) => docChanged))
              queueMicrotask(() => window.times.push(performance.now() - began));
          };
        });
        await app.page.keyboard.type("the goose has the keys again ".repeat(3), { delay: 15 });
        return { time: median(await app.page.evaluate(() => window.times)) };
      }),
    );
  const [withPlugin, without] = [await keystroke(true), await keystroke(false)];
  report(
    `added to a keystroke, 200 inline rolls (${without.time.toFixed(2)} ms without)`,
    withPlugin.time - without.time,
    "ms",
    1,
  );
  const drawn = await inVault({ files, open: "Hero.md" }, async (app) => {
    await app.api.characters();
    return app.page.evaluate(() => {
      const section = createDiv();
      for (let i = 0; i < 200; i++)
        section.createEl("code", { text: `rorps: Hero 0 rolls Breath + charm + ${i % 20} vs ${i % 10}` });
      const began = performance.now();
      for (const process of window.app.postProcessors)
        process(section, { sourcePath: "Note.md", getSectionInfo: () => null, addChild() {} });
      return performance.now() - began;
    });
  });
  report("drawing 200 inline rolls", drawn, "ms");
}

/** The goals for Next turn with the CPU slowed, by the number of combatants. */
const SLOWED_TURN = { 10: 50, 200: 130 };

export async function fights() {
  for (const [game, make, name] of [
    ["rorps", sheet, "Hero"],
    ["tmcrps", rogue, "Rogue"],
  ]) {
    const files = Object.fromEntries(many(5, (i) => [`${name} ${i}.md`, make(i)]));
    const encounter = (foes) =>
      `Intro\n\n${fence(`${game}-encounter`, `name: Brawl\nparty: ${many(4, (i) => `${name} ${i}`).join(", ")}\nfoes: ${name} 4 x${foes}`)}\n`;
    const forecast = await medians(5, () =>
      inVault(
        {
          files: {
            "Note.md": encounter(5),
            ...Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll("500", "12")])),
          },
          open: `${name} 0.md`,
        },
        async (app) => {
          await app.api.characters();
          return app.page.evaluate(async () => {
            const timer = window.setTimeout;
            const slices = [];
            window.setTimeout = (work, delay) =>
              timer(() => {
                const began = performance.now();
                work();
                if (String(work).includes("runFor")) slices.push(performance.now() - began);
              }, delay);
            await window.host.open("Note.md");
            while (!document.querySelector('.oc-forecast[aria-busy="false"]'))
              await new Promise((resolve) => timer(resolve, 20));
            return { total: slices.reduce((a, b) => a + b), longest: Math.max(...slices) };
          });
        },
      ),
    );
    report(
      `${game}: 5,000 fights, four against five (longest slice ${forecast.longest.toFixed(0)} ms)`,
      forecast.total,
      "ms",
      100,
    );
    for (const size of [10, 200]) {
      const [next, attack] = await inVault(
        { files: { ...files, "Note.md": encounter(size - 4) }, open: "Note.md", mode: "live" },
        async (app) => {
          await app.page.getByRole("button", { name: "Start fight" }).click();
          const turns = await untilWritten(app.page, clickOn("Next turn"), 7);
          return [turns, await untilWritten(app.page, () => window.host.command("Attack the last target"), 1)];
        },
      );
      report(
        `${game}: Next turn, ${size} combatants`,
        median(next),
        "ms",
        machine.slowdown > 1 ? SLOWED_TURN[size] : undefined,
      );
      report(`${game}: first attack, by command, ${size} combatants`, attack[0], "ms");
    }
  }
}
