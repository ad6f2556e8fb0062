import type { TargetedEvent, TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refusal } from "../../index/refusal";
import { numeral } from "../../markdown/line";
import type { Transaction } from "../../play/transactions/transaction";
import { clamp } from "../../text/values";
import { TABLE_DICE } from "../view/dispatcher";
import { slot, type Slot } from "../view/slots";
import { useView } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";
import { adjustmentIn } from "./adjustment";

interface InputProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  onEnter?: () => void;
  onEscape?: () => void;
  onLeave?: () => void;
  /** Its text stays selected while it has the focus, so that what is typed next replaces it. */
  isSettled?: boolean;
  number?: { least: number; most: number };
  /** For a number that may be typed with a sign, which a browser's own number field would drop. */
  signed?: { now: number; most: number };
  placeholder?: string;
  /** Leaves out the visible label. */
  bare?: boolean;
  class?: string;
}

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** What makes a text field act as a number field. */
const spinButton = ({ now, most }: { now: number; most: number }, onInput: (text: string) => void) =>
  ({
    role: "spinbutton",
    "aria-valuemin": 0,
    "aria-valuemax": most,
    "aria-valuenow": now,
    autocomplete: "off",
    // What is typed next replaces the number, so that a sign comes first.
    onFocus: ({ currentTarget }: TargetedEvent<HTMLInputElement>) => currentTarget.select(),
    onKeyDownCapture: (event: TargetedKeyboardEvent<HTMLInputElement>) => {
      const by = ARROW_STEPS[event.key];
      if (!by) return;
      event.preventDefault();
      const { value } = event.currentTarget;
      onInput(String(clamp((/^\d+$/.test(value) ? Number(value) : now) + by, 0, most)));
    },
  }) as const;

export function Input({
  label,
  value,
  onInput,
  onEnter,
  onEscape,
  onLeave,
  isSettled,
  number,
  signed,
  placeholder,
  bare,
  class: className = "",
}: InputProps): VNode {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isSettled && ref.current?.doc.activeElement === ref.current) ref.current?.select();
  }, [isSettled, value]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const work = event.key === "Enter" ? onEnter : event.key === "Escape" ? onEscape : undefined;
    if (event.isComposing || !work) return;
    // Otherwise the key goes on to whatever has the focus next, such as the note under a dialog.
    event.preventDefault();
    work();
  };
  const input = (
    <input
      {...(number ? ({ type: "number", min: number.least, max: number.most } as const) : ({ type: "text" } as const))}
      ref={ref}
      data-settled={isSettled || undefined}
      value={value}
      placeholder={placeholder}
      aria-label={label}
      data-control={`field ${label}`}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={onKeyDown}
      {...(signed && spinButton(signed, onInput))}
      // Being removed by a rebuild also blurs a field, and that is no reason to commit half a number.
      onBlur={onLeave && (({ currentTarget }) => queueMicrotask(() => currentTarget.isConnected && onLeave()))}
    />
  );
  return bare ? (
    input
  ) : (
    <label class={`oc-field ${className}`}>
      <span>{label}</span>
      {input}
    </label>
  );
}

/** A field whose text lives in the view's memory. */
export function SlotInput({ slot, ...props }: Omit<InputProps, "value" | "onInput"> & { slot: Slot<string> }): VNode {
  const view = useView();
  return <Input {...props} value={view.get(slot)} onInput={(text) => view.set(slot, text)} />;
}

const TYPED_DAMAGE = slot("1");
const DAMAGE = { least: 0, most: 9999 };
export const ANY_TARGET = { least: -99, most: 99 };

