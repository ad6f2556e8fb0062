/** The buttons that apply what a result has brought on. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { optional } from "../../index/refusal";
import { Unread } from "../../index/vault-reader";
import type { Consequence } from "../../play/consequences/consequence";
import { applying, type Due, duesOfRolls, isApplied, outcomeKey, ownResults } from "../../play/consequences/dues/dues";
import { duesOfPicks, type Gift } from "../../play/consequences/dues/gifts";
import { hasLapsed, LAPSED } from "../../play/consequences/dues/lapsing";
import type { KeysOf } from "../../play/consequences/dues/stored";
import { withoutLinks } from "../../play/consequences/loot";
import { consequencesIn, isWithheld } from "../../play/consequences/outcomes";
import { picksOf } from "../../play/consequences/picks";
import type { Game } from "../../play/game";
import type { Outcomes } from "../../play/rolls/roll";
import type { Result } from "../../play/transactions/transaction";
import { once } from "../../text/values";
import { Button } from "../controls/buttons";
import { groupBy } from "../rolls/placement";
import type { Origin } from "../view/dispatcher";
import { HAS_UNDONE, RESULTS_KEY } from "../view/results";
import { useView, type ViewContext } from "../view/view-context";
import { ask } from "./ask-whom";
import { keepSteps, stepsOf } from "./kept-steps";

/** Where the buttons are, and what they act from. */
interface Place {
  view: ViewContext;
  path: string;
  origin: () => Origin;
}

const waitingOf = <D extends Due>(dues: D[]): D[] => dues.filter((due) => !isApplied(due));

/** It waits for someone whose sheet is gone, or its log has lines that were not written here. */
export function isLapsed({ vault }: ViewContext, due: Due): boolean {
  if (isApplied(due)) return false;
  try {
    return due.subjects?.some(({ block }) => block?.serial && !vault.find(block)) || hasLapsed(vault, due.result);
  } catch (error) {
    if (error instanceof Unread) return false;
    throw error;
  }
}

function Lapsed({ dues }: { dues: Due[] }): VNode {
  const said = dues.map(({ isPersonal, subjects, title }) =>
    isPersonal ? `${subjects?.[0]?.name ?? ""} ${title}`.trim() : title,
  );
  return (
    <small class="oc-dues oc-warning">
      {LAPSED} Not applied: {withoutLinks(said.join("; "))}.
    </small>
  );
}

const titlesOf = (dues: Due[]): string => withoutLinks(dues.map(({ title }) => title).join(", "));

function apply({ view: { services }, path, origin }: Place, dues: Due[], text: string, isForAnyone: boolean): void {
  const unaimed = dues.filter(({ subjects }) => !subjects);
  if (unaimed.length === 0) return void services.dispatcher.act(origin(), applying(dues));
  const fits = (game: Game): boolean => unaimed.every((due) => (due.game ?? game) === game);
  const games = services.games.filter(fits);
  ask(services, origin(), { text, path, games, isForAnyone, action: (chosen) => applying(dues, chosen) });
}

interface ApplyProps {
  place: Place;
  dues: Due[];
  /** It shows only whom it is for. */
  isOneOfSeveral?: boolean;
  isSecret?: boolean;
}

function ApplyButton({ place, dues, isOneOfSeveral, isSecret }: ApplyProps): VNode {
  const personal = dues.filter(({ isPersonal }) => isPersonal);
  const roller = personal[0]?.subjects?.[0];
  // They may have been renamed since they rolled.
  const who = (optional(() => roller?.again(place.view.vault)) ?? roller)?.name ?? "";
  const said = [`${who} ${titlesOf(personal)}`.trim(), titlesOf(dues.filter(({ isPersonal }) => !isPersonal))];
  const label = `${isSecret ? "Apply and reveal" : "Apply"}: ${said.filter(Boolean).join("; ")}`;
  return (
    <Button
      label={label}
      class={isOneOfSeveral || isSecret ? undefined : "oc-primary"}
      taps="first"
      onClick={() => apply(place, dues, `Who ${titlesOf(personal)}?`, true)}
    >
      {isOneOfSeveral && who ? `Apply: ${who}` : label}
    </Button>
  );
}

/** Unless the result already reads as a list of its things, each is shown, and can be left out. */
function GiveButton({ place, deeds, things }: { place: Place; deeds: Due[]; things: Gift[] }): VNode {
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const isOn = ({ key, isDoubtful }: Gift): boolean => switched[key] ?? !isDoubtful;
  const gifts = [...things.filter(isOn), ...deeds];
  const give = (): void => apply(place, gifts, `Give to whom? ${titlesOf(gifts)}`, false);
  return (
    <>
      {gifts.length > 0 && <Button label="Give to…" class="oc-quiet" onClick={give} />}
      {things.some(({ isWhole }) => !isWhole) &&
        things.map((thing) => (
          <Button
            label={`Include ${titlesOf([thing])}`}
            class="oc-toggle"
            pressed={isOn(thing)}
            onClick={() => setSwitched({ ...switched, [thing.key]: !isOn(thing) })}
          >
            {titlesOf([thing])}
          </Button>
        ))}
    </>
  );
}

