import type { VNode } from "preact";
import { noteName, type PartyBlock } from "../../index/block";
import type { Refusal } from "../../index/refusal";
import { problemsFrom } from "../../play/block-problems";
import { removeMember } from "../../play/party/membership";
import type { PartyRow } from "../../play/party/party";
import { ProblemList } from "../blocks/problems";
import { Remedies } from "../blocks/remedies";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { useView } from "../view/view-context";

/** A member whose sheet is gone or cannot be read. */
export function MissingRow({ party, row }: { party: PartyBlock; row: PartyRow }): VNode {
  const view = useView();
  const refusal = row.character as Refusal;
  const { elsewhere } = refusal.details;
  const problems = problemsFrom(party, refusal).map((problem) => ({ ...problem, line: 0 }));
  return (
    <li class="oc-member-missing">
      <b>{row.name}</b>
      <div role="alert">
        <ProblemList block={party} problems={problems} />
      </div>
      <div class="oc-row">
        <Remedies refusal={refusal} />
        {elsewhere ? (
          <NoteLink path={elsewhere}>Open {noteName(elsewhere)}</NoteLink>
        ) : (
          <Button
            label={`Remove from party: ${row.name}`}
            taps="first"
            onClick={() => view.act((transaction) => removeMember(transaction, party, row.typed))}
          >
            Remove from party
          </Button>
        )}
      </div>
    </li>
  );
}
