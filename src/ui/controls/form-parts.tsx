/** Controls for dialogs, whose values live in the dialog until it is submitted. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { sameName, tidy } from "../../text/names";
import { Button, Stepper } from "./buttons";
import { Input } from "./fields";

export const Check = ({
  label,
  checked,
  onChange,
  bare,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  bare?: boolean;
}): VNode => (
  <label class="oc-check">
    <input
      type="checkbox"
      aria-label={label}
      data-control={`check ${label}`}
      checked={checked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    {!bare && label}
  </label>
);

/** Text that is handed on tidied, and as undefined when empty, while the field keeps its own spelling of it. */
export function TextField({
  label,
  value = "",
  onChange,
  placeholder,
}: {
  label: string;
  value?: string;
  onChange: (text?: string) => void;
  placeholder?: string;
}): VNode {
  const [typed, setTyped] = useState(value);
  const input = (text: string): void => {
    setTyped(text);
    onChange(tidy(text) || undefined);
  };
  return (
    <Input
      label={label}
      class="oc-wide"
      placeholder={placeholder}
      value={sameName(typed, value) ? typed : value}
      onInput={input}
    />
  );
}

interface RatingRowProps {
  name: string;
  shown: string;
  note?: ComponentChildren;
  canLower: boolean;
  canRaise: boolean;
  onStep: (by: number) => void;
  onRemove?: () => void;
}

export const RatingRow = ({ name, shown, note, canLower, canRaise, onStep, onRemove }: RatingRowProps): VNode => (
  <ItemRow name={name} note={note} onRemove={onRemove}>
    <Stepper less={`Lower ${name}`} more={`Raise ${name}`} noLess={!canLower} noMore={!canRaise} onStep={onStep}>
      <b>{shown}</b>
    </Stepper>
  </ItemRow>
);

export const ItemRow = ({
  name,
  note,
  onRemove,
  children,
}: {
  name: string;
  note?: ComponentChildren;
  onRemove?: () => void;
  children?: ComponentChildren;
}): VNode => (
  <div class="oc-item">
    <span>
      {name} <small>{note}</small>
    </span>
    {children}
    {onRemove && (
      <Button label={`Remove ${name}`} class="oc-quiet" onClick={onRemove}>
        ×
      </Button>
    )}
  </div>
);
