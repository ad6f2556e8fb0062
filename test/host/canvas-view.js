import { Component } from "obsidian-test-mocks/obsidian";
import { showNote } from "./embed.js";
import { Preview } from "./preview.js";
import { FileView } from "./view.js";

const MARGIN = 24;

export class CanvasView extends FileView {
  #cards;

  getViewType() {
    return "canvas";
  }

  async onLoadFile(file) {
    const { nodes = [] } = JSON.parse(this.app.vault.textOf(file));
    const owner = (this.#cards = this.addChild(new Component()));
    const boardEl = this.contentEl.createDiv("canvas");
    owner.register(() => boardEl.remove());
    const origin = (axis) => Math.min(...nodes.map((node) => node[axis] ?? 0)) - MARGIN;

    for (const { type, text, file: path, subpath, x = 0, y = 0, width = 600, height = 600 } of nodes) {
      const cardEl = boardEl.createDiv("canvas-node");
      cardEl.style.cssText = `left:${x - origin("x")}px; top:${y - origin("y")}px; width:${width}px; height:${height}px`;
      const note = type === "file" && this.app.vault.getFileByPath(path);
      if (note) await showNote(this.app, cardEl, note, { owner, subpath, editOn: "dblclick" });
      else if (type === "text") owner.addChild(new Preview(this.app, cardEl, { path: "" })).setText(text);
    }
  }

  async onUnloadFile() {
    this.removeChild(this.#cards);
  }
}
