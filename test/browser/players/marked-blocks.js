// Puts something private in every text of a block. The schema says which those are, so a new key is covered.
import { readBlock } from "../../../src/schema/read-block.ts";
import { writeBlock } from "../../../src/schema/write-block.ts";

export const MARK = "ЖЖЖ";

export const DISGUISES = {
  "a comment": [`%% ${MARK} %%`, `<!-- ${MARK} -->`, `%% ${MARK} / ${MARK} %%`, `%% ${MARK}, ${MARK} %%`],
  "a link's target": [`[[${MARK}/${MARK}|x]]`, `[x](${MARK}/${MARK}.md)`, `[[${MARK}/x#${MARK}]]`, `[[#${MARK}]]`],
  "an embed": [`![[${MARK}.png|100]]`, `![](${MARK}.png)`, `![[${MARK}#${MARK}]]`, `![${MARK}](${MARK}.md)`],
  "a reference link": [`[x][${MARK}]`, `![${MARK}][${MARK}]`],
  "a fold": [`<details>${MARK}</details>`, `<span hidden>${MARK}</span>`, `> [!gm]- ${MARK}`],
};

/** The plugin writes a fight's state itself, from the names that are marked elsewhere. */
const isWrittenByPlay = (key) => key === "state";
const namesSomeone = (field) => ["characters", "parties"].includes(field.hints);

/** The path of every text that a field can hold. `*` is a name of the user's own, which is a text too. */
export function textsOf(field, path = []) {
  if (!field || isWrittenByPlay(path[0])) return [];
  if (field.keys) return field.keys.flatMap((key) => textsOf(field.child(key), [...path, key]));
  if (field.item) return textsOf(field.item, [...path, 0]);
  if (field.child) return [[...path, "*"], ...textsOf(field.child("*"), [...path, "*", "value"])];
  return field.prose && !namesSomeone(field) ? [path] : [];
}

/** `value` with the text at `path` marked, which is made up if it has none. The same text is always marked alike. */
function markedAt(value, [step, ...rest], mark) {
  if (step === undefined) return mark(value ?? "Word");
  if (typeof value === "string") return value;
  if (step === 0) return (value ?? [undefined]).map((item) => markedAt(item, rest, mark));
  if (step !== "*") return { ...value, [step]: markedAt(value?.[step], rest, mark) };
  const entry = ([name, each]) => (rest.length > 0 ? [name, markedAt(each, rest.slice(1), mark)] : [mark(name), each]);
  return value && Object.fromEntries(Object.entries(value).map(entry));
}

/** Marks each text that the schema lets be marked. Gives the block's source, and the paths that took the mark. */
export function markedBlock(field, source, disguise) {
  const mark = (text) => text.replace(/ \/ |$/g, (end) => ` ${disguise}${end}`);
  const count = (text) => text.split(MARK).length;
  const taken = [];
  let { value } = readBlock(field, source);
  for (const path of textsOf(field)) {
    const marked = markedAt(value, path, mark);
    const written = writeBlock(field, marked);
    if (!readBlock(field, written).value || count(written) <= count(source)) continue;
    [value, source] = [marked, written];
    taken.push(path.join("."));
  }
  return { source, taken };
}
