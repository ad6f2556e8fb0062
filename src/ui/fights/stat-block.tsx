import { h, type VNode } from "preact";
import { noteName } from "../../index/block";
import type { Fight, Fighter } from "../../play/fights/contract";
import type { Action } from "../../play/transactions/transaction";
import type { GameViews } from "../blocks/game-views";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { Markdown } from "../sheets/note-text";
import { SecretsFold } from "../sheets/secrets";
import { TABLE_DICE } from "../view/dispatcher";
import type { Slot } from "../view/slots";
import { CurrentView, useView, ViewContext } from "../view/view-context";
import { offerFreeAttack, OPEN_ROW, showPart } from "./tracker-memory";

/** The tracker's view, with toggles and fields that are one combatant's own. The table's dice are everyone's. */
class OwnView extends ViewContext {
  constructor(
    { services, vault, path, id, element, block }: ViewContext,
    private owner: Fighter,
  ) {
    super(services, vault, path, id, element, block);
  }

  private own = <T,>(slot: Slot<T>): Slot<T> =>
    slot.key === TABLE_DICE.key ? slot : { ...slot, key: [slot.key, this.owner.id, this.owner.sheetSerial].join("\n") };

  override get<T>(slot: Slot<T>): T {
    return super.get(this.own(slot));
  }

  override keep<T>(slot: Slot<T>, value: NoInfer<T>): void {
    super.keep(this.own(slot), value);
  }

  override act(action: Action, ...spends: Slot<unknown>[]): void {
    super.act(action, ...spends.map(this.own));
  }
}

/** What a combatant's row opens into. */
export function StatBlock({ fight, fighter, views }: { fight: Fight; fighter: Fighter; views: GameViews }): VNode {
  const view = useView();
  const { name, sheet, path, health } = fighter;
  const attackFreely = (): void => {
    view.keep(OPEN_ROW, "");
    offerFreeAttack(view, fight, fighter);
    showPart(view, ".oc-turn");
    showPart(view, ".oc-attacks > [data-next]");
  };
  return (
    <div class="oc-stat-block" role="group" aria-label={`Stat block of ${name}`} data-source={path}>
      <CurrentView.Provider value={new OwnView(view, fighter)}>
        {h(views.StatBlock, { fight, fighter })}
      </CurrentView.Provider>
      {sheet.notes && <Markdown text={sheet.notes} path={path} />}
      <SecretsFold character={fighter} />
      <div class="oc-bar oc-tools">
        {fight.state && fight.fighters.includes(fighter) && !health.down && (
          <Button label={`Free attack by ${name}`} onClick={attackFreely}>
            Free attack
          </Button>
        )}
        {path && path !== fight.block.path && <NoteLink path={path}>Open {noteName(path)}</NoteLink>}
      </div>
    </div>
  );
}
