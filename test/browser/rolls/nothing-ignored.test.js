// Nothing typed is ignored: changing a key, or a word of a phrase, changes what is drawn or done, or draws a message.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS } from "../../../src/index/languages.ts";
import { attempt, Refusal } from "../../../src/index/refusal.ts";
import { markdownOf } from "../../../src/markdown/line.ts";
import { readPhrase } from "../../../src/play/rolls/phrase.ts";
import { play } from "../fixtures.js";
import { fuzz } from "../../support/arbitraries.js";
import { adjustmentsOf, CASTS, rehearse, rollsOn } from "../../support/checks.js";
import { fenceOf, placesIn, rollBlocks, valueIn } from "../../support/schema-samples.js";
import { GAMES, Table } from "../../support/table.js";

/** Keys that show in no block, and why. */
const EXCUSED = {
  state: "The tracker writes it, and the fights' model test reads it back.",
  formerly: "Only a recap reads it.",
};

/** Where each key is changed. A key that a block lacks here is tried with two values. */
const BLOCKS = {
  rorps: {
    char: "name: Al\nrace: Duck\ntraits: { buffness: 3, breath: 3, hair color: 2, bowel control: 2 }\nskills: { Hop: 2 }\npoopy stuffs: { Acne: 2 }\nstuff: { Cart: vehicle, Quince: vehicle }\nloot: [Cart]\nstarting yen: 200",
    encounter:
      "name: Pond\nparty: [Nan]\nfoes: [Poppy x2]\nforecast: { tactics: { Nan: { weapon: Bat, skill: charm } } }",
    party: "name: Crew\nmembers: [Nan]",
  },
  tmcrps: {
    char: "name: Al\nbudget: 20\nstats: { Meat: +1, Wits: +2 }\nskills: { Rapier: +2, Mop: +1 }\nknown for: Rapier\nnifties: { 3: Rip }\nweapons: { Sword: { damage: 2 } }",
    encounter:
      "name: Pond\nparty: [Nan]\nfoes: [Poppy x2]\nforecast: { tactics: { Nan: { weapon: Bat, defence: Wits } } }",
    party: "name: Crew\nmembers: [Nan]",
    rules: "bean spends: { Shot: { cost: 1, effect: reroll } }\nweapons: { Sword: { damage: 2 } }",
  },
};

const PHRASES = {
  rorps: [
    "Nan rolls Breath + charm - Acne + 1 + Oddity + special ability vs Really Hard",
    "Hair Color + bluff - Braces vs 6",
    "3 dice + 1 vs 5",
    "2d6 + 1 geese",
    "Nan and Poppy take 3 damage",
    "party gains 200 Yen",
    "Nan loses 1 Oddity Point",
    "Nan gets Mop (small weapon)",
    "Nan is no longer soggy",
  ],
  tmcrps: [
    "Nan rolls Rapier - 1 vs Kinda hard",
    "Nan rolls Meat + 1 vs Poppy rolls Wits - 2",
    "Nan rolls Wits vs Poppy",
    "Wits + 1 vs 2",
    "+2 vs 1",
    "Nan heals 1 level",
    "Poppy gains 2 Coffee Beans",
  ],
};

/** Runs in the page. Gives all that can be seen or heard, with each fold open in turn and any forecast finished. */
async function drawnIn(pane) {
  const told = (each) => [each.className, each.ariaLabel, each.title, each.value, each.src].join("|");
  const drawing = () =>
    [...pane.querySelectorAll(".oc-block")].flatMap((block) => [
      block.textContent,
      ...[block, ...block.querySelectorAll("*")].map(told),
    ]);
  const openers = () => pane.querySelectorAll("[aria-expanded]:not(.oc-adjust, .oc-fighters *)");
  function openEach() {
    const drawings = [];
    for (let i = 0; i < openers().length; i++) {
      if (openers()[i].ariaExpanded === "false") openers()[i].click();
      drawings.push(drawing());
    }
    return drawings;
  }
  openEach();
  do await window.host.settle();
  while (pane.querySelector('[aria-busy="true"]'));
  return [drawing(), ...openEach()].flat().join("\n");
}

