/** Generated vaults: two campaigns, of either game, and the words that can be typed in them. */

const HEROES = ["Biffo", "Mabel", "Otto", "Ines Tarragon", "Pia", "Zed"];
const FOES = ["Bailiff", "Goose", "Vicar", "Eel"];
/** Few, so that a name is often one that somebody had before. */
const SPARE_NAMES = ["Bofo", "Boffo", "Nan", "Poppy", "Ulf", "Wren"];
export const NAMES = [...HEROES, ...FOES, ...SPARE_NAMES];

const fence = (language, ...lines) => ["```" + language, ...lines.filter(Boolean), "```"].join("\n");
const note = (...paragraphs) => `${["Intro", ...paragraphs].join("\n\n")}\n`;

const RORPS = {
  id: "rorps",
  ratings: ["Breath", "Buffness + Oddity", "Hair Color + stealth"],
  pay: ["gains 50 Yen", "loses 1 Oddity", "gains 1d6 Yen", "gains 1 Stuff Point"],
  loot: ["200 Yen", "Bleach grenade (small weapon)", "Rope"],
  check: (random) => [`trait: ${random.pick(["buffness", "breath"])}`, `check: ${random.between(5, 7)}`],
  sheet: (random, isHero) => [
    `traits: { buffness: ${random.between(2, 3)}, breath: 2, hair color: ${random.between(2, 3)}, bowel control: 2 }`,
    "skills:\n  Swing a codfish / melee: 2 # the best\n  Blend in / stealth: 2",
    "stuff: { Frozen leek: weapon }",
    isHero ? `oddity: ${random.between(3, 9)}\nouch: ${random.between(2, 12)}` : `max ouch: ${random.between(3, 9)}`,
    isHero && random.chance(0.85) && "yen: 100\nstuff points: 12",
  ],
  rules: (random) => [`stun: ${random.chance(0.5)}`],
};

const TMCRPS = {
  id: "tmcrps",
  ratings: ["Dexterity", "Boathook", "Meat"],
  pay: ["gains 1 Bean", "loses 1 Bean", "gains 1d4 Beans"],
  loot: ["Cutlass (medium sharp)", "Lantern", "Rope"],
  check: (random) => [`roll: ${random.pick(["Dexterity", "Meat"])}`, `difficulty: ${random.between(1, 4)}`],
  sheet: (random, isHero) => [
    `stats: { Dexterity: +2, Meat: +${random.between(1, 3)} }`,
    "skills:\n  Boathook / Dexterity: +2 # the best",
    "weapons: { Boathook: medium }",
    isHero && `levels lost: ${random.between(0, 2)}\nbeans: ${random.between(1, 6)}`,
  ],
  rules: (random) => [
    `death: ${random.pick(["story", "-10"])}`,
    `initiative: ${random.pick(["once", "every round"])}`,
    "bean spends:\n  Refill: { cost: 1, effect: reroll }\n  Extra shot: { cost: 1, effect: +2 }",
    "  Sit down: { cost: 1, effect: heal 1 }\n  Evening class: { cost: 2, effect: skill }",
  ],
};

const deed = (random, game) =>
  random.pick([
    `takes ${random.pick([1, 2, 3, "1d6", 9])}`,
    `takes ${random.between(1, 3)}`,
    random.pick(game.pay),
    random.pick(["heals 2", "is soggy", `gets ${game.loot.at(-1)}`]),
  ]);

function phrase(random, { game, heroes }) {
  return random.pick([
    `${random.pick(heroes)} rolls ${random.pick(game.ratings)} vs ${random.between(2, 6)}`,
    `${random.pick([...heroes, "party"])} ${deed(random, game)}`,
    `party ${deed(random, game)}`,
    random.pick(["[[Tables#Loot]]", "[[Tables#Traps]]", "2d6", `${game.ratings[0]} vs 4`, deed(random, game)]),
  ]);
}

function notesOf(random, campaign) {
  const { folder, game, heroes, foes } = campaign;
  const block = (kind, ...lines) => fence(`${game.id}-${kind}`, ...lines);
  const inline = (text) => `\`${game.id}: ${text}\``;
  const sheet = (name) =>
    block("char", `name: ${name}`, foes.includes(name) && "npc: true", ...game.sheet(random, heroes.includes(name)));
  const rollBlock = (name, who) =>
    block(
      "roll",
      `name: ${name}`,
      who && `character: ${who}`,
      ...game.check(random),
      `success: Well done. ${inline(random.pick(game.pay))}`,
      `failure: Oh dear. ${inline(deed(random, game))} ${random.chance(0.3) ? inline(`party ${deed(random, game)}`) : ""}`,
    );
  const list = (items) => items.map((item) => `- ${item}`).join("\n");
  const [first, second, ...others] = heroes;
  const notes = {
    [first]: note(sheet(first)),
    [`People/${second}`]: note(sheet(second)),
    Cast: note(...[...others, ...foes].map(sheet)),
    Party: note(block("party", `name: ${folder} crew`, `members: [${first}, "[[${second}]]", ${others}]`)),
    Rules: note(block("rules", ...game.rules(random))),
    Roof: note(rollBlock("Cross the roof"), rollBlock("Pick the lock", random.pick(heroes))),
    Cellar: note(
      ...["[[Tables#Loot]]", "[[Tables#Traps]]"].map(inline),
      ...Array.from({ length: 4 }, () => inline(phrase(random, campaign))),
    ),
    Tables: note(
      "## Loot",
      list(game.loot),
      "## Traps",
      list(
        [`${first} takes 1`, `party ${deed(random, game)}`, deed(random, game)].map((text) => `Snap! ${inline(text)}`),
      ),
    ),
    Fight: note(
      block(
        "encounter",
        `name: ${folder} brawl`,
        `party: [${random.pick([`${folder} crew`, `${first}, ${second}`])}]`,
        `foes: [${foes[0]} x${random.pick([2, 2, 3, "1d3"])}, ${random.pick([foes[1], `"[[Cast#${foes[1]}]]"`])}]`,
        random.chance(0.4) && `hidden: [${foes[1]}]`,
        random.chance(0.3) && `waiting: [${foes[0]} x1]`,
      ),
    ),
    "Session 1": `---\ntags: [session] # ours\n---\n${note(inline(phrase(random, campaign)))}`,
  };
  return Object.entries(notes).map(([name, text]) => [`${folder}/${name}.md`, text]);
}

export function generateVault(random) {
  const [heroes, foes] = [random.shuffled(HEROES), random.shuffled(FOES)];
  const games = random.shuffled([RORPS, random.chance(0.75) ? TMCRPS : RORPS]);
  if (random.chance(0.1)) games.fill(TMCRPS);
  const campaigns = ["Pond", "Canal"].map((folder, i) => ({
    folder,
    game: games[i],
    heroes: heroes.slice(3 * i, 3 * i + 3),
    foes: foes.slice(2 * i, 2 * i + 2),
  }));
  const campaignOf = (path) => campaigns.find(({ folder }) => path.startsWith(`${folder}/`)) ?? campaigns[0];
  return {
    files: Object.fromEntries(campaigns.flatMap((campaign) => notesOf(random, campaign))),
    settings: { logPlacement: random.chance(0.15) ? "under" : "section" },
    favourite: `Pond/${random.pick(["Fight", "Fight", "Roof", "Cellar", "Party"])}.md`,
    folders: campaigns.map(({ folder }) => folder),
    phrase: (chooser, path) => phrase(chooser, campaignOf(path)),
    name: (chooser) => chooser.pick(chooser.chance(0.85) ? SPARE_NAMES : NAMES),
  };
}
