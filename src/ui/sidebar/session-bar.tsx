import type { ComponentChildren, VNode } from "preact";
import { noteName } from "../../index/block";
import { endSession, startSession } from "../../play/log/session";
import { activeNote } from "../../vault/active-note";
import { Button } from "../controls/buttons";
import { IconButton, MenuButton, type MenuChoice } from "../controls/icons";
import { NoteLink } from "../controls/layout";
import { openNoteThis } from "../log/note-this";
import { startNextSession, writeRecapForPlayers } from "../log/session-commands";
import { useView } from "../view/view-context";

/** The session's start or end, and the sidebar's menu, which ends with `choices`. */
export function SessionBar({ choices, children }: { choices: MenuChoice[]; children: ComponentChildren }): VNode {
  const view = useView();
  const { services } = view;
  const session = view.vault.vaultIndex.sessions.running()?.path;
  const open = activeNote(services.app);
  const lookedAt = view.vault.placeOf(open);
  const start = (): void =>
    view.act((transaction) => startSession(transaction, lookedAt.path, new Date(), services.settings.logHeading));
  return (
    <>
      {session ? (
        <>
          <span class="oc-session" title={`Session in ${noteName(session)}`}>
            <NoteLink path={session}>{noteName(session)}</NoteLink>
          </span>
          <Button label="End session" class="oc-quiet" next={1} taps="first" onClick={() => view.act(endSession)} />
        </>
      ) : (
        <Button
          label="Start session here"
          class="oc-start"
          title={open ? `Keep the evening's log in ${noteName(open)}` : "Open the session's note first"}
          disabled={!open}
          next={1}
          taps="first"
          onClick={start}
        />
      )}
      <IconButton icon="pencil-line" label="Note this" onClick={() => openNoteThis(services, { lookedAt })} />
      {children}
      <MenuButton
        label="Sidebar menu"
        choices={[
          { title: "Open player view", icon: "monitor", choose: () => void services.panes.openPlayerView() },
          {
            title: "Write recap for players",
            icon: "scroll-text",
            choose: () => void writeRecapForPlayers(services, lookedAt),
          },
          { title: "Next session", icon: "calendar-plus", choose: () => void startNextSession(services, lookedAt) },
          ...choices,
        ]}
      />
    </>
  );
}
