/** All that is kept on the device and not in the notes. It only warns or saves a click, so what fails its check is dropped. */
import type { App, Component } from "obsidian";
import * as z from "zod/mini";

const KEY = "odd-coffee";
const VERSION = 3;
/** Version 2 had a key for each part, and one more for former names, which the notes now hold. */
const PARTS = ["meanings", "views", "session"] as const;
type Part = (typeof PARTS)[number];

export class DeviceStore {
  private parts: Record<string, unknown>;
  /** Parts that take too long to store after every change. */
  private due = new Map<Part, () => unknown>();
  private timer: number | undefined;
  private isClosed = false;

  constructor(
    private app: App,
    owner: Component,
  ) {
    const loaded = z.looseObject({ version: z.literal(VERSION) }).safeParse(app.loadLocalStorage(KEY)).data;
    this.parts = loaded ?? this.takeOverVersion2();
    owner.register(() => {
      this.storeDue();
      // A step that is still being written must not store over the plugin's next run.
      this.isClosed = true;
    });
  }

  load<T>(part: Part, schema: z.ZodMiniType<T>): T | undefined {
    return schema.safeParse(this.parts[part]).data;
  }

  store(part: Part, value: unknown): void {
    this.parts[part] = value;
    if (!this.isClosed) this.app.saveLocalStorage(KEY, this.parts);
  }

  storeLater(part: Part, value: () => unknown, milliseconds: number): void {
    this.due.set(part, value);
    this.timer ??= window.setTimeout(() => this.storeDue(), milliseconds);
  }

  private storeDue(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    for (const [part, value] of this.due) this.store(part, value());
    this.due.clear();
  }

  private takeOverVersion2(): Record<string, unknown> {
    const parts: Record<string, unknown> = { version: VERSION };
    for (const part of PARTS) parts[part] = this.app.loadLocalStorage(`${KEY}-${part}`) ?? undefined;
    if (PARTS.every((part) => parts[part] === undefined)) return parts;
    this.app.saveLocalStorage(KEY, parts);
    for (const part of [...PARTS, "former-names"]) this.app.saveLocalStorage(`${KEY}-${part}`, null);
    return parts;
  }
}
