/** The fields of a roll's form. Each game adds those that say what is rolled. */
import { createContext, h, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameSyntax } from "../../index/languages";
import { optional } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import { numeral } from "../../markdown/line";
import { mistakeIn } from "../../play/consequences/outcomes";
import type { Game } from "../../play/game";
import { partyOrNobody } from "../../play/party/party";
import { nearbyCast } from "../../play/prep/block-form";
import { ChoiceMemory } from "../../play/prep/choice-memory";
import { type Character, findCharacter } from "../../play/sheets/character";
import type { GameTypes } from "../../play/sheets/contract";
import type { WrittenRollBlock } from "../../schema/blocks/roll-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { Table } from "../../text/values";
import { numberedOptions, plainOptions, Select } from "../controls/fields";
import { useView } from "../view/view-context";

type Someone = string | WrittenSheet;

interface ChoiceProps<V> {
  label: string;
  /** What choosing nothing is called, where that is allowed. */
  none?: string;
  value: V | undefined;
  /** The keys that choosing a value sets and drops. */
  edits: (value: V | undefined) => Table;
}

/** The open form. Its memories are by label, since a choice may be out of sight for a while. */
const Form = createContext<(Omit<Props, "game"> & { memories: Map<string, ChoiceMemory> }) | undefined>(undefined);

/** What the block says, or said at first, is always among the options, though the form would not have offered it. */
export function Choice({
  options,
  none,
  value = "",
  ...rest
}: ChoiceProps<string> & { options: [string, string][] }): VNode {
  const form = useContext(Form);
  const [first] = useState(value);
  const all: [string, string][] = none === undefined ? options : [["", none], ...options];
  const others = [...new Set([first, value])].filter((each) => !all.some(([option]) => option === each));
  const choose = (chosen: string): void => {
    const memory = form?.memories.get(rest.label) ?? new ChoiceMemory();
    form?.memories.set(rest.label, memory);
    form?.change(memory.choose(form.written, value, chosen, rest.edits(chosen || undefined)));
  };
  return <Select label={rest.label} value={value} options={[...plainOptions(others), ...all]} onChange={choose} />;
}

export function NumberChoice({
  words = {},
  numbers = [],
  value,
  edits,
  ...rest
}: ChoiceProps<number> & { words?: Record<string, number>; numbers?: number[] }): VNode {
  const wordless = [...new Set([...numbers, value ?? []].flat())].filter(
    (each) => !Object.values(words).includes(each),
  );
  const own = wordless.map((each): [string, string] => [String(each), numeral(each)]);
  return (
    <Choice
      {...rest}
      value={value?.toString()}
      options={[...numberedOptions(words), ...own]}
      edits={(chosen) => edits(chosen === undefined ? undefined : Number(chosen))}
    />
  );
}

/** No name can be this, since a name is on one line. */
export const NO_CHARACTER = "\n";

interface CastProps extends Omit<ChoiceProps<string>, "value"> {
  game: GameSyntax;
  value?: Someone;
  /** What `NO_CHARACTER` is called, where it can be chosen. */
  noCharacter?: string;
}

export function CastChoice({ game, value, noCharacter, ...rest }: CastProps): VNode {
  const view = useView();
  const options = plainOptions(nearbyCast(view, game).map((sheet) => referenceTo(view, sheet)));
  return (
    <Choice
      {...rest}
      value={typeof value === "object" ? `${value.name ?? "Someone"}, written in the block` : value}
      options={noCharacter ? [...options, [NO_CHARACTER, noCharacter]] : options}
    />
  );
}

/** The character that a block names, or else the party. */
export function useRollers<T extends GameTypes>(game: Game<T>, who?: string | T["written"]): Character<T>[] {
  const view = useView();
  const chosen = who && optional(() => findCharacter(view, game, who));
  return chosen ? [chosen] : partyOrNobody(view, game);
}

const OUTCOMES = [
  ["success", "On a success", "The door gives way."],
  ["failure", "On a failure", "It swings back."],
] as const;

interface Props {
  game: Game;
  written: WrittenRollBlock;
  change: (edits: object) => void;
}

export function RollFields({ game, written, change }: Props): VNode {
  const view = useView();
  const [memories] = useState(() => new Map<string, ChoiceMemory>());
  return (
    <>
      <Form.Provider value={{ written, change, memories }}>
        <div class="oc-form-grid">{h(view.services.viewsOf(game).RollForm, { written })}</div>
      </Form.Provider>
      {OUTCOMES.map(([key, label, example]) => (
        <label class="oc-prose">
          <span>{label}</span>
          <textarea
            rows={2}
            placeholder={key === "failure" ? `${example} \`${game.id}: takes 1\`` : example}
            value={written[key] ?? ""}
            onInput={({ currentTarget: { value } }) => change({ [key]: value.trim() ? value : undefined })}
          />
          <small class="oc-warning">{mistakeIn(view, view.services.games, written[key] ?? "")}</small>
        </label>
      ))}
    </>
  );
}
