import type { ComponentChildren, VNode } from "preact";
import { numeral } from "../markdown/line";
import { percent } from "../play/dice";
import { Refusal } from "../play/refusal";
import { type Roll, rolling } from "../play/roll";
import type { Step } from "../play/step";
import { type Panel, usePanel } from "./panel";
import { TABLE_DICE } from "./referee";

interface ButtonProps {
  /** Its accessible name, and its text unless it has children. */
  label: string;
  onClick: () => void;
  /** Identifies it across redraws, where the label changes. */
  control?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Takes the focus when the focused control goes away. The lowest rank wins. */
  next?: number;
  title?: string;
  children?: ComponentChildren;
}

export const Button = (props: ButtonProps): VNode => (
  <button
    type="button"
    class={props.class}
    aria-label={props.children === undefined ? undefined : props.label}
    aria-pressed={props.pressed}
    aria-expanded={props.expanded}
    data-control={props.control ?? props.label}
    data-next={props.next}
    disabled={props.disabled}
    title={props.title}
    onClick={props.onClick}
  >
    {props.children ?? props.label}
  </button>
);

interface ToggleProps {
  /** The set of toggles that it belongs to, in the panel's memory. */
  group: string;
  name: string;
  /** What it adds or takes. */
  worth?: string;
  class?: string;
  disabled?: boolean;
  title?: string;
  children?: ComponentChildren;
}

export function Toggle({ group, name, worth, children, class: className = "", ...rest }: ToggleProps): VNode {
  const panel = usePanel();
  const pressed = !rest.disabled && panel.pressed(group).includes(name);
  return (
    <Button
      {...rest}
      label={worth ? `${name}, ${worth}` : name}
      control={`${group} ${name}`}
      class={`oc-toggle ${className}`}
      pressed={pressed}
      onClick={() => panel.press(group, name)}
    >
      <span>{children ?? name}</span>
      {worth && <b>{worth}</b>}
    </Button>
  );
}

export const oddsText = (chance: number | null): string => (chance === null ? "" : percent(chance));

export const withOdds = (label: string, chance: number | null): string =>
  chance === null ? label : `${label}, ${percent(chance)}`;

interface RollButtonProps {
  /** Follows "Roll" in its name. */
  subject?: string;
  roll: Roll;
  /** Memory that the roll uses up. */
  spends?: string[];
  class?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function RollButton({
  subject,
  roll,
  spends = [],
  class: className = "oc-primary",
  disabled,
  children,
}: RollButtonProps): VNode {
  const panel = usePanel();
  const control = subject ? `Roll ${subject}` : "Roll";
  return (
    <Button
      label={withOdds(control, roll.chance)}
      control={control}
      class={`oc-roll ${className}`}
      disabled={disabled}
      onClick={() => panel.act(rolling(roll), ...spends)}
    >
      {children ?? control} {roll.chance !== null && <span class="oc-odds">{percent(roll.chance)}</span>}
    </Button>
  );
}

interface InputProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  onEnter?: () => void;
  onLeave?: () => void;
  number?: { least: number; most: number };
  placeholder?: string;
  /** Leaves out the visible label. */
  bare?: boolean;
  class?: string;
}

