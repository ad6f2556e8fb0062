/** The fields of a roll's form. Each game adds those that say what is rolled. */
import { h, type VNode } from "preact";
import type { GameSyntax } from "../../index/languages";
import { attempt, optional, Refusal } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import { numeral } from "../../markdown/line";
import { mistakeIn } from "../../play/consequences/outcomes";
import type { Game } from "../../play/game";
import { nearbyCast, partyOrNobody } from "../../play/prep/block-form";
import { isOpen, type Roll } from "../../play/rolls/roll";
import { findCharacter } from "../../play/sheets/character";
import type { WrittenRollBlock } from "../../schema/blocks/roll-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import { oddsText } from "../controls/buttons";
import { numberedOptions, plainOptions, Select } from "../controls/fields";
import { Grid } from "../controls/layout";
import { useView, type ViewContext } from "../view/view-context";

type Someone = string | WrittenSheet;

interface ChoiceProps<V> {
  label: string;
  /** What choosing nothing is called, where that is allowed. */
  none?: string;
  value: V | undefined;
  onChange: (value: V | undefined) => void;
}

/** What the block says is always among the options, though the form would not have offered it. */
export function Choice({
  options,
  none,
  value = "",
  ...rest
}: ChoiceProps<string> & { options: [string, string][] }): VNode {
  const all: [string, string][] = none === undefined ? options : [["", none], ...options];
  return (
    <Select
      label={rest.label}
      value={value}
      options={all.some(([option]) => option === value) ? all : [[value, value], ...all]}
      onChange={(chosen) => rest.onChange(chosen || undefined)}
    />
  );
}

export function NumberChoice({
  words,
  value,
  onChange,
  ...rest
}: ChoiceProps<number> & { words: Record<string, number> }): VNode {
  const own: [string, string][] =
    value === undefined || Object.values(words).includes(value) ? [] : [[String(value), numeral(value)]];
  return (
    <Choice
      {...rest}
      value={value?.toString()}
      options={[...numberedOptions(words), ...own]}
      onChange={(chosen) => onChange(chosen === undefined ? undefined : Number(chosen))}
    />
  );
}

export function CastChoice({
  game,
  value,
  ...rest
}: Omit<ChoiceProps<string>, "value"> & { game: GameSyntax; value?: Someone }): VNode {
  const view = useView();
  return (
    <Choice
      {...rest}
      value={typeof value === "object" ? `${value.name ?? "Someone"}, written in the block` : value}
      options={plainOptions(nearbyCast(view, game).map((sheet) => referenceTo(view, sheet)))}
    />
  );
}

const OUTCOMES = [
  ["success", "On a success", "The door gives way."],
  ["failure", "On a failure", "It swings back."],
] as const;

interface Props {
  game: Game;
  written: WrittenRollBlock & { character?: Someone };
  change: (edits: object) => void;
}

export function RollFields({ game, written, change }: Props): VNode {
  const view = useView();
  const { character } = written;
  const chosen = character && optional(() => findCharacter(view, game, character));
  const rollers = chosen ? [chosen] : partyOrNobody(view, game);
  return (
    <>
      <div class="oc-form-grid">
        <CastChoice
          label="Who rolls"
          none="Anyone in the party"
          game={game}
          value={character}
          onChange={(who) => change({ character: who })}
        />
        {h(view.services.viewsOf(game).RollForm, { written, rollers, change })}
      </div>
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

/** Everyone who could make the roll, with their chance. */
export function rollOdds(view: ViewContext, game: Game, written: WrittenRollBlock): VNode {
  const { prepared, choices = [] } = game.readRollBlock(written, view, []);
  const rolls: [string, Roll | Refusal][] = !prepared
    ? choices
    : isOpen(prepared)
      ? partyOrNobody(view, game).map((member) => [member.name, attempt(() => prepared.rollFor(member))])
      : [[prepared.title, prepared]];
  if (rolls.length === 0) return <small>The odds show once there is a party, or someone is chosen to roll.</small>;
  return (
    <Grid
      title="Odds"
      rows={rolls.map(([name, roll]) =>
        roll instanceof Refusal
          ? [name, <small>{roll.message}</small>, ""]
          : [name, <small>{roll.detail}</small>, <b>{oddsText(roll.chance)}</b>],
      )}
    />
  );
}
