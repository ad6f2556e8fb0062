/** Who a sheet's rolls are made against, while they are opposed. */
import type { VNode } from "preact";
import { blockId, noteName, type SheetBlock } from "../../../index/block";
import { optional, Refusal } from "../../../index/refusal";
import { roster } from "../../../index/resolve";
import { signed } from "../../../markdown/line";
import { characterIn } from "../../../play/sheets/character";
import { ANY_TARGET, Select, SlotInput, wholeIn } from "../../../ui/controls/fields";
import { IconButton, type MenuChoice } from "../../../ui/controls/icons";
import { slot } from "../../../ui/view/slots";
import { useView, type ViewContext } from "../../../ui/view/view-context";
import { bareEffort, type Effort, effortOf } from "../rolls/rolls";
import { ratingNames, ratingOf } from "../sheets/sheet";
import type { TmcrpsCharacter } from "../types";

const THEIR_SCORE = "Their score";

export const IS_OPPOSED = slot(false);
/** The id of a sheet's block. Empty is someone with no sheet. */
const OPPONENT = slot("");
/** Empty is whichever rating is rolled. */
const THEIR_RATING = slot("");
const TYPED_SCORE = slot("0");

export const opposedChoice = (view: ViewContext): MenuChoice | false =>
  !view.get(IS_OPPOSED) && { title: "Opposed roll", icon: "swords", choose: () => view.set(IS_OPPOSED, true) };

const othersThan = (view: ViewContext, hero: TmcrpsCharacter): SheetBlock[] =>
  roster(view, hero.game, "char").filter((block) => !hero.block || blockId(block) !== blockId(hero.block));

function opponentOf(view: ViewContext, hero: TmcrpsCharacter): TmcrpsCharacter | undefined {
  const id = view.get(OPPONENT);
  if (!id) return undefined;
  const block = othersThan(view, hero).find((other) => view.vault.handleOf(other) === id);
  if (!block) throw new Refusal("The opponent's sheet has gone. Choose again under “Against”.");
  return characterIn(view.vault, hero.game, view.vault.current(block), view.path);
}

/** The other side of a roll of `rating`. */
export function oppositionTo(view: ViewContext, hero: TmcrpsCharacter, rating: string): Effort {
  const opponent = opponentOf(view, hero);
  return opponent
    ? effortOf(opponent, view.get(THEIR_RATING) || rating)
    : bareEffort(wholeIn(THEIR_SCORE, view.get(TYPED_SCORE)) ?? 0);
}

function TheirRating({ opponent: { sheet } }: { opponent: TmcrpsCharacter }): VNode {
  const view = useView();
  const chosen = view.get(THEIR_RATING);
  // One that has left the sheet is still rolled, as unlisted, so it stays in the list.
  const names = [...new Set([...ratingNames(sheet), chosen])].filter(Boolean);
  return (
    <Select
      label="Their rating"
      value={chosen}
      options={[
        ["", "The same"],
        ...names.map((name): [string, string] => [name, `${name} ${signed(ratingOf(sheet, name).score)}`]),
      ]}
      onChange={(name) => view.set(THEIR_RATING, name)}
    />
  );
}

export function Opposition({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const others = othersThan(view, hero);
  const opponent = optional(() => opponentOf(view, hero));
  const optionFor = (block: SheetBlock): [string, string] => {
    const [name = "", note] = [block.name, noteName(block.path)];
    return [view.vault.handleOf(block), block.path === hero.path || note === name ? name : `${name} (${note})`];
  };
  const choose = (id: string): void => {
    view.keep(THEIR_RATING, "");
    view.set(OPPONENT, id);
  };
  return (
    <div class="oc-opposition oc-tools">
      <div class="oc-row">
        <Select
          label="Against"
          value={view.get(OPPONENT)}
          options={[["", "Someone with no sheet"], ...others.map(optionFor)]}
          onChange={choose}
        />
        {opponent && <TheirRating opponent={opponent} />}
        {!view.get(OPPONENT) && <SlotInput label={THEIR_SCORE} slot={TYPED_SCORE} number={ANY_TARGET} />}
      </div>
      <IconButton label="Stop opposing" icon="x" onClick={() => view.set(IS_OPPOSED, false)} />
    </div>
  );
}
