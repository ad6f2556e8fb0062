import type { ComponentChildren, VNode } from "preact";
import { type Block, blockId, noteName } from "../play/block";
import { readInAnyGame } from "../play/offer-phrase";
import { Refusal } from "../play/refusal";
import { roster } from "../play/resolve";
import { isOpen, rolling } from "../play/roll";
import { endSession } from "../play/session";
import { blockView } from "./block-view";
import { Button } from "./buttons";
import { KeptInput, TableDice } from "./fields";
import { NoteLink, Section } from "./layout";
import { SIDEBAR } from "./ids";
import { PhraseButton } from "./inline-roll";
import { Root } from "./root";
import { type Panel, usePanel } from "./panel";
import { pickBlock } from "./pickers";
import { askWho } from "./quick-roll";
import { CopyButton, ResultView, ShownView } from "./result";
import { Pane } from "./pane";

function Roller(): VNode {
  const panel = usePanel();
  const { runtime } = panel;
  const typed = panel.get("Phrase", "").trim();
  const { game, phrase, prepared } = readInAnyGame(panel, runtime.games, typed)[0] ?? {};
  const roll = (): void => {
    if (game && prepared && !(prepared instanceof Refusal))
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
      const sheets = [...runtime.games.flatMap((game) => roster(panel, game, "char")), ...runtime.fights(panel.world)];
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
                {shown !== panel.get("shown", undefined) && <CopyButton shown={shown} />}
              </div>
            ))}
          </Section>
        </Root>
      </div>
    );
  }
}

export const ACTIVE_NOTE = "active note";
