import esbuild from "esbuild";

const watch = process.argv.includes("--watch");

const options = {
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts"],
  outfile: "main.js",
  bundle: true,
  format: "cjs",
  target: "es2022",
  // Obsidian supplies these. It does not supply @lezer/markdown.
  external: ["obsidian", "@codemirror/*", "@lezer/common", "@lezer/highlight"],
  minify: !watch,
  sourcemap: watch && "inline",
  logLevel: watch ? "info" : "warning",
};

if (watch) await (await esbuild.context(options)).watch();
else await esbuild.build(options);
