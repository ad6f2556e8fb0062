/** The sidebar and the player view. */
import { ItemView, Platform, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { plainText } from "../markdown/line";
import { type Block, blockId, languageOf, localId, noteName } from "../play/block";
import { fightOf, healthInWords } from "../play/fight";
import { keys } from "../play/library";
import { readPhrase, splitPrefix } from "../play/phrase";
import { attempt, optional, Refusal } from "../play/refusal";
import { roster } from "../play/resolve";
import { isOpen, rolling } from "../play/roll";
import { endSession } from "../play/session";
import { blockView } from "./block-view";
import { Button, KeptInput, NoteLink, Section, TableDice } from "./controls";
import { PLAYER_VIEW, SIDEBAR } from "./ids";
import { PhraseButton } from "./inline-roll";
import { Mount, Root } from "./mount";
import { type Panel, usePanel } from "./panel";
import { pickBlock } from "./pickers";
import { askWho } from "./quick-roll";
import { RECENT } from "./referee";
import { ResultView, RollView, ShownView } from "./result";
import type { Runtime } from "./runtime";

/** A pane that shows one block, and remembers which across restarts. */
export abstract class Pane extends ItemView {
  /** The block's id, which starts with its note's path. */
  pinned = "";
  private mount: Mount | undefined = undefined;

  constructor(
    leaf: WorkspaceLeaf,
    protected runtime: Runtime,
  ) {
    super(leaf);
  }

  protected abstract draw(panel: Panel, block: Block | undefined): ComponentChildren;

  pin(id: string): void {
    this.pinned = id;
    this.mount?.draw();
    this.runtime.app.workspace.requestSaveLayout();
  }

  override getState(): Record<string, unknown> {
    return { pinned: this.pinned };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { pinned } = (state ?? {}) as { pinned?: unknown };
    if (typeof pinned === "string") this.pin(pinned);
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    this.mount = new Mount(this.runtime, this.contentEl, "", (panel) => {
      panel.world.asked.add(RECENT).add(keys.session).add(keys.ready);
      return this.draw(panel, panel.world.lookUp(this.pinned)[0]);
    });
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.mount?.remove();
    return Promise.resolve();
  }
}

function Roller(): VNode {
  const panel = usePanel();
  const { runtime } = panel;
  const typed = panel.get("Phrase", "").trim();
  const prefixed = splitPrefix(runtime.games, typed);
  const phrase = prefixed?.rest ?? typed;
  const readings = (prefixed ? [prefixed.game] : runtime.games).map((game) => ({
    game,
    prepared: phrase ? optional(() => readPhrase(panel, game, phrase)) : undefined,
  }));
  const { game, prepared } = readings.find((reading) => reading.prepared) ?? readings[0] ?? {};
  const roll = (): void => {
    if (game && prepared)
      return isOpen(prepared)
        ? askWho(runtime, panel.origin, panel.path, game, prepared)
        : panel.act(rolling(prepared));
  };
  return (
    <Section title="Roller">
      <KeptInput label="Phrase" class="oc-wide" placeholder="3 dice + 2 vs 5" onEnter={roll} />
      <div class="oc-row">
        {game && phrase && <PhraseButton game={game} phrase={phrase} />}
        <TableDice />
      </div>
      <ResultView />
    </Section>
  );
}

export class Sidebar extends Pane {
  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return "Odd Coffee";
  }

  override getIcon(): string {
    return "dices";
  }

  protected draw(outer: Panel, block: Block | undefined): ComponentChildren {
    const { runtime } = this;
    outer.world.asked.add(ACTIVE_NOTE);
    const panel = outer.at("sidebar", undefined, runtime.activeNote());
    const [session] = runtime.library.sessionNotes();
    const choose = (): void => {
      const sheets = runtime.games.flatMap((game) => [
        ...roster(panel, game, "char"),
        ...runtime.library.lookUp(keys.all(languageOf({ game, kind: "encounter" }))),
      ]);
      pickBlock(runtime, "Pin a character or a fight", sheets, (chosen) => this.pin(blockId(chosen)));
    };
    return (
      <div class="oc-pane">
        <Root panel={panel.at("sidebar top")} class="oc-row">
          <Button label={block ? "Pin another…" : "Pin a sheet or fight…"} control="Pin" onClick={choose} />
          {this.pinned && <Button label="Unpin" class="oc-quiet" onClick={() => this.pin("")} />}
          {this.pinned && !block && (
            <small>{runtime.library.ready ? "The pinned block is gone." : "Looking for it…"}</small>
          )}
          {session && (
            <span class="oc-session">
              Session in <NoteLink path={session}>{noteName(session)}</NoteLink>{" "}
              <Button
                label="End session"
                class="oc-quiet"
                onClick={() => void runtime.referee.act({ lookedAt: session }, endSession)}
              />
            </span>
          )}
        </Root>
        {block && blockView(outer, block, { inNote: false })}
        <Root panel={panel} class="oc-pane">
          <Roller />
          <Section title="Latest results">
            {runtime.referee.recent.length === 0 && <small>Nothing has been rolled yet.</small>}
            {runtime.referee.recent.map((shown) => (
              <div class="oc-recent">
                <ShownView shown={shown} />
              </div>
            ))}
          </Section>
        </Root>
      </div>
    );
  }
}

export const ACTIVE_NOTE = "active note";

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
    const block =
      running.find((each) => pinned && localId(each) === localId(pinned) && each.path === pinned.path) ?? running[0];
    const fight = block && attempt(() => fightOf(panel.world, block.game, block));
    const playing = fight instanceof Refusal ? undefined : fight;
    // Where a fight cannot be read, nobody knows who is hidden in it, so no roll is safe to show.
    const secrets = running.map((each) =>
      optional(() => fightOf(panel.world, each.game, each))?.fighters.filter(({ hidden }) => hidden),
    );
    const isPublic = (text: string): boolean =>
      secrets.every((fighters) => fighters?.every(({ name }) => !text.includes(name)));
    const latest = runtime.referee.recent
      .flatMap(({ results }) => [...results].reverse())
      .find(({ line }) => isPublic(plainText(line)));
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
                    runtime.viewsOf(playing.game).Vitals({ character: fighter })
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
