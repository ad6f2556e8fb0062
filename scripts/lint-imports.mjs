// ESLint rules for the direction of imports in `src`. Unlike the usual plugins, they count imports of types too.
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const SOURCE = path.join(import.meta.dirname, "../src");

const nameOf = (file) => path.relative(SOURCE, file).replaceAll(path.sep, "/");

const resolve = (from, specifier) =>
  specifier.startsWith(".")
    ? [".ts", ".tsx"].map((extension) => path.resolve(path.dirname(from), specifier) + extension).find(existsSync)
    : undefined;

const known = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    known.set(file, { mtimeMs, files: importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []) });
  }
  return known.get(file).files;
}

/** A chain of imports that leads from one file to another, if there is one. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** A rule that reports whatever `complaint` says of an import of one of our files. */
const importRule = (complaint) => ({
  meta: { schema: false },
  create: (context) => ({
    "ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration"(node) {
      const imported = resolve(context.filename, node.source.value);
      const message = imported && complaint(context.filename, imported, context.options[0]);
      if (message) context.report({ node, message });
    },
  }),
});

export const importRules = {
  "no-circle": importRule((file, imported) => {
    const circle = chain(imported, file);
    return circle && `This import closes a circle: ${circle.map(nameOf).join(" → ")}.`;
  }),

  /** `layers` are folders from the top down. Those that stand `apart` are imported only by main.ts. */
  "one-way": importRule((file, imported, { layers, apart }) => {
    const [from, to] = [nameOf(file), nameOf(imported)];
    const [own, theirs] = [from, to].map((name) => name.split("/")[0]);
    const folder = apart.find((each) => to.startsWith(`${each}/`));
    if (from === "main.ts") return undefined;
    if (!layers.includes(own)) return `${own} is not one of the layers in eslint.config.mjs.`;
    if (layers.indexOf(theirs) < layers.indexOf(own))
      return `${own}/ lies below ${theirs}/, and cannot import from it.`;
    return folder && !from.startsWith(`${folder}/`) && `Only main.ts imports ${folder}/ from outside.`;
  }),
};
