import type { ComponentChildren, VNode } from "preact";
import { type Block, blockId, noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { roster } from "../../index/resolve";
import { endSession } from "../../play/log/session";
import { readInAnyGame } from "../../play/rolls/offer-phrase";
import { isOpen, rolling } from "../../play/rolls/roll";
import { blockView } from "../blocks/block-view";
import { Button } from "../controls/buttons";
import { KeptInput, TableDice } from "../controls/fields";
import { NoteLink, Section } from "../controls/layout";
import { pickBlock } from "../controls/pickers";
import { PhraseButton } from "../rolls/inline-roll";
import { askWho } from "../rolls/quick-roll";
import { CopyButton, ReportView, ResultView } from "../rolls/result";
import { SIDEBAR } from "../view/ids";
import { PinnedPane } from "../panes/pinned-pane";
import { Root } from "../view/root";
import { type ViewContext, useView } from "../view/view-context";

function Roller(): VNode {
  const view = useView();
  const { runtime } = view;
  const typed = view.get("Phrase", "").trim();
  const { game, phrase, prepared } = readInAnyGame(view, runtime.games, typed)[0] ?? {};
  const roll = (): void => {
    if (game && prepared && !(prepared instanceof Refusal))
      return isOpen(prepared) ? askWho(runtime, view.origin, view.path, game, prepared) : view.act(rolling(prepared));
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

export class Sidebar extends PinnedPane {
  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return "Odd Coffee";
  }

  override getIcon(): string {
    return "dices";
  }

  protected draw(outer: ViewContext, block: Block | undefined): ComponentChildren {
    const { runtime } = this;
    outer.vault.asked.add(ACTIVE_NOTE);
    const view = outer.at("sidebar", undefined, runtime.activeNote());
    const [session] = runtime.vaultIndex.sessionNotes();
    const choose = (): void => {
      const sheets = [...runtime.games.flatMap((game) => roster(view, game, "char")), ...runtime.fights(view.vault)];
      pickBlock(runtime, "Pin a character or a fight", sheets, (chosen) => this.pin(blockId(chosen)));
    };
    return (
      <div class="oc-pane">
        <Root view={view.at("sidebar top")} class="oc-row">
          <Button label={block ? "Pin another…" : "Pin a sheet or fight…"} control="Pin" onClick={choose} />
          {this.pinned && <Button label="Unpin" class="oc-quiet" onClick={() => this.pin("")} />}
          {this.pinned && !block && (
            <small>{runtime.vaultIndex.ready ? "The pinned block is gone." : "Looking for it…"}</small>
          )}
          {session && (
            <span class="oc-session">
              Session in <NoteLink path={session}>{noteName(session)}</NoteLink>{" "}
              <Button
                label="End session"
                class="oc-quiet"
                onClick={() => void runtime.dispatcher.act({ lookedAt: session }, endSession)}
              />
            </span>
          )}
        </Root>
        {block && blockView(outer, block, { inNote: false })}
        <Root view={view} class="oc-pane">
          <Roller />
          <Section title="Latest results">
            {runtime.dispatcher.recent.length === 0 && <small>Nothing has been rolled yet.</small>}
            {runtime.dispatcher.recent.map((shown) => (
              <div class="oc-recent">
                <ReportView shown={shown} />
                {shown !== view.get("shown", undefined) && <CopyButton shown={shown} />}
              </div>
            ))}
          </Section>
        </Root>
      </div>
    );
  }
}

export const ACTIVE_NOTE = "active note";
