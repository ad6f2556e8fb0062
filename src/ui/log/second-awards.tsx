/** Keeps wrapping up from awarding anyone twice for one session, unless the referee means to. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Unread } from "../../index/vault-reader";
import type { Game } from "../../play/game";
import { type EarlierAward, earlierAwards } from "../../play/log/recap";
import { Check } from "../controls/form-parts";
import { useView } from "../view/view-context";

interface SecondAwards {
  /** For each name, whether they get an award now. */
  awarded: boolean[];
  /** For each name, the question, if they have had one. */
  questions: ComponentChildren[];
  blocked?: string;
}

export function useSecondAwards(game: Game, names: string[], lookedAt: string): SecondAwards {
  const { vault, path } = useView();
  const [answers, setAnswers] = useState<Record<number, boolean>>({});
  let earlier: (EarlierAward | undefined)[];
  try {
    earlier = earlierAwards({ vault, path: lookedAt }, game, names, new Date(), path);
  } catch (error) {
    if (!(error instanceof Unread)) throw error;
    return { awarded: names.map(() => true), questions: [], blocked: "Reading the log…" };
  }
  const awarded = earlier.map((each, i) => answers[i] ?? each?.playedSince ?? true);
  const questions = earlier.map(
    (each, i) =>
      each && (
        <div class="oc-row">
          <small class="oc-warning">Already awarded for this session: {each.award}.</small>
          <Check
            label={`Award ${names[i]} again`}
            checked={awarded[i] === true}
            onChange={(answer) => setAnswers((all) => ({ ...all, [i]: answer }))}
          />
        </div>
      ),
  );
  return { awarded, questions, blocked: awarded.includes(true) ? undefined : "This session is already wrapped up." };
}
