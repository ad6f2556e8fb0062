import path from "node:path";
import { newPage } from "./browser.js";
import { encodeFiles, projectRoot, readBuild } from "./files.js";

export { closeBrowser } from "./browser.js";
export { readVaultFolder } from "./files.js";

// Methods of `window.host`. After an action the host is left to settle; a query answers at once.
const ACTIONS = `open setMode setTheme closePane write rename remove save command writeSettings finishStartUp
  loadPlugin unload`.split(/\s+/);
const QUERIES = `read disk files writes conflicts notices settings commands cursor setCursor failWrites loadDice
  diceLeft listenerCount settle`.split(/\s+/);

const openApps = new Set();

/** Starts the stand-in host on a vault in a new page. test/README.md lists the options and methods. */
export async function openVault({ files = {}, width = 1280, height = 800, plugin, preciseTimers, ...options } = {}) {
  const page = await newPage({ hasTouch: Boolean(options.mobile) });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewportSize({ width, height });

  const call = (method, ...args) => page.evaluate(([name, rest]) => window.host[name](...rest), [method, args]);
  const start = async (more) => {
    await page.goto(preciseTimers ? "/blank?isolated" : "/blank");
    // One string crosses to the page far sooner than an object with 50,000 keys.
    const json = JSON.stringify({ ...options, build: resolveBuild(plugin), ...more });
    await page.evaluate((text) => window.host.start(JSON.parse(text)), json);
  };

  const app = {
    page,
    errors,
    pane: page.locator(".workspace-leaf.mod-active"),
    sidebar: page.locator(".mod-right-split"),
    popout: page.locator(".popout-window").last().contentFrame(),
    api: new Proxy({}, { get: (_, name) => (name === "then" ? undefined : (...args) => callApi(page, name, args)) }),

    async restart(changes) {
      await start({ cold: false, ...JSON.parse(await call("quit")), ...changes });
    },

    async exportPdf(notePath) {
      await call("startExport", notePath);
      await page.emulateMedia({ media: "print" });
      return page.locator(".print");
    },

    async endExport() {
      await page.emulateMedia({ media: null });
      await call("endExport");
    },

    async screenshot(name, target = page) {
      const file = path.join(projectRoot, "test/output", `${name}.png`);
      await target.screenshot({ path: file, animations: "disabled" });
      return file;
    },

    /** Throws what the page threw, unless the test has taken it out of `errors`. */
    async close() {
      openApps.delete(app);
      await page.close();
      if (errors.length) throw new Error(`The page threw:\n${errors.map((error) => error.stack || error).join("\n")}`);
    },
  };
  for (const name of QUERIES) app[name] = (...args) => call(name, ...args);
  for (const name of ACTIONS) {
    app[name] = async (...args) => {
      const result = await call(name, ...args);
      await call("settle");
      return result;
    };
  }

  openApps.add(app);
  await start({ files: encodeFiles(files) });
  return app;
}

export async function closeVaults() {
  const results = await Promise.allSettled([...openApps].map((app) => app.close()));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

function callApi(page, method, args) {
  return page.evaluate(([name, rest]) => window.host.plugin.api[name](...rest), [method, args]);
}

function resolveBuild(plugin) {
  if (typeof plugin !== "object") return readBuild(plugin);
  return { styles: "", manifest: { id: "sample", name: "Sample" }, ...plugin };
}
