/** Controls for dialogs, whose values live in the dialog until it is submitted. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { findName, fold, tidy } from "../markdown/names";
import type { WrittenSheet } from "../play/game";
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

/** Text that is handed on tidied, and as undefined when empty, while the field keeps what was typed. */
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
      value={tidy(typed) === value ? typed : value}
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

interface AddRowProps {
  /** What is added, such as "skill". */
  noun: string;
  placeholder: string;
  taken: string[];
  disabled?: boolean;
  onAdd: (name: string) => void;
  children?: ComponentChildren;
}

export function AddRow({ noun, placeholder, taken, disabled, onAdd, children }: AddRowProps): VNode {
  const [text, setText] = useState("");
  const blocked = disabled === true || !tidy(text) || findName(taken, text) !== undefined;
  const add = (): void => {
    if (blocked) return;
    onAdd(tidy(text));
    setText("");
  };
  return (
    <div class="oc-row">
      <Input
        label={`New ${noun}`}
        class="oc-wide"
        placeholder={placeholder}
        value={text}
        onInput={setText}
        onEnter={add}
      />
      {children}
      <Button label={`Add ${noun}`} disabled={blocked} onClick={add} />
    </div>
  );
}

interface CatalogueProps {
  label: string;
  /** Names, each with a few words about it. */
  entries: Record<string, string>;
  chosen: string[];
  barred?: (name: string) => boolean;
  onChoose: (name: string) => void;
}

export function Catalogue({ label, entries, chosen, barred, onChoose }: CatalogueProps): VNode {
  const [query, setQuery] = useState("");
  const found = Object.entries(entries).filter(([name, about]) => fold(name + about).includes(fold(query)));
  return (
    <>
      <Input label={label} class="oc-wide" value={query} onInput={setQuery} />
      <div class="oc-catalogue">
        {found.map(([name, about]) => (
          <Button
            key={name}
            label={`${name}: ${about}`}
            class="oc-toggle"
            pressed={chosen.includes(name)}
            disabled={!chosen.includes(name) && barred?.(name)}
            onClick={() => onChoose(name)}
          >
            <span>{name}</span> <small>{about}</small>
          </Button>
        ))}
        {found.length === 0 && <small>Nothing matches.</small>}
      </div>
    </>
  );
}

export function Steps({ steps }: { steps: Record<string, () => ComponentChildren> }): VNode {
  const names = Object.keys(steps);
  const [index, setIndex] = useState(0);
  const next = names[index + 1];
  return (
    <>
      <div class="oc-steps">
        {names.map((name, i) => (
          <Button label={`${i + 1}. ${name}`} class="oc-toggle" pressed={i === index} onClick={() => setIndex(i)} />
        ))}
      </div>
      <div key={index} class="oc-step">
        {steps[names[index] ?? ""]?.()}
      </div>
      {next && <Button label={`Next: ${next}`} control="Next step" onClick={() => setIndex(index + 1)} />}
    </>
  );
}

export function Details({ sheet, edit }: { sheet: WrittenSheet; edit: (patch: WrittenSheet) => void }): VNode {
  const [notes, setNotes] = useState(sheet.notes ?? "");
  return (
    <>
      <TextField label="Concept" value={sheet.concept} onChange={(concept) => edit({ concept })} />
      <TextField label="Player" value={sheet.player} onChange={(player) => edit({ player })} />
      <TextField label="Picture" placeholder="portrait.png" value={sheet.image} onChange={(image) => edit({ image })} />
      <label class="oc-field oc-wide">
        <span>Notes</span>
        <textarea
          rows={4}
          value={notes}
          onInput={({ currentTarget: { value } }) => {
            setNotes(value);
            edit({ notes: value.trim() || undefined });
          }}
        />
      </label>
      <Check
        label="An NPC, free of the creation rules"
        checked={sheet.npc === true}
        onChange={(npc) => edit({ npc: npc || undefined })}
      />
    </>
  );
}
