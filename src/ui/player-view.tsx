import { Platform } from "obsidian";
import { type ComponentChildren, h } from "preact";
import { plainText } from "../markdown/line";
import { type Block, blockId } from "../play/block";
import { fightOf, healthInWords } from "../play/fight";
import { attempt, Refusal } from "../play/refusal";
import { Button } from "./buttons";
import { PLAYER_VIEW } from "./ids";
import { Root } from "./root";
import type { Panel } from "./panel";
import { RollView } from "./result";
import { Pane } from "./pane";

export class PlayerView extends Pane {
  getViewType(): string {
    return PLAYER_VIEW;
  }

  getDisplayText(): string {
    return "Player view";
  }

  override getIcon(): string {
    return "monitor";
  }

  protected draw(panel: Panel, pinned: Block | undefined): ComponentChildren {
    const { runtime } = this;
    const running = runtime.runningFights(panel.world);
    const block = running.find((each) => pinned && blockId(each) === blockId(pinned)) ?? running[0];
    const fight = block && attempt(() => fightOf(panel.world, block.game, block));
    const playing = fight instanceof Refusal ? undefined : fight;
    const latest = runtime.audience.latest;
    return (
      <Root panel={panel.at("players")} class={`oc-players oc-${block?.game.id}`}>
        <div class="oc-bar">
          <div class="oc-title">{playing ? `Round ${playing.state?.round}` : "No fight is running"}</div>
          {Platform.isDesktopApp && (
            <Button
              label="Pop out"
              class="oc-quiet"
              onClick={() => void runtime.app.workspace.moveLeafToPopout(this.leaf)}
            />
          )}
        </div>
        <ol class="oc-fighters">
          {playing?.fighters.map(
            (fighter) =>
              !fighter.hidden && (
                <li
                  class={`oc-fighter is-${fighter.team} ${fighter.health.down ? "is-down" : ""}`}
                  aria-current={fighter === playing.current ? "step" : undefined}
                >
                  <span class="oc-who">
                    <b>{fighter.name}</b> <small>{fighter.sheet.conditions.join(", ")}</small>
                  </span>
                  {fighter.team === "party" && !fighter.health.down ? (
                    h(runtime.viewsOf(playing.game).Vitals, { character: fighter })
                  ) : (
                    <i>{healthInWords(fighter.health)}</i>
                  )}
                </li>
              ),
          )}
        </ol>
        <div role="status">{latest && <RollView key={plainText(latest.line)} result={latest} fresh />}</div>
      </Root>
    );
  }
}
