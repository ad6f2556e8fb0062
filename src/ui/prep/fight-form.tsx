/** The fields of a fight's form: who is on each side, and how many. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { optional } from "../../index/refusal";
import { referenceTo, roster } from "../../index/resolve";
import { entrantsOf, nameIn } from "../../play/fights/entrants";
import { canLower, type CountedFoe, countedFoes, type Entry, stepped, withCount } from "../../play/fights/tuning";
import type { Game } from "../../play/game";
import { copyOf, nearbyCast } from "../../play/prep/block-form";
import { MAX_COMBATANTS, splitMarkedCount } from "../../schema/blocks/counts";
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

const LABELS = {
  party: ["Party", "Add to the party"],
  foes: ["Foes", "Add a foe"],
  waiting: ["Waiting", "Add someone who waits"],
} as const;

function Side({
  game,
  list,
  offered,
  written,
  change,
}: Props & { list: keyof typeof LABELS; offered: string[] }): VNode {
  const view = useView();
  const entries = written[list] ?? [];
  const counted = countedFoes(view, game, entries);
  const [title, adding] = LABELS[list];
  // An entry with no count may mean more than one copy does, such as a foe on its own sheet, so it is put back as it was.
  const uncounted = useRef(new Map<string, Entry>()).current;
  const put = (next: Entry[]): WrittenFight => ({ [list]: next.length > 0 || list !== "waiting" ? next : undefined });
  const remove = ({ index }: CountedFoe): void => change(put(entries.filter((_, i) => i !== index)));
  const step = (entry: Entry, foe: CountedFoe, by: number): void => {
    const count = stepped(foe.count, by);
    if (foe.count === 1) uncounted.set(foe.reference, entry);
    const next = (count === 1 && uncounted.get(foe.reference)) || withCount(entry, foe, count);
    change(put(entries.map((other, i) => (i === foe.index ? next : other))));
  };
  const row = (foe: CountedFoe): VNode => {
    const common = { name: foe.name, onRemove: () => remove(foe) };
    if (list === "party") return <ItemRow {...common} note={foe.count !== 1 && `× ${foe.count}`} />;
    return (
      <RatingRow
        {...common}
        note={!foe.copy && "on its own sheet"}
        shown={`× ${foe.count}`}
        canLower={canLower(foe)}
        canRaise={foe.count !== MAX_COMBATANTS}
        onStep={(by) => step(entries[foe.index] ?? "", foe, by)}
      />
    );
  };
  const nameOf = (reference: string): string => nameIn(splitMarkedCount(reference)[0]);
  const unused = offered.filter(
    (reference) => !counted.some((foe) => sameName(nameIn(foe.reference), nameOf(reference))),
  );
  return (
    <fieldset>
      <legend>{title}</legend>
      {counted.map(row)}
      {unused.length > 0 && (
        <Select
          bare
          label={adding}
          value=""
          options={[["", `${adding}…`], ...unused.map((reference): [string, string] => [reference, nameOf(reference)])]}
          onChange={(reference) => change(put([...entries, reference]))}
        />
      )}
    </fieldset>
  );
}

export function FightFields(form: Props): VNode {
  const { game } = form;
  const view = useView();
  const fighting = optional(() => entrantsOf(view, game, { party: form.written.party }).entrants) ?? [];
  const cast = nearbyCast(view, game).filter((sheet) => !fighting.some(({ name }) => name === sheet.name));
  const npcsFirst = [...cast].sort((a, b) => Number(!a.value?.npc) - Number(!b.value?.npc));
  const allies = [...roster(view, game, "party"), ...cast].map((block) => referenceTo(view, block));
  const foes = npcsFirst.map((sheet) => copyOf(view, sheet));
  return (
    <>
      <Side {...form} list="party" offered={allies} />
      <Side {...form} list="foes" offered={foes} />
      <Side {...form} list="waiting" offered={foes.map((foe) => `${splitMarkedCount(foe)[0]} x1`)} />
    </>
  );
}
