/** The fields of a fight's form: who is on each side, and how many. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { optional } from "../../index/refusal";
import { referenceTo, roster } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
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

/** An entry to add, and how it is offered. */
type Offer = [entry: string, label: string];

const nameOf = (entry: string): string => nameIn(splitMarkedCount(entry)[0]);

/** A sheet needs a link only if a nearer one has its name, so the link says which is meant. */
function offerOf(entry: string): Offer {
  const link = parseLink(splitMarkedCount(entry)[0]);
  return [entry, link ? `${nameOf(entry)} (${link.path})` : nameOf(entry)];
}

const namesIn = (scope: Scope, game: Game, lists: WrittenFight): string[] => [
  ...new Set(optional(() => entrantsOf(scope, game, lists).entrants)?.map(({ name }) => name)),
];

function Side({
  game,
  list,
  offered,
  listed = [],
  written,
  change,
}: Props & { list: keyof typeof LABELS; offered: Offer[]; listed?: string[] }): VNode {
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
    // With a count, it would be further foes, and would hold nobody back.
    const isHeldBack = entries[foe.index] === foe.reference && listed.some((name) => sameName(name, foe.name));
    if (isHeldBack) return <ItemRow {...common} note="held back" />;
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
  const unused = offered.filter(([entry]) => !counted.some((foe) => sameName(nameIn(foe.reference), nameOf(entry))));
  return (
    <fieldset>
      <legend>{title}</legend>
      {counted.map(row)}
      {unused.length > 0 && (
        <Select
          bare
          label={adding}
          value=""
          options={[["", `${adding}…`], ...unused]}
          onChange={(reference) => change(put([...entries, reference]))}
        />
      )}
    </fieldset>
  );
}

export function FightFields(form: Props): VNode {
  const { game } = form;
  const view = useView();
  const { party, foes: entries } = form.written;
  const [fighting, listed] = [namesIn(view, game, { party }), namesIn(view, game, { party, foes: entries })];
  const cast = nearbyCast(view, game).filter(({ name = "" }) => !fighting.includes(name));
  const npcsFirst = [...cast].sort((a, b) => Number(!a.value?.npc) - Number(!b.value?.npc));
  const allies = [...roster(view, game, "party"), ...cast].map((block) => referenceTo(view, block));
  const foes = npcsFirst.map((sheet) => copyOf(view, sheet));
  const further = foes.map((foe): Offer => {
    const [entry, label] = offerOf(`${splitMarkedCount(foe)[0]} x1`);
    return [entry, listed.includes(label) ? `Another ${label}` : label];
  });
  const holdBack = listed.map((name): Offer => [name, `Hold back ${name}`]);
  return (
    <>
      <Side {...form} list="party" offered={allies.map(offerOf)} />
      <Side {...form} list="foes" offered={foes.map(offerOf)} />
      <Side {...form} list="waiting" offered={[...further, ...holdBack]} listed={listed} />
    </>
  );
}
