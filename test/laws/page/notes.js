/** Compares vaults, each given as text by path. */

const pathsOf = (a, b) => [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();

export const isSame = (a, b) => pathsOf(a, b).every((path) => a[path] === b[path]);

/** The lines of `lines` that are left once each of `others` has been matched with one. */
export function linesBeyond(lines, others) {
  const unmatched = Map.groupBy(others, (line) => line);
  return lines.filter((line) => unmatched.get(line)?.pop() === undefined);
}

/** The lines that differ, under their paths. Empty if none does. */
export function differences(expected, got) {
  return pathsOf(expected, got).flatMap((path) => {
    if (expected[path] === got[path]) return [];
    if (!(path in got) || !(path in expected)) return [`${path} is ${path in got ? "extra" : "missing"}`];
    const [wanted, found] = [expected[path].split("\n"), got[path].split("\n")];
    const lines = [
      ...linesBeyond(wanted, found).map((line) => `  expected ${line}`),
      ...linesBeyond(found, wanted).map((line) => `  got      ${line}`),
    ];
    return [path, ...(lines.length > 0 ? lines : ["  has its lines in another order"])];
  });
}

export const mapNotes = (notes, change) =>
  Object.fromEntries(Object.entries(notes).map(([path, text]) => [path, change(text, path)]));
