import { Platform, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import type { Block } from "../../index/block";
import { plainText } from "../../markdown/line";
import { type PublicCombatant, publicView } from "../../play/players/public-view";
import { Button } from "../controls/buttons";
import { allFights, runningFights } from "../fights/find-fights";
import { PinnedPane } from "../panes/pinned-pane";
import { RollView } from "../rolls/result";
import { Gauges } from "../sheets/gauges";
import { PLAYER_VIEW } from "../view/ids";
import { Root } from "../view/root";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";
import type { Audience } from "./audience";

const CombatantRow = ({ name, team, up, down, conditions, health }: PublicCombatant): VNode => (
  <li class={`oc-fighter is-${team} ${down ? "is-down" : ""}`} aria-current={up ? "step" : undefined}>
    <span class="oc-who">
      <b>{name}</b> <small>{conditions.join(", ")}</small>
    </span>
    {typeof health === "string" ? <i>{health}</i> : <Gauges name={name} gauges={health} />}
  </li>
);

export class PlayerView extends PinnedPane {
  constructor(
    leaf: WorkspaceLeaf,
    services: Services,
    private audience: Audience,
  ) {
    super(leaf, services);
  }

  getViewType(): string {
    return PLAYER_VIEW;
  }

  getDisplayText(): string {
    return "Player view";
  }

  override getIcon(): string {
    return "monitor";
  }

  protected draw(view: ViewContext, pinned: Block | undefined): ComponentChildren {
    const { vault } = view;
    const pinnedFight = pinned?.kind === "encounter" ? [pinned] : [];
    const fights = [
      ...pinnedFight,
      ...runningFights(vault, this.services.results.lastFight(vault)),
      ...allFights(vault),
    ];
    const { title, game, combatants, roll } = publicView(vault, fights, this.audience.results);
    return (
      <Root view={view.at("players")} class={`oc-players ${game ? `oc-${game}` : ""}`}>
        <div class="oc-bar">
          <div class="oc-title">{title}</div>
          {Platform.isDesktopApp && (
            <Button
              label="Pop out"
              class="oc-quiet"
              onClick={() => void this.app.workspace.moveLeafToPopout(this.leaf)}
            />
          )}
        </div>
        <ol class="oc-fighters">
          {combatants.map((combatant) => (
            <CombatantRow key={combatant.name} {...combatant} />
          ))}
        </ol>
        <div role="status">{roll && <RollView key={plainText(roll.line)} result={roll} fresh />}</div>
      </Root>
    );
  }
}
