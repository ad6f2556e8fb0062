import js from "@eslint/js";
import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const GAMES = ["rorps", "tmcrps"];
const UNIT_TESTS = "src/**/*.test.ts";
const BRANDS = [
  ...["Odd Coffee", "RORPS", "TMCRPS", "CowMaster", "CM", "GM", "Ouch", "Oddity", "Poopy Stuffs", "Check Number"],
  ...["Markdown", "Obsidian"],
];

const noInterface = {
  regex: "^(obsidian|preact|@codemirror)(/|$)",
  message: "Only main.ts, vault/, ui/ and a game's views/ may touch Obsidian or the DOM.",
};
const noParsing = {
  regex: "^(yaml|zod)(/|$)|^(\\.\\./)+markdown(/|$)",
  message: "A game's rules know nothing of notes, YAML or schemas.",
};
const noGames = (games) => ({
  regex: `^(\\.\\.?/)+(${games.join("|")})(/|$)`,
  message: "Only main.ts imports a game from outside it.",
});

/** Of the entries that match a file, the last one wins. */
const boundary = (files, ...patterns) => ({
  files,
  ignores: [UNIT_TESTS],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  globalIgnores(["main.js", "dist", "examples", "test/output"]),

  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [UNIT_TESTS],
    extends: [obsidianmd.configs.recommended],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "obsidianmd/ui/sentence-case": ["warn", { brands: BRANDS, enforceCamelCaseLower: true }] },
  },
  {
    // esbuild evaluates a required module on first use, which keeps start-up short.
    files: ["src/main.ts"],
    rules: { "@typescript-eslint/no-require-imports": ["error", { allow: ["^\\./"] }] },
  },

  boundary(["src/*/**/*.{ts,tsx}", "src/!(main).{ts,tsx}"], noGames(GAMES), noInterface),
  boundary(["src/{vault,ui}/**/*.{ts,tsx}"], noGames(GAMES)),
  GAMES.map((game) => {
    const noOtherGame = noGames(GAMES.filter((other) => other !== game));
    return [
      boundary([`src/${game}/**/*.{ts,tsx}`], noOtherGame, noInterface),
      boundary([`src/${game}/views/**/*.{ts,tsx}`], noOtherGame),
      boundary([`src/${game}/rules/**/*.ts`], noOtherGame, noInterface, noParsing),
    ];
  }),

  { files: [UNIT_TESTS], extends: [js.configs.recommended, tseslint.configs.recommended] },
  { files: ["**/*.{js,mjs}"], extends: [js.configs.recommended] },
  { files: ["**/*.{js,mjs}"], ignores: ["test/host/**"], languageOptions: { globals: globals.node } },
  {
    // Tests hold functions that run in the page.
    files: ["test/**/*.{js,mjs}"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(
          "activeDocument activeWindow createDiv createEl createFragment createSpan createSvg nextFrame sleep"
            .split(" ")
            .map((name) => [name, "readonly"]),
        ),
      },
    },
  },
);
