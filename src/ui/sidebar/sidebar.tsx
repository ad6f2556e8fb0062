import type { ComponentChildren, VNode } from "preact";
import { type Block, blockId, noteName } from "../../index/block";
import { readInAnyGame } from "../../play/rolls/offer-phrase";
import { Refusal } from "../../index/refusal";
import { roster } from "../../index/resolve";
import { isOpen, rolling } from "../../play/rolls/roll";
import { endSession } from "../../play/log/session";
import { blockView } from "../blocks/block-view";
import { Button } from "../controls/buttons";
import { KeptInput, TableDice } from "../controls/fields";
import { NoteLink, Section } from "../controls/layout";
import { SIDEBAR } from "../view/ids";
import { PhraseButton } from "../rolls/inline-roll";
import { Root } from "../view/root";
import { type Panel, usePanel } from "../view/view-context";
import { pickBlock } from "../controls/pickers";
import { askWho } from "../rolls/quick-roll";
import { CopyButton, ResultView, ShownView } from "../rolls/result";
import { Pane } from "../view/pane";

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
