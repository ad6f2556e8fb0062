import type { ComponentChildren, VNode } from "preact";
import type { Fix, Problem } from "../markdown/field";
import { isError } from "../markdown/read-block";
import { type Block, languageOf, noteName } from "../play/block";
import { problemsFrom } from "../play/problems";
import { Refusal, Waiting } from "../play/refusal";
import { Button } from "./buttons";
import { NoteLink } from "./layout";
import { usePanel } from "./panel";
import type { Shown } from "./referee";

function ProblemList({ block, problems }: { block: Block; problems: Problem[] }): VNode {
  const panel = usePanel();
  const apply = ({ edit }: Fix): void =>
    panel.act((step) => {
      const current = step.current(block);
      if (current.source !== block.source) throw new Refusal("The block has changed since, so the fix was not made.");
      step.rewrites.set(current, [edit]);
    });
  return (
    <ul class="oc-problems">
      {problems.map(({ line, message, fixes }) => (
        <li>
          <span>
            {line > 0 && <b>Line {line}: </b>}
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
export function Trouble({
  block,
  refusal,
  children,
}: {
  block: Block;
  refusal?: Refusal;
  children?: ComponentChildren;
}): VNode {
  const failure = usePanel().get<Shown | undefined>("shown", undefined)?.failure;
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
      {elsewhere && elsewhere !== block.path && <NoteLink path={elsewhere}>Open {noteName(elsewhere)}</NoteLink>}
      {children}
    </div>
  );
}
