import type { Plugin } from "obsidian";
import { type GameName, prefixPattern } from "../play/game";
import { inlineRollExtension } from "./inline-extension";
import type { Runtime } from "./runtime";
import { tieToSection } from "./section-child";

export function registerInlineRolls(plugin: Plugin, games: GameName[], runtime: () => Runtime): void {
  const isRoll = new RegExp(`^\\s?${prefixPattern(games)}\\s*\\S`, "i");
  plugin.registerEditorExtension([
    inlineRollExtension(isRoll, (element, code, path) => runtime().drawInline(element, code, path)),
  ]);
  plugin.registerMarkdownPostProcessor((section, context) => {
    for (const code of section.querySelectorAll("code")) {
      if (!isRoll.test(code.textContent) || code.closest("pre, .oc-bad-phrase")) continue;
      const element = createSpan();
      code.replaceWith(element);
      tieToSection(context, element, runtime().drawInline(element, code.textContent, context.sourcePath));
    }
  });
}
