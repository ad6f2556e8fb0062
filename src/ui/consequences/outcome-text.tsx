import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Consequence } from "../../play/consequences/consequence";
import { applying, type Due, isApplied, outcomeKey } from "../../play/consequences/dues/dues";
import { withoutLinks } from "../../play/consequences/loot";
import { consequencesIn } from "../../play/consequences/outcomes";
import type { Outcomes } from "../../play/rolls/roll";
import { applyEdits } from "../../text/edits";
import { Markdown } from "../sheets/note-text";
import { CurrentView, useView, type ViewContext } from "../view/view-context";
import { ConsequenceChip } from "./consequence-button";
import { duesOfBlock, isLapsed } from "./offers";

/** Marks the code spans that stand in for consequences while Obsidian draws the rest. It takes up no room. */
const MARK = "\u2063";

/** One with a subject can be clicked where it stands. After a roll, that is the same as its Apply. */
function chipFor(view: ViewContext, consequence: Consequence, dues: Due[]): VNode {
  if (!("subjects" in consequence)) return <span class="oc-waits">{withoutLinks(consequence.title)}</span>;
  const due = dues.find((each) => !isApplied(each));
  return (
    <ConsequenceChip
      consequence={consequence}
      disabled={dues.length > 0 && !due}
      onClick={() => view.act(due ? applying([due]) : consequence.perform)}
    />
  );
}

/** A roll block's `success` or `failure`, as Markdown with live links, rolls and consequences. */
export function OutcomeText({ outcomes, success }: { outcomes: Outcomes; success: boolean }): VNode {
  const view = useView();
  const [spots, setSpots] = useState<HTMLElement[]>([]);
  const markdown = (success ? outcomes.success : outcomes.failure) ?? "";
  const written = consequencesIn(view, view.services.games, markdown);
  const dues = written.length > 0 ? duesOfBlock(view, outcomes).dues.filter((due) => !isLapsed(view, due)) : [];
  const standIns = written.map(({ from, to, consequence }, i) => ({
    from,
    to,
    insert: `\`${MARK.repeat(i + 1)}${consequence.title.replaceAll("`", "'")}\``,
  }));
  const takeSpots = (element: HTMLElement): void => {
    const found: HTMLElement[] = [];
    for (const code of element.querySelectorAll("code")) {
      const index = code.textContent.lastIndexOf(MARK);
      if (index >= 0) code.replaceWith((found[index] = createSpan()));
    }
    setSpots(found);
  };
  useLayoutEffect(() => {
    const consequences = written.map(({ consequence }) => consequence);
    for (const [i, consequence] of consequences.entries()) {
      const own = dues.filter(({ key }) => key === outcomeKey(success, consequences, i));
      const spot = spots[i];
      if (spot)
        render(<CurrentView.Provider value={view}>{chipFor(view, consequence, own)}</CurrentView.Provider>, spot);
    }
  });
  return <Markdown text={applyEdits(markdown, standIns)} path={view.path} onDrawn={takeSpots} />;
}
