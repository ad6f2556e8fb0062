import esbuild from "esbuild";
import { createRequire } from "node:module";
import path from "node:path";

// The CommonJS build is one file; the other is thousands.
const { icons } = createRequire(import.meta.url)("lucide");
const hostFolder = path.join(import.meta.dirname, "../host");

const REPLACED_MOCKS = {
  // The strict proxy throws on any unset field, and would slow every benchmark.
  "strict-proxy.mjs": "export const strictProxy = (value) => value, bypassStrictProxy = strictProxy;",
  // The DOM helpers' set-up builds a mock app, which brings in every other mock.
  "App.mjs": "export const App = { createConfigured__() {} };",
};

const trimMocks = {
  name: "trim-mocks",
  setup(build) {
    build.onLoad({ filter: /obsidian-test-mocks.*[\\/](strict-proxy|App)\.mjs$/ }, (file) => ({
      contents: REPLACED_MOCKS[path.basename(file.path)],
    }));
    // Lets esbuild drop the mocks that the host does not use.
    build.onResolve({ filter: /^\..*\.mjs$/ }, ({ path: relative, resolveDir }) =>
      resolveDir.includes("obsidian-test-mocks") ? { path: path.join(resolveDir, relative), sideEffects: false } : null,
    );
  },
};

// As one string, the icons cost almost nothing to load.
const iconsAsText = {
  name: "icons-as-text",
  setup(build) {
    build.onResolve({ filter: /^lucide-json$/ }, ({ path }) => ({ path, namespace: "icons" }));
    build.onLoad({ filter: /./, namespace: "icons" }, () => ({ contents: JSON.stringify(icons), loader: "text" }));
  },
};

/** The host's script and stylesheet, by file name. */
export async function bundleHost() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: hostFolder,
    entryPoints: ["host.js"],
    outdir: "unwritten",
    write: false,
    bundle: true,
    // Names are kept for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    // The mocks nest an older CodeMirror, and extensions work only with the copy that made them.
    alias: { "@codemirror/state": "@codemirror/state", "@codemirror/view": "@codemirror/view" },
    plugins: [trimMocks, iconsAsText],
  });
  return Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.contents]));
}