describe.each(CASTS)("in $game.id", ({ game, cast, words, full }) => {
  const table = new Table(cast);

  /** What the rolls say of themselves, and what each logs for every double. Undefined if there is a message instead. */
  function doneBy(offer) {
    if (offer instanceof Refusal || offer.notices?.length) return undefined;
    const rolls = rollsOn(table.scope(), game, offer);
    if (rolls.some((roll) => roll instanceof Refusal || roll.barred)) return undefined;
    const logOf = (roll) => [2, 3, 4, 5].map((face) => rehearse(table, roll, () => face)?.lines.map(markdownOf));
    const all = rolls.flatMap((roll) => [roll, ...adjustmentsOf(roll)]);
    return [offer.title, offer.prepared?.title, ...all.map((roll) => [roll.title, roll.detail, logOf(roll)])];
  }

  test.each(KINDS)("every key of a %s block changes what is drawn", async (kind) => {
    const base = valueIn(game, kind, BLOCKS[game.id][kind] ?? "");
    const app = await play("", { files: { "Cast.md": cast } });
    const drawn = new Map();
    async function draw(value) {
      await app.write("Note.md", fenceOf(game, kind, value));
      return app.pane.evaluate(drawnIn);
    }
    async function drawOnce(value) {
      const text = fenceOf(game, kind, value);
      if (!drawn.has(text)) drawn.set(text, await draw(value));
      return drawn.get(text);
    }
    const first = await drawOnce(base);
    expect(first).not.toContain("oc-problems");
    const ignored = [];
    const { seed, numRuns } = fuzz(1);
    for (const [i, { path, held, values, put }] of placesIn(game.block(kind), base, words).entries()) {
      if (path in EXCUSED || path.split(".")[0] in EXCUSED) continue;
      const others = values.filter((value) => value !== held);
      const pairs = fc.shuffledSubarray(others, { minLength: held === undefined ? 2 : 1 });
      for (const [one, other] of fc.sample(pairs, { seed: seed + i, numRuns: Math.min(numRuns, others.length) })) {
        const [before, after] = [await drawOnce(put(held ?? other)), await drawOnce(put(one))];
        if (before === after && !/oc-problems/.test(after)) ignored.push(`${path}: ${held ?? other} → ${one}`);
      }
    }
    expect(ignored).toEqual([]);
    // Otherwise any two drawings would differ, and this would prove nothing.
    expect((await draw(base)).split("\n")).toEqual(first.split("\n"));
  });

  test("every key of a roll block changes what is done, whatever keys are beside it", () => {
    const read = (value) => {
      const block = new Table(fenceOf(game, "roll", value)).block("roll");
      return block.problems.length > 0
        ? undefined
        : doneBy(attempt(() => game.readRollBlock(block.value, table.scope(), [])));
    };
    fc.assert(
      fc.property(rollBlocks(game, words, full), fc.nat(), fc.nat(), (block, where, what) => {
        // A free roller has no roll until it is drawn, and a name and outcomes are always drawn.
        const places = placesIn(game.block("roll"), block, words).filter(
          ({ path, held }) =>
            held !== undefined && path.split(".")[0] in block && !/^(?:name|success|failure)$/.test(path),
        );
        const before = read(block);
        fc.pre(places.length > 0 && before?.length > 2);
        const { path, held, values, put } = places[where % places.length];
        const others = values.filter((value) => value !== held);
        expect(read(put(others[what % others.length])), path).not.toEqual(before);
      }),
      fuzz(120),
    );
  });

  test("every word of a phrase changes what is done", () => {
    const read = (phrase) => doneBy(attempt(() => ({ prepared: readPhrase(table.scope(), game, phrase, GAMES) })));
    const vocabulary = [...new Set(["walrus", "7", ...PHRASES[game.id].flatMap((phrase) => phrase.match(/\w+/g))])];
    fc.assert(
      fc.property(
        fc.constantFrom(...PHRASES[game.id]),
        fc.nat(),
        fc.constantFrom(...vocabulary),
        fc.boolean(),
        (phrase, where, word, isAdded) => {
          const typed = phrase.split(" ");
          const changed = typed.toSpliced(where % (typed.length + Number(isAdded)), isAdded ? 0 : 1, word).join(" ");
          // A word that only repeats one of the phrase's own may add nothing.
          fc.pre(!phrase.match(/\w+/g).includes(word));
          expect(read(phrase)).toBeDefined();
          expect(read(changed), changed).not.toEqual(read(phrase));
        },
      ),
      fuzz(400),
    );
  });
});
