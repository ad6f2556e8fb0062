import type { ComponentChildren, VNode } from "preact";
import { type Block, blockId, noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { roster } from "../../index/resolve";
import { endSession } from "../../play/log/session";
import { readInAnyGame } from "../../play/rolls/offer-phrase";
import { isOpen, rolling } from "../../play/rolls/roll";
import { activeNote } from "../../vault/active-note";
import { blockView } from "../blocks/block-view";
import { Button } from "../controls/buttons";
import { SlotInput, TableDice } from "../controls/fields";
import { NoteLink, Section } from "../controls/layout";
import { pickBlock } from "../controls/pickers";
import { allFights } from "../fights/find-fights";
import { PinnedPane } from "../panes/pinned-pane";
import { PhraseButton } from "../rolls/inline-roll";
import { askWho } from "../rolls/quick-roll";
import { CopyButton, ReportView, ResultView } from "../rolls/result";
import { SIDEBAR } from "../view/ids";
import { LAST_REPORT } from "../view/results";
import { Root } from "../view/root";
import { slot } from "../view/slots";
import { type ViewContext, useView } from "../view/view-context";

/** Changes when another note is opened. */
export const ACTIVE_NOTE_KEY = "active note";

const PHRASE = slot("");

function Roller(): VNode {
  const view = useView();
  const { services } = view;
  const typed = view.get(PHRASE).trim();
  const { game, phrase, prepared } = readInAnyGame(view, services.games, typed)[0] ?? {};
  const roll = (): void => {
    if (game && prepared && !(prepared instanceof Refusal))
      return isOpen(prepared) ? askWho(services, view.origin, view.path, game, prepared) : view.act(rolling(prepared));
  };
  return (
    <Section title="Roller">
      <SlotInput label="Phrase" slot={PHRASE} class="oc-wide" placeholder="3 dice + 2 vs 5" onEnter={roll} />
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
    const { services } = this;
    outer.vault.asked.add(ACTIVE_NOTE_KEY);
    const view = outer.at("sidebar", undefined, activeNote(this.app));
    const [session] = view.vault.vaultIndex.sessionNotes();
    const choose = (): void => {
      const sheets = [...services.games.flatMap((game) => roster(view, game, "char")), ...allFights(view.vault)];
      pickBlock(services, "Pin a character or a fight", sheets, (chosen) => this.pin(blockId(chosen)));
    };
    return (
      <div class="oc-pane">
        <Root view={view.at("sidebar top")} class="oc-row">
          <Button label={block ? "Pin another…" : "Pin a sheet or fight…"} control="Pin" onClick={choose} />
          {this.pinned && <Button label="Unpin" class="oc-quiet" onClick={() => this.pin("")} />}
          {this.pinned && !block && (
            <small>{view.vault.vaultIndex.ready ? "The pinned block is gone." : "Looking for it…"}</small>
          )}
          {session && (
            <span class="oc-session">
              Session in <NoteLink path={session}>{noteName(session)}</NoteLink>{" "}
              <Button
                label="End session"
                class="oc-quiet"
                onClick={() => void services.dispatcher.act({ lookedAt: session }, endSession)}
              />
            </span>
          )}
        </Root>
        {block && blockView(outer, block, { inNote: false })}
        <Root view={view} class="oc-pane">
          <Roller />
          <Section title="Latest results">
            {services.results.recent.length === 0 && <small>Nothing has been rolled yet.</small>}
            {services.results.recent.map((report) => (
              <div class="oc-recent">
                <ReportView report={report} />
                {report !== view.get(LAST_REPORT) && <CopyButton report={report} />}
              </div>
            ))}
          </Section>
        </Root>
      </div>
    );
  }
}
