/** The controls that bend a prepared roll. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signed } from "../../markdown/line";
import type { Game } from "../../play/game";
import { afterPress, type RollToggle } from "../../play/rolls/adjustment";
import { Button } from "../controls/buttons";
import { BonusField, TargetField } from "../controls/fields";
import { Icon, IconButton } from "../controls/icons";
import { useView } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";
import { type Adjusted, fieldSlot } from "./adjusted";
import { bringIntoView } from "./keep-in-view";

export { adjusted, adjustedForAll } from "./adjusted";

export const ADJUST_ICON = "sliders-horizontal";

/** A panel that was drawn later than this after the click was not opened just now. */
const OPENING_MS = 500;
let openedAt = 0;

export function setAdjusting(view: ViewMemory, { slots }: Adjusted, isOpen: boolean): void {
  openedAt = Date.now();
  view.set(slots.open, isOpen);
}

const forWhom = ({ who, prepared }: Adjusted): string => {
  const name = (who ?? prepared.rollers?.[0]?.character)?.name;
  return name ? ` for ${name}` : "";
};

/** With `shows`, that text is the button. Otherwise it is an icon. */
export function AdjustButton({ adjusted, shows }: { adjusted: Adjusted; shows?: string }): VNode | null {
  const view = useView();
  const { prepared, isOpen, isChanged } = adjusted;
  if (!prepared.adjustable) return null;
  const control = `Adjust${forWhom(adjusted)}`;
  const look = `oc-adjust ${isChanged ? "is-changed" : ""}`;
  const shared = { control, expanded: isOpen, onClick: () => setAdjusting(view, adjusted, !isOpen) };
  return shows ? (
    <Button {...shared} label={`${control}, ${shows}`} title="Adjust" class={`oc-quiet ${look}`}>
      <Icon name={ADJUST_ICON} />
      {shows}
    </Button>
  ) : (
    <IconButton {...shared} label={control} icon={ADJUST_ICON} class={look} />
  );
}

interface PanelProps {
  adjusted: Adjusted;
  game: Game;
  /** It bends a roll for each rating at once, so it has nothing that belongs to only one of them. */
  forAnyRating?: boolean;
}

export function AdjustPanel({ adjusted, game, forAnyRating }: PanelProps): VNode | null {
  const view = useView();
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (Date.now() - openedAt > OPENING_MS) return;
    // What comes just before the panel holds the button that rolls.
    for (const element of [ref.current, ref.current?.previousElementSibling]) if (element) bringIntoView(element);
  }, []);
  const { adjustable } = adjusted.prepared;
  if (!adjustable) return null;
  const { slots } = adjusted;
  const switched = view.get(slots.switched);
  const { bonus, target } = adjustable.settings();
  const toggles = (adjustable.adjusted({ switched }).adjustable?.settings().toggles ?? []).filter(
    ({ isExclusive }) => !(forAnyRating && isExclusive),
  );
  const toggleButton = (toggle: RollToggle): VNode => {
    const { id, name, worth, isOn, isIdle } = toggle;
    return (
      <Button
        key={id}
        label={worth === undefined ? name : `${name}, ${signed(worth)}`}
        control={`adjust ${forWhom(adjusted)} ${id}`}
        class={`oc-toggle ${(worth ?? 0) < 0 ? "is-against" : ""}`}
        pressed={isOn}
        disabled={isIdle && !isOn && !forAnyRating}
        onClick={() => view.set(slots.switched, afterPress(switched, toggle))}
      >
        {name}
        {worth !== undefined && <b>{` ${signed(worth)}`}</b>}
      </Button>
    );
  };
  return (
    <span ref={ref} class="oc-adjusting oc-tools" role="group" aria-label={`Adjustments${forWhom(adjusted)}`}>
      {toggles.length > 0 && <span class="oc-toggles">{toggles.map(toggleButton)}</span>}
      <span class="oc-row">
        <BonusField slot={fieldSlot(slots.bonus, bonus || undefined)} />
        <TargetField
          label={view.services.viewsOf(game).targetLabel}
          slot={fieldSlot(slots.target, target)}
          words={game.difficulties}
        />
      </span>
    </span>
  );
}