/** What the rolls of a roll block have brought on, applied or not, and the results of its latest step. */
export function duesOfBlock(view: ViewContext, outcomes: Outcomes): { dues: Due[]; latest: Result[] } {
  const read = (markdown = ""): (() => Consequence[]) =>
    once(() => consequencesIn(view, view.services.games, markdown).map(({ consequence }) => consequence));
  const [won, lost] = [read(outcomes.success), read(outcomes.failure)];
  const outcome = (success: boolean): Consequence[] => (success ? won() : lost());
  const keysOf: KeysOf = ({ success }) =>
    success === null ? [] : outcome(success).map((_, i, all) => outcomeKey(success, all, i));
  const steps = stepsOf(view, keysOf);
  if (steps.length > 0 || view.get(HAS_UNDONE)) view.vault.asked.add(RESULTS_KEY);
  const [dues, own] = [duesOfRolls(steps, outcome), ownResults(steps)];
  keepSteps(view, own, keysOf, dues);
  return { dues, latest: own[0] ?? [] };
}

/** The keys of the consequences in an outcome's folds and hidden elements. */
function withheldKeys(view: ViewContext, success: boolean, markdown = ""): string[] {
  const written = consequencesIn(view, view.services.games, markdown);
  const all = written.map(({ consequence }) => consequence);
  return written.flatMap((each, i) => (isWithheld(markdown, each) ? outcomeKey(success, all, i) : []));
}

function outcomeOffers(view: ViewContext, outcomes: Outcomes, only?: Result[]): VNode | null {
  const { dues, latest } = duesOfBlock(view, outcomes);
  const unapplied = waitingOf(dues).filter(({ result }) => only?.includes(result) ?? true);
  const waiting = unapplied.filter((due) => !isLapsed(view, due));
  if (waiting.length === 0) return unapplied.length > 0 ? <Lapsed dues={unapplied} /> : null;
  const place = { view, path: view.path, origin: () => view.origin };
  // The players see what is applied, so a secret never goes along with the rest.
  const secrets = [...withheldKeys(view, true, outcomes.success), ...withheldKeys(view, false, outcomes.failure)];
  const open = waiting.filter(({ key }) => !secrets.includes(key));
  const apart = waiting
    .filter((due) => !open.includes(due))
    .map((due) => <ApplyButton place={place} dues={[due]} isSecret />);
  const isForMany = latest.length > 1 || new Set(open.map(({ result }) => result)).size > 1;
  if (!isForMany || open.length === 0)
    return (
      <span class="oc-dues">
        {open.length > 0 && <ApplyButton place={place} dues={open} />}
        {apart}
      </span>
    );
  const byRoller = groupBy(open, ({ isPersonal, result }) => isPersonal && result);
  return (
    <span class="oc-dues">
      <Button label="Apply to all" class="oc-primary" taps="first" onClick={() => apply(place, open, "Who?", true)} />
      {[...byRoller.values()].map((dues) => (
        <ApplyButton place={place} dues={dues} isOneOfSeveral />
      ))}
      {apart}
    </span>
  );
}

function pickOffers(view: ViewContext, result: Result | undefined, origin?: Origin): VNode | null {
  const path = result && picksOf(result)?.path;
  if (!result || path === undefined || result.withdrawn) return null;
  view.vault.asked.add(RESULTS_KEY);
  const place = { view, path, origin: () => origin ?? view.origin };
  const dues = duesOfPicks(view.vault, result);
  const written = waitingOf(dues.written);
  if (written.some((due) => isLapsed(view, due))) return <Lapsed dues={written} />;
  // Once its consequence is applied, what may be only a story is let go.
  const things = waitingOf(dues.loot).filter(({ isDoubtful }) => !isDoubtful || written.length >= dues.written.length);
  if (written.length + things.length === 0) return null;
  return (
    <span class="oc-dues">
      {written.length > 0 && <ApplyButton place={place} dues={written} />}
      <GiveButton key={result} place={place} deeds={written.filter(({ isPersonal }) => isPersonal)} things={things} />
    </span>
  );
}

/** For a table's result, wherever it is shown. `origin` is for a place that cannot show what comes of a click. */
export const PickOffers = ({ result, origin }: { result: Result | undefined; origin?: Origin }): VNode | null =>
  pickOffers(useView(), result, origin);

/** What goes under a view's result, if anything does. `outcomes` are those of a roll block, and `only` an earlier step's results. */
export function offersIn(view: ViewContext, outcomes?: Outcomes, only?: Result[]): VNode | null {
  if (outcomes) return outcomeOffers(view, outcomes, only);
  if (only) return pickOffers(view, only[0]);
  const keysOf: KeysOf = (result) =>
    Object.values(duesOfPicks(view.vault, result)).flatMap((dues) => dues.map(({ key }) => key));
  const result = ownResults(stepsOf(view, keysOf))[0]?.[0];
  keepSteps(view, result ? [[result]] : [], keysOf, result ? duesOfPicks(view.vault, result).written : []);
  return pickOffers(view, result);
}
