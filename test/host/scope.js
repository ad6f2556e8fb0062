import { Keymap } from "obsidian-test-mocks/obsidian";

export class Scope {
  #parent;
  #handlers = [];

  constructor(parent) {
    this.#parent = parent;
  }

  register(modifiers, key, func) {
    const handler = { modifiers, key, func };
    this.#handlers.push(handler);
    return handler;
  }

  unregister(handler) {
    this.#handlers.remove(handler);
  }

  /** For the host. False means that the key is used up. */
  handleKey(event) {
    const handler = this.#handlers.find((each) => matches(each, event));
    return handler ? handler.func(event, { key: event.key }) : this.#parent?.handleKey(event);
  }
}

function matches({ modifiers, key }, event) {
  if (key !== null && key.toLowerCase() !== event.key.toLowerCase()) return false;
  if (modifiers === null) return true;
  const heldCount = [event.ctrlKey, event.metaKey, event.altKey, event.shiftKey].filter(Boolean).length;
  return heldCount === modifiers.length && modifiers.every((modifier) => Keymap.isModifier(event, modifier));
}

/** `app.keymap`. The top scope sees each key before any element does. */
export class ScopeStack {
  #scopes;

  constructor(rootScope) {
    this.#scopes = [rootScope];
  }

  pushScope = (scope) => void this.#scopes.push(scope);
  popScope = (scope) => void this.#scopes.remove(scope);

  handle(event) {
    if (this.#scopes.at(-1).handleKey(event) !== false) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
