import { describe, expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../../test/support/files";
import { BIFFO, fence, JON, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { surveying } from "../../../test/support/survey";
import { rorps } from "../../games/rorps/game";
import { tmcrps } from "../../games/tmcrps/game";
import { keys } from "../../index/vault-index";
import { Forecaster } from "../fights/forecast";

const MARGE = rorpsChar("Marge", [2, 1, 4, 3], "skills: { Loom / intimidation: 1 }", "poopy stuffs: [Fleas]");
const PARTY = { "Pond/Party.md": fence("rorps-party", "members: [Biffo, Marge]") + BIFFO + MARGE };
const GOOSE = rorpsChar("Goose", [2, 1, 2, 1], "npc: true", "concept: a *bad* bird");
const FIGHT = fence("rorps-encounter", "name: Honk", "party: [Biffo, Marge]", "foes: [Goose x2]");
const LOOT = "## Loot\n\n- Lint\n- Gold\n\nA note ^aside\n";

const pond = (scene, more = {}) => surveying(new Table({ ...PARTY, "Pond/Scene.md": scene, ...more }), rorps, "Pond");
const listed = ({ troubles }) => troubles.map(({ place, message }) => `${place.path}:${place.line} ${message}`);
const troublesIn = async (...notes) => listed(await pond(...notes).survey());
const beatsIn = ({ scenes }) => scenes.flatMap(({ beats }) => beats);

describe("what would go wrong", () => {
  test.each([
    [fence("rorps-roll", "name: Sniff", "trait: nose"), /^Pond\/Scene.md:3 “trait” must be/],
    [`> [!note]\n> \`\`\`rorps-roll\n> character: Bifo\n> \`\`\``, /:3 No RORPS character is named “Bifo”/],
    [fence("rorps-encounter", "party: [Biffo]", "foes: [Swan]"), /:3 No RORPS character is named “Swan”/],
    [fence("rorps-encounter", "party: [Biffo]", "foes: [Marge]", "hidden: [Swan]"), /:4 Nobody here is named/],
    [fence("rorps-char", "character: Nobody"), /:2 No RORPS character/],
    [fence("rorps-rol", "trait: breath"), /:1 “rorps-rol” is not a kind of block/],
    [fence("tmrcps-roll", "roll: Wits"), /:1 “tmrcps-roll” is not a kind of block. Use tmcrps-char/],
    ["```tmcrps roll\nroll: Wits\n```", /:1 “tmcrps.*” is not a kind of block/],
    [fence("rorpsroll", "trait: breath"), /:1 “rorpsroll” is not a kind of block/],
    ["a\n`tmrcps: Wits vs 1`", /:2 “tmrcps:” starts no roll. Did you mean “tmcrps:”/],
    ["a\n\nTry `rorps: Breath vs 5 now.", /:3 “rorps: Breath vs 5 now.” has no backtick to close it/],
    [fence("rorps-encounter", "party: [Biffo]"), /:1 A fight needs someone on each side/],
    [fence("rorps-roll", "trait: breath", "skill: juggling"), /:3 “juggling” is not a skill of anyone in the party/],
    [fence("rorps-roll", "trait: breath", "skill: charn"), /:3 .*Did you mean “charm”/],
    [fence("tmcrps-roll", "difficulty: wat"), /:2 “difficulty” must be/],
    [fence("rorps-roll", "trait: breath", "failure: Go to [[Jail]]"), /:3 A link leads to “Jail”/],
    [fence("rorps-roll", "trait: breath", "success: Take `rorps: [[Party#Loot]]`"), /:3 .*no heading/],
    ["a\r\n\r\n`rorps: Biffo rolls Nose vs 5`", /:3 “Biffo rolls Nose vs 5”: “Nose” is not a Trait/],
    ["`rorps: Breath + charn vs 5`", /:1 .*Did you mean “charm”/],
    ["See [[Gone|there]].", /:1 A link leads to “Gone”, which is not in the vault/],
    ["![[map.png]]", /“map.png”/],
    ["[there](Gone%20away.md)", /“Gone away”/],
    ["[[Party#Nope]]", /“Nope” in Party, which has no such heading/],
    ["[[#^nope]]", /no such block/],
    ["`rorps: [[#T]]`\n## T\n|d6|x|\n|-|-|\n|1-2|a|\n|4-6|b|", /:1 .*no row for 3/],
    ["`rorps: [[#T]]`\n## T\n- a\n- `rorps: [[#U]]`", /:4 .*no heading or block “U”/],
    ["`rorps: [[#T]]`\n## T\n- a\n- `dice: [[Gone]]`", /:1 In “T”, the row .*No note is named “Gone”/],
    ["`rorps: Breath vs 7`", /:1 Nobody in the party can pass “Breath vs 7”/],
    ["`rorps: Marge rolls Breath + intimidation vs 8`", /Marge cannot pass/],
    ["`rorps: 3 dice vs 7`", /Nobody can pass/],
  ])("%j is listed once, at its line", async (scene, trouble) => {
    expect(await troublesIn(scene)).toEqual([expect.stringMatching(trouble)]);
  });

  test.each([
    "%% [[Gone]] `rorps: Nose` %%\n<!-- [[Gone]] -->",
    `%%\n${fence("rorps-roll", "trait: nose")}%%`,
    "`[[Gone]]` and `` `rorps: Nose` `` and \\[[Gone]] and `rorps:`",
    "````md\n```rorps-roll\ntrait: nose\n```\n[[Gone]]\n````",
    "Text\n\n    [[Gone]] `rorps: Nose`",
    "## Roll log\n\n- 19:42 [[Gone]] `rorps: Breath vs 9`",
    "> **2027-01-02**\n> - 19:42 one\n>   <!-- order: 1 -->\n> - 19:42 [[Gone]] `rorps: Breath vs 9`",
    "`toffee: 3` `corps: marine` \\`rorps: Nose\n\n`other: thing\n\n```coffee\nx = 1\n```",
    "# {{title}}\n[[Gone]] `rorps: Breath vs 5`",
    fence("rorps-roll", "character: <% tp.file.title %>", "trait: nose"),
    "[web](https://example.com/a_(b)) [[Scene#a b|x]] [[#^id]] [[Party]]\n\n# A: *b*\n\nText ^id",
    "| a |\n|-|\n| [[Party\\|us]] |",
    "`rorps: 2d6` `rorps: [[#T]]`\n## T\n- a\n- `rorps: 2 [[#T]]`",
  ])("%j is no scene, and raises no alarm", async (scene) => {
    expect(await pond(scene).survey()).toMatchObject({ troubles: [], scenes: [] });
  });

  test("a timetable is not a log, and writing about a placeholder makes no template", async () => {
    expect(await troublesIn("Type `{{title}}`.\n- 12:30 [[Gone]]")).toHaveLength(1);
  });

  test("subfolders are read, but not templates, ignored folders or neighbours", async () => {
    const folders = ["Pond/Deep/Down", "Pond/Templates", "Pond/Old", "Pond 2"];
    const { table, survey } = pond("", Object.fromEntries(folders.map((folder) => [`${folder}/A.md`, "[[Gone]]"])));
    table.vaultIndex.ignore(["Pond/Old"]);
    expect(listed(await survey())).toEqual([expect.stringMatching(/^Pond\/Deep\/Down\/A.md:1/)]);
  });

  test("a table outside the folder is followed to its last level", async () => {
    const tables = "## A\n- `rorps: [[#B]]`\n## B\n- fine\n- `rorps: [[#C]]`\n- [[Gone]]\n## C\nNo list";
    expect(await troublesIn("\n`rorps: [[Far#A]]`", { "Far.md": tables })).toEqual([
      expect.stringMatching(/Scene.md:2 In “B”.*“C” has no list/),
      expect.stringMatching(/Scene.md:2 In “B”.*“Gone”/),
    ]);
  });

  test("tables that can only call each other never end", async () => {
    const tables = "## A\n- `rorps: [[#B]]`\n## B\n- `rorps: [[#A]]`";
    expect(await troublesIn("`rorps: [[Far#A]]`", { "Far.md": tables })).toEqual([expect.stringMatching(/never ends/)]);
  });

  test.each(["Pond/Cast.md", "Far.md"])("a broken sheet in %s is listed once", async (path) => {
    const scene = `${FIGHT}\`rorps: Goose rolls Breath\``;
    const overview = await pond(scene, { [path]: GOOSE.replace("buffness: 2", "buffness: lots") }).survey();
    expect(listed(overview)).toEqual([expect.stringContaining("lots")]);
    expect(beatsIn(overview)).toMatchObject([{ title: "Honk", broken: true }]);
  });

  test("consequences are checked, with or without a subject, and are no checks", async () => {
    const outcomes = [
      "success: Have `rorps: gains 200 Yen`",
      "failure: Ow, `rorps: takes 2`, `rorps: party heals all`",
    ];
    const sound = `${fence("rorps-roll", "trait: breath", "check: 4", ...outcomes)}\`rorps: Goose 2 takes 1d6\`\n\n`;
    const table = "`rorps: [[#T]]`\n## T\n- `rorps: is soggy`\n";
    const overview = await pond(sound + FIGHT + GOOSE + table).survey();
    expect([listed(overview), beatsIn(overview).length]).toEqual([[], 2]);
    const broken = "`rorps: Bifo takes 3`\n`rorps: Goose 3 takes 1`\n`rorps: Goose 2 takes lots`\n\n";
    expect(await troublesIn(broken + FIGHT + GOOSE)).toEqual([
      expect.stringMatching(/:1 .*Did you mean “Biffo”/),
      expect.stringMatching(/:2 .*“Goose 3”/),
      expect.stringMatching(/:3 “Goose 2 takes lots”: .*“lots”/),
    ]);
  });

  test("two parties that are equally near are listed once", async () => {
    const rival = { "Pond/Others.md": fence("rorps-party", "members: [Marge]") };
    expect(await troublesIn("`rorps: Breath vs 3`\n`rorps: Breath vs 4`", rival)).toEqual([
      expect.stringMatching(/:1 Two parties are equally near/),
    ]);
  });

  test("the referee's own characters may have no chance", async () => {
    expect(await troublesIn(`${GOOSE}\`rorps: Goose rolls Breath vs 9\``)).toEqual([]);
  });
});

describe("at a glance", () => {
  test("scenes come in the order of their numbers, with the party's best odds", async () => {
    const overview = await pond("", {
      "Pond/Scene 10.md": "`rorps: Hair Color vs 6`",
      "Pond/Scene 2.md": `## Door\n${fence("rorps-roll", "name: Charm", "trait: breath", "skill: charm", "check: 8")}`,
    }).survey();
    expect(beatsIn(overview)).toMatchObject([
      {
        title: "Charm",
        detail: "Breath vs 8 with charm",
        heading: "Door",
        best: "Biffo",
        chance: expect.closeTo(91 / 216),
      },
      { title: "Hair Color vs 6", best: "Marge", chance: expect.closeTo(671 / 1296) },
    ]);
  });

  test("a skill or flaw is called on by a check that it counts in, or by a fight", async () => {
    const { party, cast } = await pond(`\`rorps: Breath + intimidation - Acne vs 4\`\n${FIGHT}${GOOSE}`).survey();
    expect(party.map(({ name, unused }) => [name, unused])).toEqual([
      ["Biffo", { skills: ["charm"], flaws: [] }],
      ["Marge", { skills: [], flaws: ["Fleas"] }],
    ]);
    expect(cast).toMatchObject([{ name: "Goose", place: { path: "Pond/Scene.md", line: 8 } }]);
  });

  test("a foe from another folder is in the cast, at its sheet", async () => {
    const { cast } = await pond(FIGHT, { "Far.md": `# Birds\n${GOOSE}` }).survey();
    expect(cast).toMatchObject([{ name: "Goose", place: { path: "Far.md", line: 2 } }]);
  });

  test("those who wait to join a fight are named, and are in the cast", async () => {
    const fight = FIGHT.replace("foes:", "waiting: [Swan x3]\nfoes:");
    const overview = await pond(fight + GOOSE, { "Far.md": rorpsChar("Swan") }).survey();
    expect(beatsIn(overview)[0].detail).toBe("Goose × 2; waiting: Swan × 3");
    expect(overview.cast.map(({ name }) => name)).toEqual(["Swan", "Goose"]);
  });

  test("TMCRPS has odds, hopeless checks and unused skills too", async () => {
    const table = new Table({
      "Sea/Party.md": fence("tmcrps-party", "members: [Jon]") + JON + tmcrpsChar("Eel", "skills: { Sly: 1 }"),
      "Sea/Deck.md": "`tmcrps: Shooting vs 3` `tmcrps: Willpower vs 4` `tmcrps: Eel rolls Sly vs Jon rolls Carousing`",
    });
    const overview = await surveying(table, tmcrps, "Sea").survey();
    expect(listed(overview)).toEqual(["Sea/Deck.md:1 Nobody in the party can pass “Willpower vs 4”."]);
    expect(beatsIn(overview)[0].chance).toBeCloseTo(21 / 36);
    expect(overview.party[0].unused.skills).toEqual(["Rapier"]);
  });

  test.each([
    ["RORPS one-shot", rorps],
    ["TMCRPS one-shot", tmcrps],
  ])("the %s has nothing to mend", async (folder, game) => {
    const files = Object.entries(readVaultFolder(`${projectRoot}/examples`));
    const table = new Table(Object.fromEntries(files.map(([path, text]) => [path, path.endsWith(".md") ? text : ""])));
    const overview = await surveying(table, game, folder).survey();
    expect(listed(overview)).toEqual([]);
    expect(overview.scenes.length).toBeGreaterThanOrEqual(4);
  });
});

describe("after a change", () => {
  test("only the notes that it bears on are gone through again", async () => {
    const { table, survey } = pond("`rorps: Breath vs 5`", {
      "Pond/Z.md": "`rorps: 2 dice vs 3` [[Far#Loot]]",
      "Far.md": LOOT,
    });
    const before = await survey();
    table.edit("## Loot", "## Booty", "Far.md");
    table.vaultIndex.changes.mark(keys.text("Far.md"));
    const after = await survey();
    expect(listed(after)).toEqual([expect.stringContaining("no such heading")]);
    expect(after.scenes[0]).toBe(before.scenes[0]);
  });

  test("a forecast is the tracker's own, and is reused until the fight changes", async () => {
    const { table, survey, forecastOf } = pond(FIGHT + GOOSE);
    const first = await forecastOf(await survey());
    const forecaster = new Forecaster(table.fight("Pond/Scene.md"));
    forecaster.runFor(Infinity);
    expect(first).toEqual(forecaster.forecast);
    const edited = (old, typed) => {
      table.edit(old, typed, "Pond/Scene.md");
      table.vaultIndex.changes.mark(keys.text("Pond/Scene.md"));
      return survey().then(forecastOf);
    };
    expect(await edited("Honk", "Hiss")).toBe(first);
    expect((await edited("x2", "x6")).wins).toBeLessThan(first.wins);
    expect(await edited("x6", "x2")).toBe(first);
    expect((await edited("foes:", "forecast: { damage: 1 }\nfoes:")).rounds).not.toEqual(first.rounds);
  });
});
