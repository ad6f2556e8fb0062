// The least that any sheet plugin must do: parse 30 lines of YAML and lay out 120 plain elements.
import { Plugin } from "obsidian";
import { parseDocument } from "yaml";

export default class Floor extends Plugin {
  onload() {
    this.registerMarkdownCodeBlockProcessor("floor", (source, element) => {
      const values = parseDocument(source).toJS();
      for (const key in values) {
        const line = document.createElement("div");
        element.append(line);
        for (const part of [key, ": ", values[key]]) {
          const cell = document.createElement("span");
          cell.textContent = part;
          line.append(cell);
        }
      }
    });
  }
}
