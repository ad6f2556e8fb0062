import type { ViewStateResult } from "obsidian";
import type { ComponentChildren } from "preact";
import type { Block, PartyBlock } from "../../index/block";
import { roster } from "../../index/resolve";
import { gameOf } from "../../play/game";
import { allFights } from "../../play/place/where";
import { blockView } from "../blocks/block-view";
import { IconButton } from "../controls/icons";
import { pickBlock } from "../controls/pickers";
import { Pane } from "../panes/pane";
import { SIDEBAR } from "../view/ids";
import { PLAYING_KEY } from "../view/playing";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";
import { DeskLayout } from "./desk-layout";
import { FightTurn } from "./fight-turn";
import { PartyChoice, partyLabel } from "./party-choice";
import { PinnedBlock } from "./pinned-block";
import { converted, NO_PINS, type Pins, savedPins, withPin } from "./pins";
import { EarlierResults, LatestResult } from "./results";
import { Roller } from "./roller";
import { SessionBar } from "./session-bar";

/** The referee's desk for the evening. */
export class Sidebar extends Pane {
  private pins = NO_PINS;

  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return "Odd Coffee";
  }

  override getIcon(): string {
    return "dices";
  }

  override getState(): Record<string, unknown> {
    const spell = (handle: string): string => this.handles.spell(handle);
    return { ...converted(this.pins, spell), party: spell(this.services.playing.party) };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const saved: Record<string, unknown> = { ...(state ?? {}) };
    const pins = savedPins(saved);
    if (typeof saved.party === "string") this.services.playing.party = this.handles.of(saved.party);
    if (pins) this.pins = converted(pins, (spelled) => this.handles.of(spelled));
    this.redraw();
    await super.setState(state, result);
  }

  pin(block: Block): void {
    this.showPins(withPin(this.pins, this.services.index.scope("").vault.handleOf(block)));
  }

  protected content(outer: ViewContext): ComponentChildren {
    const { pins } = this;
    const { vault } = outer;
    const { party, rivals, path, fights } = this.services.playing.now(vault);
    const [fight] = fights;
    const desk = outer.at("sidebar", undefined, path);
    const switches = rivals.map((rival) => ({
      title: `Switch to ${partyLabel(rival)}`,
      icon: "users",
      choose: () => this.chooseParty(desk, rival),
    }));
    return (
      <DeskLayout
        top={
          <>
            <Root view={desk.at("sidebar top")} class="oc-desk-bar">
              <SessionBar choices={switches}>
                <IconButton
                  icon="pin"
                  label={pins.pinned.length > 0 ? "Pin another…" : "Pin a sheet or fight…"}
                  control="Pin"
                  onClick={() => this.askForPin(desk)}
                />
              </SessionBar>
            </Root>
            {fight && vault.handleOf(fight) !== pins.unfolded && <FightTurn outer={outer} block={fight} />}
          </>
        }
        bottom={
          <>
            <LatestResult desk={desk} played={party?.game} />
            <Root view={desk} class={`oc-roller ${party ? `oc-${party.game.id}` : ""}`}>
              <Roller played={party && gameOf(party)} />
            </Root>
          </>
        }
      >
        {party ? (
          blockView(desk, party, { inNote: false })
        ) : (
          <Root view={desk.at("sidebar party")} class="oc-desk-empty">
            <PartyChoice parties={rivals} choose={(chosen) => this.chooseParty(desk, chosen)} />
          </Root>
        )}
        {pins.pinned.map((id) => (
          <PinnedBlock key={id} outer={desk} id={id} pins={pins} onChange={(next) => this.showPins(next)} />
        ))}
        <Root view={desk.at("sidebar results")} class="oc-desk-earlier">
          <EarlierResults />
        </Root>
      </DeskLayout>
    );
  }

  private showPins(pins: Pins): void {
    this.pins = pins;
    this.redraw();
    this.contentEl.querySelector(".oc-pin.is-open")?.scrollIntoView({ block: "nearest" });
  }

  private askForPin(desk: ViewContext): void {
    const blocks = [...this.services.games.flatMap((game) => roster(desk, game, "char")), ...allFights(desk)];
    pickBlock(this.services, "Pin a character or a fight", blocks, (chosen) => this.pin(chosen));
  }

  private chooseParty({ vault }: ViewContext, party: PartyBlock): void {
    this.services.playing.party = vault.handleOf(party);
    this.services.page.changes.mark(PLAYING_KEY);
  }
}