export function Input({
  label,
  value,
  onInput,
  onEnter,
  onLeave,
  number,
  placeholder,
  bare,
  class: className = "",
}: InputProps): VNode {
  const input = (
    <input
      {...(number ? ({ type: "number", min: number.least, max: number.most } as const) : ({ type: "text" } as const))}
      value={value}
      placeholder={placeholder}
      aria-label={label}
      data-control={`field ${label}`}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={onEnter && ((event) => event.key === "Enter" && !event.isComposing && onEnter())}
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

type KeptProps = Omit<InputProps, "value" | "onInput"> & { initial?: string };

/** A field whose text lives in the panel's memory, under its label. */
export function KeptInput({ initial = "", ...props }: KeptProps): VNode {
  const panel = usePanel();
  return <Input {...props} value={panel.get(props.label, initial)} onInput={(text) => panel.set(props.label, text)} />;
}

export const ANY_TARGET = { least: -99, most: 99 };

/** The whole number in a field. Empty is undefined, and anything else is refused by name. */
export function wholeIn(label: string, text: string, { least, most } = ANY_TARGET): number | undefined {
  if (!text.trim()) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${label} must be a whole number from ${numeral(least)} to ${most}.`);
}

/** A roll, or where a field that it needs is wrong, one that says so when it is clicked. */
export function rollOrRefusal(build: () => Roll): Roll {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      title: "",
      detail: error.message,
      chance: null,
      perform() {
        throw error;
      },
    };
  }
}

interface NoteFieldProps {
  label: string;
  value: number;
  most: number;
  bare?: boolean;
  commit: (step: Step, value: number) => void;
}

/** A number that is kept in the note, and written on Enter or on leaving the field. */
export function NoteField({ label, value, most, bare, commit }: NoteFieldProps): VNode {
  const panel = usePanel();
  const key = `draft ${label}`;
  const range = { least: 0, most };
  const send = (): void => {
    const draft = panel.get<string | undefined>(key, undefined);
    if (draft === undefined || panel.get(`sent ${label}`, false)) return;
    panel.runtime.memory.set(panel.id, `sent ${label}`, true);
    const action = (step: Step): void => {
      const typed = wholeIn(label, draft, range);
      if (typed !== undefined) commit(step, typed);
    };
    void panel.actAndWait(action).then(() => panel.get(`sent ${label}`, false) && panel.set(key, undefined));
  };
  const type = (text: string): void => {
    panel.runtime.memory.set(panel.id, `sent ${label}`, false);
    panel.set(key, text);
  };
  const leave = (): void => {
    // The browser has yet to move the focus, and a rebuild now would take away where it is going.
    if (panel.get(key, undefined) !== undefined)
      panel.runtime.writer.holdFor(new Promise((resolve) => window.setTimeout(resolve)));
    send();
  };
  return (
    <Input
      label={label}
      bare={bare}
      number={range}
      value={panel.get(key, String(value))}
      onInput={type}
      onEnter={send}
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
  initial,
  words,
}: {
  label: string;
  initial: string;
  words: Record<string, number>;
}): VNode {
  const text = usePanel().get(label, initial);
  const word = Object.keys(words).find((each) => String(words[each]) === text);
  return (
    <span class="oc-target">
      <KeptInput label={label} initial={initial} number={ANY_TARGET} />
      <small>{word}</small>
    </span>
  );
}

export const TableDice = ({ bare }: { bare?: boolean }): VNode | null => {
  const panel = usePanel();
  const value = panel.get(TABLE_DICE, "");
  return panel.runtime.settings.tableDice ? (
    <Input
      label="Table dice"
      bare={bare}
      class="oc-table-dice"
      placeholder="2 1 6"
      value={value}
      onInput={(text) => panel.set(TABLE_DICE, text)}
    />
  ) : null;
};

export const Meter = ({
  label,
  value,
  most,
  class: className = "",
}: {
  label: string;
  value: number;
  most: number;
  class?: string;
}): VNode => (
  <meter
    class={`oc-meter ${className}`}
    aria-label={label}
    max={most}
    value={value}
    style={most <= 24 ? { "--oc-steps": most } : undefined}
  />
);

export const Stepper = ({
  less,
  more,
  onStep,
  children,
  noLess,
  noMore,
}: {
  less: string;
  more: string;
  onStep: (by: number) => void;
  children: ComponentChildren;
  noLess?: boolean;
  noMore?: boolean;
}): VNode => (
  <span class="oc-stepper">
    <Button label={less} disabled={noLess} onClick={() => onStep(-1)}>
      −
    </Button>
    {children}
    <Button label={more} disabled={noMore} onClick={() => onStep(1)}>
      +
    </Button>
  </span>
);

/** A row of buttons, each of which unfolds one part. A part is built only while it is open. */
export function Folds({
  parts,
  children,
}: {
  parts: Record<string, (() => ComponentChildren) | false | undefined>;
  children?: ComponentChildren;
}): VNode {
  const panel: Panel = usePanel();
  const open = panel.get("fold", "");
  const draw = parts[open];
  return (
    <>
      <div class="oc-folds">
        {children}
        {Object.keys(parts).map(
          (name) =>
            parts[name] && (
              <Button
                key={name}
                label={name}
                class="oc-quiet"
                expanded={name === open}
                onClick={() => panel.set("fold", name === open ? "" : name)}
              />
            ),
        )}
      </div>
      {draw && <div class="oc-fold">{draw()}</div>}
    </>
  );
}

export const Section = ({
  title,
  children,
  class: className = "",
}: {
  title: string;
  children: ComponentChildren;
  class?: string;
}): VNode => (
  <div class={`oc-section ${className}`}>
    <div class="oc-heading">{title}</div>
    {children}
  </div>
);

export const NoteLink = ({ path, children }: { path: string; children: ComponentChildren }): VNode => (
  <a class="internal-link" href={path} data-href={path} data-control={`link ${path}`}>
    {children}
  </a>
);

/** A small table whose first column names each row. */
export const Grid = ({ title, head, rows }: { title: string; head?: string[]; rows: ComponentChildren[][] }): VNode => (
  <table class="oc-grid">
    <caption>{title}</caption>
    {head && (
      <thead>
        <tr>{head.map((text) => (text ? <th scope="col">{text}</th> : <td />))}</tr>
      </thead>
    )}
    <tbody>
      {rows.map(([name, ...cells]) => (
        <tr>
          <th scope="row">{name}</th>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
