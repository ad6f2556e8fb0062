import { prepareFuzzySearch, SuggestModal } from "obsidian";
import { type Block, noteName, type SheetBlock } from "../../index/block";
import type { GameSyntax } from "../../index/languages";
import { roster } from "../../index/resolve";
import { percent } from "../../play/dice/dice";
import type { Services } from "../view/services";

export interface Choice {
  text: string;
  /** A second, fainter line. */
  note?: string;
  chance?: number | null;
  choose: () => void;
}

type PickerServices = Pick<Services, "app" | "page" | "index">;

export const MOST_CHOICES = 30;
const REFRESH_MS = 300;

/** The best matches first, and otherwise in the order given. */
export function fuzzyFilter<T>(items: T[], query: string, textOf: (item: T) => string): T[] {
  if (!query.trim()) return items;
  const search = prepareFuzzySearch(query.trim());
  const scored = items.flatMap((item) => {
    const match = search(textOf(item));
    return match ? [{ item, score: match.score }] : [];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

export class Picker extends SuggestModal<Choice> {
  /** The user has moved down the list, which must then not change under them. */
  #browsing = false;
  #awaited = new WeakSet<Promise<unknown>>();

  constructor(
    private services: PickerServices,
    placeholder: string,
    private choicesFor: (query: string) => Choice[],
  ) {
    super(services.app);
    this.setPlaceholder(placeholder);
    this.emptyStateText = "Nothing matches.";
    services.page.pickers.add(this);
    this.inputEl.addEventListener("keyup", ({ key }) => (this.#browsing = key === "ArrowDown" || key === "ArrowUp"));
  }

  /** Lists the choices again now and then, until `work` has found them all. */
  refreshWhile(work: Promise<unknown> | undefined): void {
    if (!work || this.#awaited.has(work)) return;
    this.#awaited.add(work);
    const refresh = (): void => {
      if (this.services.page.pickers.has(this) && !this.#browsing) this.inputEl.dispatchEvent(new Event("input"));
    };
    const timer = window.setInterval(refresh, REFRESH_MS);
    void work.finally(() => {
      window.clearInterval(timer);
      refresh();
    });
  }

  getSuggestions(query: string): Choice[] {
    return this.choicesFor(query).slice(0, MOST_CHOICES);
  }

  renderSuggestion({ text, note, chance }: Choice, element: HTMLElement): void {
    element.addClass("oc-choice");
    element.createSpan({ text });
    if (typeof chance === "number") element.createSpan({ text: ` ${percent(chance)}`, cls: "oc-odds" });
    if (note) element.createEl("small", { text: ` ${note}` });
  }

  onChooseSuggestion(choice: Choice): void {
    choice.choose();
  }

  override onClose(): void {
    super.onClose();
    this.services.page.pickers.delete(this);
  }
}

export function pickBlock<B extends Block>(
  services: PickerServices,
  placeholder: string,
  blocks: B[],
  choose: (block: B) => void,
): void {
  const { files } = services.index.scope("").vault;
  const choiceOf = (block: B): Choice => ({
    text: block.name ?? noteName(block.path),
    // Of notes with one title, all but the first show their folder.
    note: `${block.game.title} · ${files.linkText(block.path, blocks[0]?.path ?? "")}`,
    choose: () => choose(services.index.scope(block.path).vault.current(block)),
  });
  new Picker(services, placeholder, (query) =>
    fuzzyFilter(blocks, query, ({ name = "" }) => name)
      .slice(0, MOST_CHOICES)
      .map(choiceOf),
  ).open();
}

export function pickCharacter(
  services: PickerServices,
  games: GameSyntax[],
  path: string,
  choose: (block: SheetBlock) => void,
): void {
  void services.index.ready().then(() =>
    pickBlock(
      services,
      "Find a character",
      games.flatMap((game) => roster(services.index.scope(path), game, "char")),
      choose,
    ),
  );
}
