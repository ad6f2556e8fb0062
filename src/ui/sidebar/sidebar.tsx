import type { ViewStateResult } from "obsidian";
import type { ComponentChildren } from "preact";
import { blockId, type PartyBlock } from "../../index/block";
import { roster } from "../../index/resolve";
import { partyInPlay } from "../../play/party/party-in-play";
import { activeNote } from "../../vault/active-note";
import { blockView } from "../blocks/block-view";
import { IconButton } from "../controls/icons";
import { pickBlock } from "../controls/pickers";
import { allFights } from "../fights/find-fights";
import { Pane } from "../panes/pane";
import { SIDEBAR } from "../view/ids";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";
import { DeskLayout } from "./desk-layout";
import { fightInPlay, FightTurn } from "./fight-turn";
import { PartyChoice, partyLabel } from "./party-choice";
import { PinnedBlock } from "./pinned-block";
import { NO_PINS, type Pins, savedPins, withPin } from "./pins";
import { EarlierResults, LatestResult } from "./results";
import { Roller } from "./roller";
import { SessionBar } from "./session-bar";

/** Changes when another note is opened. */
export const ACTIVE_NOTE_KEY = "active note";

/** The referee's desk for the evening. */
export class Sidebar extends Pane {
  private pins = NO_PINS;
  /** The id of the party that was last shown or chosen. */
  private lastParty = "";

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
    return { ...this.pins, party: this.lastParty };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const saved: Record<string, unknown> = { ...(state ?? {}) };
    if (typeof saved.party === "string") this.lastParty = saved.party;
    this.setPins(savedPins(saved) ?? this.pins);
    await super.setState(state, result);
  }

  pin(id: string): void {
    this.showPins(withPin(this.pins, id));
  }

  followIds(renamed: (id: string) => string): void {
    const { pinned, unfolded } = this.pins;
    if ([...pinned, this.lastParty].every((id) => renamed(id) === id)) return;
    this.lastParty = renamed(this.lastParty);
    this.setPins({ pinned: [...new Set(pinned.map(renamed))], unfolded: renamed(unfolded) });
  }

  protected content(outer: ViewContext): ComponentChildren {
    const { services, pins } = this;
    const { vault } = outer;
    vault.asked.add(ACTIVE_NOTE_KEY);
    const { party, rivals, path } = partyInPlay({ vault, path: activeNote(this.app) }, services.games, this.lastParty);
    // Until every note is read, a nearer party may be still to come.
    if (party && vault.vaultIndex.ready) this.lastParty = blockId(party);
    const desk = outer.at("sidebar", undefined, path);
    const fight = fightInPlay(outer.at("sidebar", undefined, activeNote(this.app)), party);
    const switches = rivals.map((rival) => ({
      title: `Switch to ${partyLabel(rival)}`,
      icon: "users",
      choose: () => this.chooseParty(rival),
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
            {fight && blockId(fight) !== pins.unfolded && <FightTurn outer={outer} block={fight} />}
          </>
        }
        bottom={
          <>
            <LatestResult desk={desk} played={party?.game} />
            <Root view={desk} class={`oc-roller ${party ? `oc-${party.game.id}` : ""}`}>
              <Roller played={party?.game} />
            </Root>
          </>
        }
      >
        {party ? (
          blockView(outer, party, { inNote: false })
        ) : (
          <Root view={desk.at("sidebar party")} class="oc-desk-empty">
            <PartyChoice parties={rivals} choose={(chosen) => this.chooseParty(chosen)} />
          </Root>
        )}
        {pins.pinned.map((id) => (
          <PinnedBlock key={id} outer={outer} id={id} pins={pins} onChange={(next) => this.showPins(next)} />
        ))}
        <Root view={desk.at("sidebar results")} class="oc-desk-earlier">
          <EarlierResults />
        </Root>
      </DeskLayout>
    );
  }

  private setPins(pins: Pins): void {
    this.pins = pins;
    this.redrawAndSave();
  }

  private showPins(pins: Pins): void {
    this.setPins(pins);
    this.contentEl.querySelector(".oc-pin.is-open")?.scrollIntoView({ block: "nearest" });
  }

  private askForPin(desk: ViewContext): void {
    const blocks = [...this.services.games.flatMap((game) => roster(desk, game, "char")), ...allFights(desk.vault)];
    pickBlock(this.services, "Pin a character or a fight", blocks, (chosen) => this.pin(blockId(chosen)));
  }

  private chooseParty(party: PartyBlock): void {
    this.lastParty = blockId(party);
    this.redrawAndSave();
  }
}