/** The whole number in a field. Empty is undefined, and anything else is refused by name. */
export function wholeIn(label: string, text: string, { least, most } = ANY_TARGET): number | undefined {
  if (!text.trim()) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${label} must be a whole number from ${numeral(least)} to ${most}.`);
}

export const DamageField = ({ onEnter }: Pick<InputProps, "onEnter">): VNode => (
  <SlotInput label="Damage" slot={TYPED_DAMAGE} number={DAMAGE} onEnter={onEnter} />
);

/** The amount as it is typed now, to be read, or refused, inside an action. */
export function damageIn(view: ViewMemory): () => number {
  const typed = view.get(TYPED_DAMAGE);
  return () => wholeIn("Damage", typed || "none", DAMAGE) ?? 0;
}

const REBUILD_MS = 500;

/** What is typed in a `NoteField` and not yet in the note. */
export interface NumberDraft {
  text: string;
  /** It is being written, and must not be sent again. */
  sent: boolean;
}

interface NoteFieldProps {
  slot: Slot<NumberDraft | undefined>;
  label: string;
  value: number;
  most: number;
  bare?: boolean;
  /** An adjustment that overshoots is passed on, for the rules to stop at the limit. Otherwise it is refused. */
  overshoots?: boolean;
  /** `adjust` gives the new number from the one that the note holds by then. */
  change: (transaction: Transaction, adjust: (current: number) => number) => void;
}

/** A number that is kept in the note, and written on Enter or on leaving the field, but not after Escape. `+2` and `-3` adjust it. */
export function NoteField({ label, slot, value, most, bare, overshoots, change }: NoteFieldProps): VNode {
  const view = useView();
  const send = (): void => {
    const draft = view.get(slot);
    if (!draft || draft.sent) return;
    view.keep(slot, { ...draft, sent: true });
    const action = (transaction: Transaction): void => {
      const adjust = adjustmentIn(draft.text, { label, shown: value, most, overshoots });
      if (adjust) change(transaction, adjust);
    };
    void view.services.dispatcher
      .act(view.origin, action)
      .then(() => view.get(slot)?.sent && view.set(slot, undefined));
  };
  const typing = view.get(slot) !== undefined;
  useLayoutEffect(() => {
    if (!typing) return undefined;
    // A rebuilt field gets the focus back and goes on. One whose view has closed takes its half-typed number with it.
    const forget = (): void =>
      void (view.services.page.focus.isOn(view.id, `field ${label}`) || view.set(slot, undefined));
    return () => void window.setTimeout(forget, REBUILD_MS);
  }, [typing]);
  const leave = (): void => {
    // The browser has yet to move the focus, and a rebuild now would take away where it is going.
    if (typing) view.services.writer.holdFor(new Promise((resolve) => window.setTimeout(resolve)));
    send();
  };
  return (
    <Input
      label={label}
      bare={bare}
      signed={{ now: value, most }}
      value={view.get(slot)?.text ?? String(value)}
      onInput={(text) => view.set(slot, { text, sent: false })}
      isSettled={view.get(slot)?.sent ?? true}
      onEnter={send}
      onEscape={typing ? () => view.set(slot, undefined) : undefined}
      onLeave={leave}
    />
  );
}

interface SelectProps {
  label: string;
  value: string;
  /** Values, with their texts. */
  options: [string, string][];
  onChange: (value: string) => void;
  bare?: boolean;
}

export function Select({ label, value, options, onChange, bare }: SelectProps): VNode {
  const select = (
    <select
      class="dropdown"
      aria-label={label}
      data-control={`select ${label}`}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(([option, text]) => (
        <option value={option}>{text}</option>
      ))}
    </select>
  );
  return bare ? (
    select
  ) : (
    <label class="oc-field">
      <span>{label}</span>
      {select}
    </label>
  );
}

export const plainOptions = (texts: readonly string[]): [string, string][] => texts.map((text) => [text, text]);

export const numberedOptions = (words: Record<string, number>): [string, string][] =>
  Object.entries(words).map(([word, number]) => [String(number), `${word} (${numeral(number)})`]);

/** A number to beat, with the book's word for it. */
export function TargetField({
  label,
  slot,
  words,
}: {
  label: string;
  slot: Slot<string>;
  words: Record<string, number>;
}): VNode {
  const text = useView().get(slot);
  const word = Object.keys(words).find((each) => String(words[each]) === text);
  return (
    <span class={word ? "oc-target" : "oc-target is-wordless"}>
      <SlotInput label={label} slot={slot} number={ANY_TARGET} />
      <small>{word}</small>
    </span>
  );
}

/** What the referee adds to one roll. The slot starts empty, and the roll should spend it. */
export const BonusField = ({ slot }: { slot: Slot<string> }): VNode => (
  <SlotInput label="Bonus" slot={slot} number={ANY_TARGET} placeholder="0" />
);

export const TableDice = ({ bare, example = "Faces" }: { bare?: boolean; example?: string }): VNode | null =>
  useView().services.settings.tableDice ? (
    <SlotInput label="Table dice" slot={TABLE_DICE} bare={bare} class="oc-table-dice" placeholder={example} />
  ) : null;
