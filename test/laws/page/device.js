import { Clock } from "./clock.js";
import { Random } from "./random.js";
import { DISK_FAULT, watchWrites } from "./writes.js";

const MODES = { reading: { mode: "preview" }, source: { mode: "source", source: true } };

/** The stand-in host, in a frame that is never laid out or painted. It is started again for each vault. */
export class Device {
  /** Called before each of the plugin's writes. It may throw, to make that one fail. */
  beforeWrite;
  /** What the plugin has sent to the console as an error. */
  errors = [];
  #dice = new Random();
  #exports;

  static async create(build) {
    const frame = Object.assign(document.createElement("iframe"), { src: "/blank" });
    frame.style.display = "none";
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    return new Device(frame.contentWindow, build);
  }

  constructor(win, build) {
    Object.assign(this, { win, build, host: win.host, body: win.document.body, clock: new Clock(win) });
    win.crypto.getRandomValues = (array) => (array.forEach((_, i) => (array[i] = this.#dice.seed())), array);
    this.#evaluateOnce();
    win.navigator.clipboard.writeText = async () => {};
    win.console.error = (error) => error?.message?.includes(DISK_FAULT) || this.errors.push(error?.stack ?? error);
  }

  /** The files have just arrived, in the order given, and it remembers only what is in `localStorage`. */
  async start({ files, settings, localStorage }, now) {
    if (this.host.plugin) await this.#quit();
    this.clock.reset(now);
    this.errors = [];
    this.beforeWrite = undefined;
    const options = { files, settings, localStorage, build: this.build, evictSections: false };
    const starting = this.host.start(options);
    this.app = this.host.app;
    let arrived = now - 1000;
    const stamping = this.app.vault.on("create", ({ stat }) => stat && (stat.ctime = stat.mtime = arrived++));
    await this.clock.finish(starting);
    this.app.vault.offref(stamping);
    this.settings = settings;
    watchWrites(this.app.vault, (write) => this.beforeWrite?.(write));
    this.leaf = this.app.workspace.getLeaf();
    await this.clock.settleFully();
  }

  /** As an update does, with none of the old code's memory. */
  turnOffAndOn() {
    this.host.unload();
    const warm = this.#exports;
    this.#exports = undefined;
    void this.host.loadPlugin();
    this.#exports = warm;
  }

  get sidebar() {
    let found;
    this.app.workspace.iterateAllLeaves((leaf) => (found = leaf.parent.area === "right" ? leaf : undefined));
    return found;
  }

  async openSidebar() {
    if (!this.sidebar || this.sidebar.isDeferred) this.host.command("open-sidebar");
    await this.clock.settle([0]);
  }

  /** Closes every other pane. Drawing them is most of a step's cost, and their pins and choices go with them. */
  async open(path, mode) {
    const { workspace } = this.app;
    workspace.iterateAllLeaves((leaf) => void (leaf === this.leaf || leaf.detach()));
    if (!this.leaf.containerEl.isConnected) this.leaf = workspace.getLeaf("tab");
    workspace.setActiveLeaf(this.leaf);
    if (this.openNote !== path || this.leaf.view.getMode() !== MODES[mode].mode)
      await this.clock.finish(this.leaf.openFile(this.app.vault.getFileByPath(path), { state: MODES[mode] }));
    if (mode === "source") {
      const { editor } = this.leaf.view;
      editor.setCursor(editor.offsetToPos(editor.getValue().search(/^(Intro|```|#)|(?![^])/m)));
    }
  }

  get openNote() {
    return this.leaf.view.file?.path;
  }

  seedDice(...seeds) {
    this.#dice = new Random(...seeds);
  }

  /** Text by path, with what editors hold saved first. */
  notes() {
    for (const pane of this.app.panes) pane.save();
    return Object.fromEntries(this.app.disk.files);
  }

  /** Makes its notes the same as these, as a sync would. */
  async receive(notes) {
    const own = this.notes();
    for (const [path, text] of Object.entries(notes))
      if (own[path] !== text) await this.clock.finish(this.host.write(path, text));
    for (const path of Object.keys(own)) if (!(path in notes)) await this.clock.finish(this.host.remove(path));
  }

  /** Each start makes a new plugin from the same code, which would otherwise run cold and several times slower. */
  #evaluateOnce() {
    const evaluate = this.win.eval;
    this.win.eval = (code) => (require, module) => {
      if (!this.#exports) evaluate(code)(require, module, module.exports);
      module.exports = this.#exports ??= module.exports;
    };
  }

  async #quit() {
    this.app.workspace.iterateAllLeaves((leaf) => leaf.unloadView() && undefined);
    this.host.unload();
    await this.clock.settle([]);
    this.body.replaceChildren();
    this.host.notices().length = 0;
  }
}
