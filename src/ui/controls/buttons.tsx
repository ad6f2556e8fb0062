import type { ComponentChildren, TargetedMouseEvent, VNode } from "preact";
import { Refusal } from "../../index/refusal";
import { percent } from "../../play/dice/dice";
import { type Roll, rolling } from "../../play/rolls/roll";
import type { Slot, Toggles } from "../view/slots";
import { useView } from "../view/view-context";

export interface ButtonProps {
  /** Its accessible name, and its text unless it has children. */
  label: string;
  onClick: (event: TargetedMouseEvent<HTMLButtonElement>) => void;
  /** Identifies it across redraws, where the label changes. */
  control?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  hasMenu?: boolean;
  /** Takes the focus when the focused control goes away. The lowest rank wins. */
  next?: number;
  /** Whether quick taps all count, as on − and +, or only the first, as on a purchase. `TapGuard` has the default. */
  taps?: "every" | "first";
  title?: string;
  /** Drawn before the children, where the row around it shows the rest of the label. */
  verb?: string;
  children?: ComponentChildren;
}

export const Button = (props: ButtonProps): VNode => (
  <button
    type="button"
    class={props.class}
    aria-label={props.children === undefined ? undefined : props.label}
    aria-pressed={props.pressed}
    aria-expanded={props.expanded}
    aria-haspopup={props.hasMenu ? "menu" : undefined}
    data-control={props.control ?? props.label}
    data-next={props.next}
    data-taps={props.taps}
    data-verb={props.verb}
    disabled={props.disabled}
    title={props.title}
    onClick={props.onClick}
  >
    {props.children ?? props.label}
  </button>
);

interface ToggleProps {
  /** The set of toggles that it belongs to, in the view's memory. */
  group: Toggles;
  name: string;
  /** What it adds or takes. */
  worth?: string;
  class?: string;
  disabled?: boolean;
  title?: string;
  children?: ComponentChildren;
}

export function Toggle({ group, name, worth, children, class: className = "", ...rest }: ToggleProps): VNode {
  const view = useView();
  const pressed = !rest.disabled && view.get(group).includes(name);
  return (
    <Button
      {...rest}
      label={worth ? `${name}, ${worth}` : name}
      control={`${group.key} ${name}`}
      class={`oc-toggle ${className}`}
      pressed={pressed}
      onClick={() => view.toggle(group, name)}
    >
      {children ? <span>{children}</span> : name}
      {worth && <b>{` ${worth}`}</b>}
    </Button>
  );
}

export const oddsText = (chance: number | null): string => (chance === null ? "" : percent(chance));

export const withOdds = (label: string, chance: number | null): string =>
  chance === null ? label : `${label}, ${percent(chance)}`;

interface RollButtonProps {
  /** Follows "Roll" in its name. */
  subject?: string;
  /** What else its children show, so that its name says it too. */
  shows?: (string | false | undefined)[];
  verb?: string;
  roll: Roll;
  /** The slots that the roll uses up. */
  spends?: Slot<unknown>[];
  class?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function RollButton({
  subject,
  shows = [],
  verb,
  roll,
  spends = [],
  class: className = "oc-primary",
  disabled,
  children,
}: RollButtonProps): VNode {
  const view = useView();
  const control = subject ? `Roll ${subject}` : "Roll";
  const warning = !shows.includes(roll.detail) && roll.warning;
  return (
    <Button
      label={withOdds([control, ...shows, warning].filter(Boolean).join(", "), roll.chance)}
      verb={verb}
      control={control}
      class={`oc-roll ${className}`}
      disabled={disabled}
      title={roll.modifiers || undefined}
      onClick={() => view.act(rolling(roll), ...spends)}
    >
      {!verb && (children ?? control)}
      {warning && <small class="oc-failure">{` ${warning}`}</small>}
      {roll.chance !== null && <span class="oc-odds">{` ${percent(roll.chance)}`}</span>}
    </Button>
  );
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
    <Button label={less} taps="every" disabled={noLess} onClick={() => onStep(-1)}>
      −
    </Button>
    {children}
    <Button label={more} taps="every" disabled={noMore} onClick={() => onStep(1)}>
      +
    </Button>
  </span>
);
