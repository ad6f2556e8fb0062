import { Modal, placeInWindow } from "./overlays.js";
import { Scope } from "./scope.js";
import { prepareFuzzySearch, renderResults } from "./utilities.js";

/** The list inside a prompt or an editor popup. Its `owner` draws and takes the suggestions. */
class SuggestionList {
  #values = [];
  #selected = 0;

  constructor(owner, el) {
    this.owner = owner;
    this.el = el;
    el.setAttrs({ role: "listbox", "aria-label": "Suggestions" });
    // A click must not take the focus from the text being completed.
    el.addEventListener("mousedown", (event) => event.preventDefault());
    owner.scope.register([], "ArrowDown", () => (this.#select(this.#selected + 1), false));
    owner.scope.register([], "ArrowUp", () => (this.#select(this.#selected - 1), false));
    owner.scope.register([], "Enter", (event) => (this.useSelected(event), false));
  }

  show(values) {
    this.#values = this.owner.limit > 0 ? values.slice(0, this.owner.limit) : values;
    this.el.empty();
    for (const value of this.#values) {
      const itemEl = this.el.createDiv({ cls: "suggestion-item", attr: { role: "option" } });
      itemEl.addEventListener("click", (event) => this.owner.selectSuggestion(value, event));
      this.owner.renderSuggestion(value, itemEl);
    }
    this.#select(0);
  }

  useSelected(event) {
    if (this.#values.length) this.owner.selectSuggestion(this.#values[this.#selected], event);
  }

  #select(index) {
    if (!this.#values.length) return;
    this.#selected = (index + this.#values.length) % this.#values.length;
    for (const [position, itemEl] of [...this.el.children].entries()) {
      itemEl.toggleClass("is-selected", position === this.#selected);
      itemEl.ariaSelected = position === this.#selected;
    }
    this.el.children[this.#selected].scrollIntoView({ block: "nearest" });
  }
}

function showInstructions(parentEl, instructions) {
  parentEl.querySelector(".prompt-instructions")?.remove();
  const el = parentEl.createDiv("prompt-instructions");
  for (const { command, purpose } of instructions) {
    const instructionEl = el.createDiv("prompt-instruction");
    instructionEl.createSpan({ cls: "prompt-instruction-command", text: command });
    instructionEl.createSpan({ text: purpose });
  }
}

/** Answers that arrive late are shown all the same, in whatever order they come. */
function whenReady(values, show) {
  if (Array.isArray(values)) show(values);
  else values?.then(show);
}

export class SuggestModal extends Modal {
  limit = 100;
  emptyStateText = "No results found.";
  #list;

  constructor(app) {
    super(app);
    this.modalEl.className = "prompt";
    this.modalEl.empty();
    const inputAttributes = { cls: "prompt-input", type: "text", attr: { "aria-label": "Search" } };
    this.inputEl = this.modalEl.createDiv("prompt-input-container").createEl("input", inputAttributes);
    this.resultContainerEl = this.modalEl.createDiv("prompt-results");
    this.#list = new SuggestionList(this, this.resultContainerEl);
    this.inputEl.addEventListener("input", () => this.#query());
  }

  /** A subclass that overrides this without calling it starts with an empty list. */
  onOpen() {
    this.inputEl.value = "";
    this.#query();
  }

  setPlaceholder(placeholder) {
    this.inputEl.placeholder = placeholder;
  }

  setInstructions(instructions) {
    showInstructions(this.modalEl, instructions);
  }

  onNoSuggestion() {
    this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
  }

  /** `onClose` comes before the choice. */
  selectSuggestion(value, event) {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  selectActiveSuggestion(event) {
    this.#list.useSelected(event);
  }

  #query() {
    whenReady(this.getSuggestions(this.inputEl.value), (values) => {
      this.#list.show(values);
      if (!values.length) this.onNoSuggestion();
    });
  }
}

export class FuzzySuggestModal extends SuggestModal {
  getSuggestions(query) {
    const search = prepareFuzzySearch(query);
    return this.getItems()
      .map((item) => ({ item, match: search(this.getItemText(item)) }))
      .filter(({ match }) => match)
      .sort((a, b) => b.match.score - a.match.score);
  }

  renderSuggestion({ item, match }, el) {
    renderResults(el, this.getItemText(item), match);
  }

  onChooseSuggestion({ item }, event) {
    this.onChooseItem(item, event);
  }
}

const popups = new WeakMap();

export class EditorSuggest {
  context = null;
  limit = 100;

  constructor(app) {
    this.app = app;
    this.scope = new Scope(app.scope);
    this.scope.register([], "Escape", () => (this.close(), false));
    const el = createDiv("suggestion-container");
    popups.set(this, { el });
    // Undocumented, and a subclass that reuses the name breaks it.
    this.suggestions = new SuggestionList(this, el.createDiv("suggestion"));
  }

  setInstructions(instructions) {
    showInstructions(popups.get(this).el, instructions);
  }

  open() {
    const { el } = popups.get(this);
    if (!el.isConnected) this.app.keymap.pushScope(this.scope);
    activeDocument.body.append(el);
  }

  close() {
    this.context = null;
    this.app.keymap.popScope(this.scope);
    popups.get(this).el.remove();
  }
}

/** An edit can open a popup; moving the cursor only updates an open one. The first to trigger shuts out the rest. */
export function updateEditorSuggests(app, editor, file, wasEdited) {
  const cursor = editor.getCursor();
  const isInsideLink = /\[\[[^\]]*$/.test(editor.getLine(cursor.line).slice(0, cursor.ch));
  let isTaken = isInsideLink || !editor.hasFocus();
  for (const suggest of app.editorSuggests) {
    const trigger = !isTaken && (wasEdited || suggest.context) && suggest.onTrigger(cursor, editor, file);
    if (trigger) showEditorSuggestions(suggest, { ...trigger, editor, file });
    else if (suggest.context) suggest.close();
    isTaken ||= Boolean(trigger);
  }
}

function showEditorSuggestions(suggest, context) {
  suggest.context = context;
  whenReady(suggest.getSuggestions(context), (values) => {
    if (!values.length || !suggest.context) return suggest.close();
    const { el } = popups.get(suggest);
    suggest.open();
    suggest.suggestions.show(values);
    const corner = context.editor.cm.coordsAtPos(context.editor.posToOffset(context.start));
    if (corner) placeInWindow(el, corner.left, corner.bottom + 4);
  });
}
