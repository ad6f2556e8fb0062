import type { ZodMiniType } from "zod/mini";
import type { VaultIndex } from "../../index/vault-index";

/** A place for one value in a view's memory. Declare it once, at the top of a file; every view has its own value. */
export interface Slot<T> {
  readonly key: string;
  /** What the slot holds until it is set, and again after an action has used it up. */
  readonly initial: T;
}

/** The names that are switched on, among a group of toggles. */
export type Toggles = Slot<readonly string[]>;

let declared = 0;

export const slot = <T>(initial: T): Slot<T> => ({ key: `slot ${++declared}`, initial });

/** How each slot that outlasts a restart is checked and read back, by its key. */
export const lastingSchemas = new Map<string, (index: VaultIndex) => ZodMiniType>();

/** A slot that outlasts a restart on this device, as JSON. */
export function lastingSlot<T>(name: string, initial: T, schema: (index: VaultIndex) => ZodMiniType<T>): Slot<T> {
  lastingSchemas.set(`lasting ${name}`, schema);
  return { key: `lasting ${name}`, initial };
}

export const toggles = (): Toggles => slot<readonly string[]>([]);

/** A slot for each of many things, such as combatants. The same `member` always gives the same slot. */
export function slotFamily<T>(initial: T): (...member: (string | number)[]) => Slot<T> {
  const { key } = slot(initial);
  return (...member) => ({ key: [key, ...member].join("\n"), initial });
}

/** The same slot, where its initial value depends on what is drawn. */
export const startingAt = <T>({ key }: Slot<T>, initial: T): Slot<T> => ({ key, initial });
