/** Values for the keys of a block, found from its schema, so that the laws cover a new key without naming it. */
import fc from "fast-check";
import { readBlock } from "../../src/schema/read-block.ts";
import { writeBlock } from "../../src/schema/write-block.ts";
import { fence } from "./table.js";

const PLAIN_VALUES = [true, false, -1, 0, 1, 2, 3, 4, 5];
const PLAIN_WORDS = ["Quince", "Walrus"];

/** A character who is written in place has a sheet's keys, which are tried in a sheet's own block. */
const namesSomeone = (field) => field.hints === "characters";

/** `words` has the names that mean something in the test's vault, by the `hints` that ask for them. */
export function valuesOf(field, words) {
  const hinted = typeof field.hints === "string" ? words[field.hints] : field.hints;
  const candidates = [...PLAIN_VALUES, ...(hinted?.length ? hinted : PLAIN_WORDS)];
  return candidates.filter((value) => field.schema.safeParse(value).success);
}

/**
 * Every place in `value` where something can be typed: its path, what it holds, what else it could hold, and how to put
 * that there. `*` is a name of the user's own.
 */
export function placesIn(field, value, words, path = []) {
  const within = (step, child, part, put) =>
    placesIn(child, part, words, [...path, ...step]).map((place) => ({ ...place, put: (v) => put(place.put(v)) }));
  if (field.keys && !namesSomeone(field)) {
    const record = typeof value === "object" ? value : {};
    return field.keys.flatMap((key) =>
      within([key], field.child(key), record?.[key], (v) => ({ ...record, [key]: v })),
    );
  }
  if (field.item) return within([], field.item, value?.[0], (v) => [v, ...(value?.slice(1) ?? [])]);
  if (!field.child || namesSomeone(field))
    return [{ path: path.join("."), held: value, values: valuesOf(field, words), put: (v) => v }];
  const entry = field.child("*");
  const [[name, held] = [PLAIN_WORDS[0]], ...others] = Object.entries(value ?? {});
  const withEntry = (key, each) => Object.fromEntries([[key, each], ...others]);
  const [some] = placesIn(entry, held, words);
  return [
    {
      path: [...path, "*"].join("."),
      held: name,
      values: PLAIN_WORDS,
      put: (key) => withEntry(key, held ?? some.put(some.values[0])),
    },
    ...within(["*", "value"], entry, held, (v) => withEntry(name, v)),
  ];
}

export const valueIn = (game, kind, source) => readBlock(game.block(kind), source).value;

export const fenceOf = (game, kind, value) => fence(`${game.id}-${kind}`, writeBlock(game.block(kind), value));

/** Roll blocks with any mix of keys that has no error. `full` has a value for the keys that hold a map of names. */
export function rollBlocks(game, words, full) {
  const field = game.block("roll");
  const valueFor = (key) => {
    const places = placesIn(field.child(key), full[key], words);
    return fc.constantFrom(...(full[key] ? [full[key]] : places.flatMap(({ values, put }) => values.map(put))));
  };
  const entries = field.keys.map((key) => fc.tuple(fc.constant(key), valueFor(key)));
  // Keys are added in turn, and each is kept if it goes with those before it.
  const add = (block, [key, value]) =>
    field.schema.safeParse({ ...block, [key]: value }).success ? { ...block, [key]: value } : block;
  return fc.array(fc.oneof(...entries), { maxLength: 12, size: "max" }).map((chosen) => chosen.reduce(add, {}));
}
