/** The parts that a result is drawn from. */
import type { VNode } from "preact";
import { numeral, plainText } from "../../markdown/line";
import type { Twist } from "../../play/rolls/headline";
import type { Result, ShownDie } from "../../play/transactions/transaction";
import { lineView } from "../controls/line-view";

const DIE_WORDS: Partial<Record<ShownDie["look"], string>> = {
  kept: ", kept",
  positive: ", positive",
  negative: ", negative",
};

export const verdictClass = ({ success }: Pick<Result, "success">): string =>
  success === null ? "" : success ? "is-success" : "is-failure";

const Throw = ({ dice, total, fresh }: { dice: ShownDie[]; total?: number; fresh?: boolean }): VNode => (
  <span class={`oc-dice ${fresh ? "is-fresh" : ""}`} data-total={total}>
    {dice.map(({ face, look }) => (
      <span class={`oc-die is-${look}`} role="img" data-face={face} aria-label={`${face}${DIE_WORDS[look] ?? ""}`} />
    ))}
    {total !== undefined && <b class="oc-total">{`${numeral(total)} `}</b>}
  </span>
);

interface DiceProps {
  result: Pick<Result, "dice" | "total" | "headline">;
  fresh?: boolean;
}

export function Dice({ result: { dice, total, headline = {} }, fresh }: DiceProps): VNode {
  const { answers, opposing } = headline;
  if (opposing !== undefined)
    return (
      <span class="oc-opposed">
        <Throw dice={dice.slice(0, -2)} total={total} fresh={fresh} />
        <small>vs </small>
        <Throw dice={dice.slice(-2)} total={opposing} fresh={fresh} />
      </span>
    );
  // The sum of several picks means nothing, and one die says its own number.
  const addsUp = !answers || (answers.length === 1 && dice.length > 1);
  return <Throw dice={dice} total={addsUp ? total : undefined} fresh={fresh} />;
}

export const Verdict = ({ result: { headline } }: { result: Result }): VNode | null =>
  headline?.verdict ? <b class="oc-verdict">{`${headline.verdict} `}</b> : null;

export const Answers = ({ result: { headline } }: { result: Result }): VNode | null =>
  headline?.answers ? (
    <span class="oc-answers">
      {headline.answers.map((answer) => (
        <span>{lineView(answer)} </span>
      ))}
    </span>
  ) : null;

export const Twists = ({ twists = [] }: { twists?: Twist[] }): VNode[] =>
  twists.map(({ text, isGood }) => <b class={`oc-twist ${isGood ? "is-good" : "is-bad"}`}>{`${text} `}</b>);

/** The whole sentence, as the log has it. A pick's links are in its answer already. */
export const Working = ({ result: { line, headline } }: { result: Result }): VNode => (
  <span class="oc-line oc-working">{headline?.answers ? plainText(line) : lineView(line)}</span>
);

interface RollViewProps {
  result: Result;
  fresh?: boolean;
  /** It is one of several, so it says whose it is. */
  named?: boolean;
  /** What came of it, beyond the dice's own twists. */
  twists?: Twist[];
}

export const RollView = ({ result, fresh, named, twists = [] }: RollViewProps): VNode => (
  <span class={`oc-rolled ${verdictClass(result)} ${named && result.roller ? "is-named" : ""}`}>
    <span class="oc-headline">
      {named && result.roller && <b>{`${result.roller.name} `}</b>}
      <Verdict result={result} />
      <Answers result={result} />
      <Dice result={result} fresh={fresh} />
    </span>
    <Twists twists={[...(result.headline?.twists ?? []), ...twists]} />
    <Working result={result} />
  </span>
);
