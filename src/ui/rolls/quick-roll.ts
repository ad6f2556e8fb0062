/** Choosing a roll or a consequence, or whose it is, from the keyboard. */
import { Notice } from "obsidian";
import { type Block, noteName } from "../../index/block";
import { distance } from "../../index/candidates";
import type { Place } from "../../index/places";
import { optional, Refusal } from "../../index/refusal";
import { referenceTo, roster } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { isConsequence } from "../../play/consequences/consequence";
import { type Game, gameOf } from "../../play/game";
import { partyAt } from "../../play/party/party";
import { offerPhrase, readInAnyGame } from "../../play/rolls/offer-phrase";
import { protect, readPhrase } from "../../play/rolls/phrase";
import { isOpen, type OpenRoll, type Prepared, type Roll, rolling } from "../../play/rolls/roll";
import { rollForAll } from "../../play/rolls/roll-for-all";
import { type Character, characterIn } from "../../play/sheets/character";
import { hasWordStarting, startsWords, wordsOf } from "../../play/suggestions/word-starts";
import { describeTable, linkToTable } from "../../play/tables/known-tables";
import { askWhom } from "../consequences/ask-whom";
import { type Choice, fuzzyFilter, MOST_CHOICES, Picker } from "../controls/pickers";
import { type Origin, TABLE_DICE } from "../view/dispatcher";
import type { Services } from "../view/services";

const rollChoice = (services: Services, origin: Origin, roll: Roll, text = roll.title, note = roll.detail): Choice => ({
  text,
  note,
  chance: roll.chance,
  choose: () => void services.dispatcher.act(origin, rolling(roll)),
});

export function askWho(services: Services, origin: Origin, path: string, game: Game, open: OpenRoll): void {
  if (isConsequence(open)) return askWhom(services, origin, open);
  const scope = services.index.scope(path);
  const party = optional(() => partyAt(scope, game)) ?? [];
  const blocks = [...new Set([...party.flatMap(({ block }) => block ?? []), ...roster(scope, game, "char")])];
  const choiceFor = (block: Block): Choice[] => {
    const roll = optional(() => open.rollFor(characterIn(scope.vault, game, block, path)));
    return roll ? [rollChoice(services, origin, roll, block.name, `${roll.detail} · ${noteName(block.path)}`)] : [];
  };
  const all = party.length > 1 ? [rollChoice(services, origin, rollForAll(open, party), "Roll for all")] : [];
  new Picker(services, `Who rolls ${open.title}?`, (query) => [
    ...fuzzyFilter(blocks, query, ({ name = "" }) => name)
      .slice(0, MOST_CHOICES - 1)
      .flatMap(choiceFor),
    ...fuzzyFilter(all, query, ({ text }) => text),
  ]).open();
}

interface Candidate {
  character: Character;
  rating: string;
  text: string;
}

/** Spells out `+ cha - ac vs har` for one character. */
function expand({ character, rating }: Candidate, scope: Scope, tail: string): string {
  const { sheet, rules, block } = character;
  const game = gameOf(character);
  const nearestTo = (names: string[], typed: string): string => {
    if (/^[-−]?\d+$/.test(typed)) return typed;
    const found = fuzzyFilter(names, typed, String);
    return protect(found.find((name) => hasWordStarting(name, typed)) ?? found[0] ?? typed);
  };
  const [terms = "", target = String(game.usualDifficulty)] = tail
    .split(/ vs\b ?/i)
    .map((part, i) => (i && !part.trim() ? undefined : part));
  const spelled = terms.replace(/ ([+-]) ?(.*?)(?= [+-]|$)/g, (_, sign: string, typed: string) => {
    return (
      typed.trim() &&
      ` ${sign} ${nearestTo(Object.keys(game.rollWords(rules, sheet)[sign === "+" ? "plus" : "minus"]), typed.trim())}`
    );
  });
  const against = / rolls /i.test(target) ? target : nearestTo(Object.keys(game.difficulties), target.trim());
  return `${protect(block ? referenceTo(scope, block) : character.name)} rolls ${protect(rating)}${spelled} vs ${against}`;
}

/** Tables by a few letters of their headings, with any number before or after, as in `3 loot` or `mood + 2`. */
function tableChoices(services: Services, origin: Origin, scope: Scope, game: Game, text: string): Choice[] {
  const from = scope.vault.placeOf(scope.path);
  const [, times = "", words = "", shift = ""] = /^(\d*d?\d+ )?(.*?)( [+-] ?\d+)?$/i.exec(text) ?? [];
  const choices = (typed: string, before: string, after: string): Choice[] =>
    services.tables.find(typed, from.path, MOST_CHOICES).map((table) => {
      const place = scope.vault.placeOf(table.path);
      return {
        text: `${before && `${before}× `}${table.title}${after}`,
        note: describeTable(table),
        choose() {
          const now = services.index.scope(from.path);
          const link = linkToTable(now, { ...table, path: place.path });
          const prepared = offerPhrase(now, game, before + link + after, services.games);
          if (prepared instanceof Refusal) new Notice(prepared.message);
          else if (!isOpen(prepared)) void services.dispatcher.act(origin, rolling(prepared));
        },
      };
    });
  // A heading may itself begin with a number, as "100 trinkets" does.
  const whole = choices(text, "", "");
  return whole.length > 0 || words === text ? whole : choices(words, times, shift);
}

