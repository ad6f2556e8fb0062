import { Platform } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import type { Block } from "../../index/block";
import { plainText } from "../../markdown/line";
import type { Gauge } from "../../play/fights/contract";
import { type PublicCombatant, publicView } from "../../play/players/public-view";
import { Button } from "../controls/buttons";
import { Meter } from "../controls/layout";
import { RollView } from "../rolls/result";
import { PLAYER_VIEW } from "../view/ids";
import { PinnedPane } from "../panes/pinned-pane";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";

const Gauges = ({ name, gauges }: { name: string; gauges: Gauge[] }): VNode => (
  <span class="oc-vitals">
    {gauges.map(({ title, text, meter }) => (
      <>
        <small>{title}</small>
        {meter && <Meter {...meter} label={`${meter.label} of ${name}`} />}
        <b class={meter ? undefined : "oc-bean-count"}>{text}</b>
      </>
    ))}
  </span>
);

const CombatantRow = ({ name, team, up, down, conditions, health }: PublicCombatant): VNode => (
  <li class={`oc-fighter is-${team} ${down ? "is-down" : ""}`} aria-current={up ? "step" : undefined}>
    <span class="oc-who">
      <b>{name}</b> <small>{conditions.join(", ")}</small>
    </span>
    {typeof health === "string" ? <i>{health}</i> : <Gauges name={name} gauges={health} />}
  </li>
);

export class PlayerView extends PinnedPane {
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
    const { runtime } = this;
    const { vault } = view;
    const pinnedFight = pinned?.kind === "encounter" ? [pinned] : [];
    const fights = [...pinnedFight, ...runtime.runningFights(vault), ...runtime.fights(vault)];
    const { title, game, combatants, roll } = publicView(vault, fights, runtime.audience.results);
    return (
      <Root view={view.at("players")} class={`oc-players ${game ? `oc-${game}` : ""}`}>
        <div class="oc-bar">
          <div class="oc-title">{title}</div>
          {Platform.isDesktopApp && (
            <Button
              label="Pop out"
              class="oc-quiet"
              onClick={() => void runtime.app.workspace.moveLeafToPopout(this.leaf)}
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
