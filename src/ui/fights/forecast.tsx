import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { count } from "../../markdown/line";
import { percent } from "../../play/dice/dice";
import type { Fight, Fighter } from "../../play/fights/contract";
import { assumedIn, type Forecast, FORECAST_FIGHTS, MAX_ROUNDS, roundsBy } from "../../play/fights/forecast";
import { estimateOf, type ForecastPlan, planForecast } from "../../play/fights/forecast-plan";
import { sum } from "../../text/values";
import type { GameViews } from "../blocks/game-views";
import { Button } from "../controls/buttons";
import { Icon } from "../controls/icons";
import { Grid, Meter, Section } from "../controls/layout";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";
import { ForecastTuning, kindsIn } from "./forecast-tuning";
import { showPart } from "./tracker-memory";

const SLICE_MS = 6;
const MOST_SHOWN = 8;
const MOST_BARS = 16;

const OPEN = slot(false);

/** Plays the fights a slice at a time, so that typing is never held up. */
function useForecast(plan: ForecastPlan): Forecast {
  const { element } = useView();
  const forecaster = useMemo(() => {
    const started = plan.start();
    started.runFor(element.closest(".print") ? Infinity : 0);
    return started;
  }, [plan.key]);
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    const win = element.ownerDocument.defaultView ?? window;
    let slices = 0;
    const work = (): void => {
      const done = forecaster.runFor(SLICE_MS);
      if (done || ++slices % 20 === 0) redraw(performance.now());
      if (!done) timer = win.setTimeout(work);
    };
    let timer = win.setTimeout(work);
    return () => win.clearTimeout(timer);
  }, [forecaster]);
  return forecaster.forecast;
}

function Rounds({ forecast }: { forecast: Forecast }): VNode {
  const [first, last] = [roundsBy(forecast, 0.002), roundsBy(forecast, 0.99)];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, i) => {
    const from = first + i * width;
    return { from, share: sum(forecast.rounds.slice(from, from + width)) / forecast.fights };
  });
  const tallest = Math.max(...bars.map(({ share }) => share));
  return (
    <div
      class="oc-histogram"
      role="img"
      aria-label={`Rounds: ${bars.map(({ from, share }) => `${from}, ${percent(share)}`).join("; ")}`}
    >
      {bars.map(({ from, share }) => (
        <span data-round={from} title={percent(share)} style={{ "--oc-share": share / tallest }} />
      ))}
    </div>
  );
}

const estimate = (number: number, { fights }: Forecast): string => percent(estimateOf(number, fights));

function Chances({ fight, forecast }: { fight: Fight; forecast: Forecast }): VNode {
  const { fights, downs, claps } = forecast;
  return (
    <div class="oc-columns">
      <Section title="Chance of going down">
        {fight.fighters.map(
          ({ name, team }, i) =>
            team === "party" && (
              <div class="oc-risk">
                <span>{name}</span>
                <Meter label={`Risk to ${name}`} value={Math.round(((downs[i] ?? 0) / fights) * 100)} most={100} />
                <b>{estimate(downs[i] ?? 0, forecast)}</b>
              </div>
            ),
        )}
        {claps !== undefined && (
          <div>
            This assumes no clapping. Chance that a clap is needed: <b>{estimate(claps, forecast)}</b>
          </div>
        )}
      </Section>
      <Section
        title={`Rounds: usually ${[...new Set([0.1, 0.9].map((share) => roundsBy(forecast, share)))].join(" to ")}`}
      >
        <Rounds forecast={forecast} />
      </Section>
    </div>
  );
}

function ExactOdds({ fight }: { fight: Fight }): VNode {
  const [party, foes] = [kindsIn(fight, "party"), kindsIn(fight, "foes")];
  const shown = foes.slice(0, MOST_SHOWN);
  const hits = (attacker: Fighter, target: Fighter): string =>
    percent(fight.game.fight.hitChance(fight, attacker, target, assumedIn(fight)));
  return (
    <div class="oc-scroll" tabIndex={0} role="group" aria-label="Exact odds">
      <Grid
        title="Exact odds: hits them / is hit by them"
        head={["", ...shown.map(({ kind }) => kind)]}
        rows={party
          .slice(0, MOST_SHOWN * 2)
          .map((member) => [member.kind, ...shown.map((foe) => `${hits(member, foe)} / ${hits(foe, member)}`)])}
      />
      {(foes.length > MOST_SHOWN || party.length > MOST_SHOWN * 2) && (
        <small>
          These cover the first {MOST_SHOWN} kinds of foe and {MOST_SHOWN * 2} of the party.
        </small>
      )}
    </div>
  );
}

const caveatsOf = ({ averages, fight }: ForecastPlan): string[] => [
  ...averages.map(({ name, dice, number }) => `${name} × ${dice.text} is taken to be ${number}.`),
  ...(fight.waiting.length > 0 ? ["Those who are waiting are left out."] : []),
];

function Odds({ plan, views }: { plan: ForecastPlan; views: GameViews }): VNode {
  const view = useView();
  const open = view.get(OPEN);
  const { fight } = plan;
  const forecast = useForecast(plan);
  const median = roundsBy(forecast, 0.5);
  const wins = estimate(forecast.wins, forecast);
  const length = median >= MAX_ROUNDS ? `over ${MAX_ROUNDS} rounds` : `about ${count(median, "round")}`;
  const toggle = (): void => {
    view.set(OPEN, !open);
    showPart(view, ".oc-forecast");
  };
  return (
    <div class="oc-forecast" aria-busy={forecast.fights < FORECAST_FIGHTS}>
      <Button
        label={`Forecast ${wins} to win, ${length}`}
        control="Forecast"
        class="oc-opener"
        expanded={open}
        onClick={toggle}
      >
        <span>
          <span class="oc-heading">Forecast</span> <b class="oc-big">{wins}</b> to win, {length}
        </span>
        <Icon name="chevron-down" />
      </Button>
      {open && (
        <>
          <ForecastTuning fight={fight} views={views} />
          <Chances fight={fight} forecast={forecast} />
          <ExactOdds fight={fight} />
          <small>
            From {forecast.fights.toLocaleString("en-US")} simulated fights.{" "}
            {[...caveatsOf(plan), views.forecast.assumptions].join(" ")}
          </small>
        </>
      )}
    </div>
  );
}

export function ForecastView({ fight, views }: { fight: Fight; views: GameViews }): VNode {
  const plan = planForecast(useView().vault, fight);
  if (!plan.beaten) return <Odds plan={plan} views={views} />;
  return (
    <div class="oc-forecast">
      There is no forecast, since {plan.beaten === "party" ? "nobody in the party" : "no foe"} is standing.
    </div>
  );
}
