/** The fields of a fight's form: who is on each side, and how many. */
import type { VNode } from "preact";
import { optional } from "../../index/refusal";
import { referenceTo, roster } from "../../index/resolve";
import { entrantsOf, nameIn, type Team } from "../../play/fights/entrants";
import { countIn, type Entry, uncounted, withCount } from "../../play/fights/entry-counts";
import { isLabelFor } from "../../play/fights/labels";
import type { Game } from "../../play/game";
import { copyOf, nearbyCast } from "../../play/prep/block-form";
import { MAX_COMBATANTS } from "../../schema/blocks/counts";
import type { WrittenFight } from "../../schema/blocks/fight-block";
import { sameName } from "../../text/names";
import { Select } from "../controls/fields";
import { ItemRow, RatingRow } from "../controls/form-parts";
import { useView } from "../view/view-context";

interface Props {
  game: Game;
  written: WrittenFight;
  change: (edits: WrittenFight) => void;
}

const nameOf = (entry: Entry): string => nameIn(uncounted(entry));

const LABELS = { party: ["Party", "Add to the party"], foes: ["Foes", "Add a foe"] } as const;

function Side({ team, offered, written, change }: Omit<Props, "game"> & { team: Team; offered: string[] }): VNode {
  const entries = written[team] ?? [];
  const [title, adding] = LABELS[team];
  const remove = (index: number): void => {
    const left = entries.filter((_, i) => i !== index);
    const names = (list: Entry[], typed: string): boolean => list.some((entry) => isLabelFor(typed, nameOf(entry)));
    // A hidden name that is left with nobody would hide every foe.
    const hidden = written.hidden?.filter((typed) => names(left, typed) || !names(entries, typed));
    change({ [team]: left, ...(hidden && { hidden: hidden.length > 0 ? hidden : undefined }) });
  };
  const row = (entry: Entry, index: number): VNode => {
    const count = countIn(entry) ?? 1;
    const common = { name: nameOf(entry), onRemove: () => remove(index) };
    if (team === "party" || typeof count === "string")
      return <ItemRow {...common} note={count !== 1 && `× ${count}`} />;
    return (
      <RatingRow
        {...common}
        shown={`× ${count}`}
        canLower={count > 1}
        canRaise={count < MAX_COMBATANTS}
        onStep={(by) =>
          change({ [team]: entries.map((each, i) => (i === index ? withCount(each, count + by) : each)) })
        }
      />
    );
  };
  const unused = offered.filter((reference) => !entries.some((entry) => sameName(nameOf(entry), nameOf(reference))));
  return (
    <fieldset>
      <legend>{title}</legend>
      {entries.map(row)}
      {unused.length > 0 && (
        <Select
          bare
          label={adding}
          value=""
          options={[["", `${adding}…`], ...unused.map((reference): [string, string] => [reference, nameOf(reference)])]}
          onChange={(reference) => change({ [team]: [...entries, reference] })}
        />
      )}
    </fieldset>
  );
}

export function FightFields({ game, ...form }: Props): VNode {
  const view = useView();
  const fighting = optional(() => entrantsOf(view, game, { party: form.written.party }).entrants) ?? [];
  const cast = nearbyCast(view, game).filter((sheet) => !fighting.some(({ name }) => name === sheet.name));
  const npcsFirst = [...cast].sort((a, b) => Number(!a.value?.npc) - Number(!b.value?.npc));
  const allies = [...roster(view, game, "party"), ...cast].map((block) => referenceTo(view, block));
  return (
    <>
      <Side {...form} team="party" offered={allies} />
      <Side {...form} team="foes" offered={npcsFirst.map((sheet) => copyOf(view, sheet))} />
    </>
  );
}