export function openQuickRoll(services: Services, lookedAt: Place): void {
  const { path, game: played } = services.playing.now(services.index.scope("").vault);
  const scope = services.index.scope(path);
  const from = scope.vault.placeOf(path);
  const origin = { id: "quick roll", lookedAt, announce: true };
  const candidates = services.games
    .flatMap((game) => roster(scope, game, "char"))
    .map((block) => ({ block, far: distance(path, block.path) }))
    .sort((a, b) => a.far - b.far)
    .flatMap(({ block }) => optional(() => characterIn(scope.vault, gameOf(block), block, path)) ?? [])
    .flatMap((character) =>
      character.game
        .rollable(character.sheet)
        .ratings.map((rating) => ({ character, rating, text: `${character.name} rolls ${rating}` })),
    );
  let last = { head: "", found: candidates };
  // A longer query can only match what the shorter one did.
  const matching = (head: string): Candidate[] => {
    if (head !== last.head)
      last = {
        head,
        found: fuzzyFilter(head.startsWith(last.head) ? last.found : candidates, head, ({ text }) => text),
      };
    return last.found;
  };
  const choiceOf = (game: Game, prepared: Prepared): Choice =>
    isOpen(prepared)
      ? {
          text: prepared.title,
          note: `${game.title} · choose who${isConsequence(prepared) ? "" : " rolls"}`,
          choose: () => askWho(services, origin, from.path, game, prepared),
        }
      : rollChoice(services, origin, prepared);

  const choices = (query: string): Choice[] => {
    const readings = readInAnyGame(scope, services.games, query, played);
    const text = readings[0]?.phrase ?? "";
    const games = readings.map(({ game }) => game);
    const literal = text ? readings : [];
    const [, head = "", tail = ""] = /^(.*?)( (?:[+-]|vs\b).*)?$/i.exec(text.slice(0, 200)) ?? [];
    const best = matching(head)
      .filter(({ character }) => games.includes(gameOf(character)))
      .slice(0, MOST_CHOICES);
    const fuzzy = (some: Candidate[]): Choice[] =>
      some.flatMap((candidate) => {
        const game = gameOf(candidate.character);
        const prepared = optional(() => readPhrase(scope, game, expand(candidate, scope, tail)));
        if (!prepared) return [];
        const choice = choiceOf(game, prepared);
        // A namesake from further away says whose it is.
        const { block, name } = candidate.character;
        const isFar = block && referenceTo(scope, block) !== name;
        return isFar ? { ...choice, note: `${choice.note} · ${block.path.replace(/\.md$/, "")}` } : choice;
      });
    const [game] = games;
    const tables = game && !text.includes("[[") ? tableChoices(services, origin, scope, game, text.slice(0, 200)) : [];
    // Letters that are only scattered through a roll's name count for less than the start of a table's heading.
    const isClose = (candidate: Candidate): boolean =>
      tables.length === 0 || startsWords(wordsOf(head), wordsOf(candidate.text));
    const [close, loose] = [best.filter(isClose), best.filter((candidate) => !isClose(candidate))];
    const exact = (open: boolean): Choice[] =>
      literal.flatMap(({ game, prepared }) =>
        prepared instanceof Refusal || (isOpen(prepared) && !isConsequence(prepared)) !== open
          ? []
          : choiceOf(game, prepared),
      );
    // Any word could be an unlisted rating, so rolls that still need a character come last.
    picker.refreshWhile(text.includes("[[") ? services.index.arriving() : services.tables.reading);
    const listed = new Set<string>();
    const found = [...exact(false), ...fuzzy(close), ...tables, ...fuzzy(loose), ...exact(true)].filter(
      ({ text, note }) => listed.size < listed.add(text + note).size,
    );
    const refusal = literal[0]?.prepared;
    picker.emptyStateText = refusal instanceof Refusal ? refusal.message : "Type a roll, such as 3 dice vs 5.";
    return found;
  };
  // Dice that are typed and then abandoned must not be left for "Repeat last roll".
  const withTableDice = (choice: Choice): Choice => ({
    ...choice,
    choose() {
      services.page.viewState.set(origin.id, TABLE_DICE, tableDice?.value ?? "");
      choice.choose();
    },
  });
  const picker = new Picker(
    services,
    "A few letters of a table, or of who and what, then + skill, - flaw, vs 8",
    (query) => choices(query).map(withTableDice),
  );
  picker.open();
  const tableDice = services.settings.tableDice
    ? picker.modalEl.createEl("input", {
        type: "text",
        cls: "oc-prompt-dice",
        placeholder: "Table dice",
        attr: { "aria-label": "Table dice" },
      })
    : undefined;
}
