import type { ComponentChildren, VNode } from "preact";
import { type Block, noteName } from "../../index/block";
import { languageOf } from "../../index/languages";
import { Refusal, Waiting } from "../../index/refusal";
import { line } from "../../markdown/line";
import { problemsFrom, RENAME_TO } from "../../play/block-problems";
import type { Fix, Problem } from "../../schema/field";
import { isError } from "../../schema/read-block";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { LAST_REPORT } from "../view/results";
import { useView } from "../view/view-context";
import { Remedies } from "./remedies";

export function ProblemList({ block, problems }: { block: Block; problems: Problem[] }): VNode {
  const view = useView();
  const apply = ({ label, edit }: Fix): void =>
    view.act((transaction) => {
      const current = transaction.current(block);
      if (current.source !== block.source) throw new Refusal("The block has changed since, so the fix was not made.");
      // Of identical twins, the last is taken for the copy, and gets the new name.
      const { blocks = [] } = transaction.vaultIndex.contentsByPath.get(current.path) ?? {};
      const copy = label.startsWith(RENAME_TO) && blocks.findLast(({ source }) => source === current.source);
      transaction.rewrites.set(copy || current, [edit]);
      transaction.remark(line`Fixed: ${label}`);
    });
  return (
    <ul class="oc-problems">
      {problems.map(({ line: number, message, fixes }) => (
        <li>
          <span>
            {number > 0 && <b>Line {number}: </b>}
            {message}
          </span>
          {block.path && fixes?.map((fix) => <Button label={fix.label} onClick={() => apply(fix)} />)}
        </li>
      ))}
    </ul>
  );
}

export const Notices = ({ block, problems }: { block: Block; problems: Problem[] }): VNode | null =>
  problems.length > 0 ? (
    <div class="oc-notices">
      <ProblemList block={block} problems={problems} />
    </div>
  ) : null;

/** Stands in for a block that cannot be drawn. With no refusal, the block's own errors are the cause. */
export function BlockErrors({
  block,
  refusal,
  children,
}: {
  block: Block;
  refusal?: Refusal;
  children?: ComponentChildren;
}): VNode {
  const failure = useView().get(LAST_REPORT)?.failure;
  if (refusal instanceof Waiting) return <div class="oc-waiting">{refusal.message}</div>;
  const elsewhere = refusal?.details.elsewhere;
  const problems = refusal ? problemsFrom(block, refusal) : block.problems;
  return (
    <div class="oc-trouble">
      <div class="oc-title">
        {block.name} <code>{languageOf(block)}</code>
      </div>
      <div role="alert">
        <ProblemList block={block} problems={problems.filter(isError)} />
        {failure && <span class="oc-failure">{failure}</span>}
      </div>
      {refusal?.details.remedies && (
        <div class="oc-row">
          <Remedies refusal={refusal} />
        </div>
      )}
      {elsewhere && elsewhere !== block.path && <NoteLink path={elsewhere}>Open {noteName(elsewhere)}</NoteLink>}
      {children}
    </div>
  );
}
