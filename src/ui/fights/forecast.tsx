import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { count } from "../../markdown/line";
import { percent } from "../../play/dice/dice";
import { meanOf } from "../../play/dice/notation";
import type { Fight, Fighter } from "../../play/fights/contract";
import { TEAMS } from "../../play/fights/entrants";
import { fightAssuming } from "../../play/fights/fight";
import { type Forecast, FORECAST_FIGHTS, Forecaster, MAX_ROUNDS, roundsBy } from "../../play/fights/forecast";
import { isLabelFor, unnumbered } from "../../play/fights/labels";
import { sum } from "../../text/values";
import type { GameViews } from "../blocks/game-views";
import { Select } from "../controls/fields";
import { Grid, Section } from "../controls/layout";
import { slot, startingAt } from "../view/slots";
import { useView } from "../view/view-context";

const SLICE_MS = 6;
const MOST_SHOWN = 8;
const MOST_BARS = 16;

const ASSUMED = slot(0);

/** Plays the fights a slice at a time, so that typing is never held up. */
function useForecast(fight: Fight, assumed: number): Forecast {
  const { element } = useView();
  const inputs = JSON.stringify([assumed, fight.rules, fight.fighters.map(({ team, sheet }) => [team, sheet])]);
  const forecaster = useMemo(() => {
    const started = new Forecaster(fight, assumed);
    started.runFor(element.closest(".print") ? Infinity : 0);
    return started;
  }, [inputs]);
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

/** Copies of one foe all have the same odds, so one stands for them. */
const distinct = (fight: Fight, team: string): Fighter[] =>
  fight.fighters.filter(
    (fighter, i, all) => fighter.team === team && all.findIndex(({ sheet }) => sheet === fighter.sheet) === i,
  );

const kindOf = ({ name, sheet }: Fighter): string => (isLabelFor(name, sheet.name) ? sheet.name : unnumbered(name));

function Odds({ fight, views, caveat }: { fight: Fight; views: GameViews; caveat: string }): VNode {
  const view = useView();
  const { control, options, initial, assumptions } = views.forecast;
  const assumed = view.get(startingAt(ASSUMED, initial));
  const forecast = useForecast(fight, assumed);
  const { fights, wins, downs } = forecast;
  // A share of simulated fights is an estimate, and never a certainty.
  const estimate = (number: number): string => percent(Math.min(0.999, Math.max(0.001, number / fights)));
  const [party, foes] = [distinct(fight, "party"), distinct(fight, "foes")];
  const hits = (attacker: Fighter, target: Fighter): string =>
    percent(fight.game.fight.hitChance(fight, attacker, target, assumed));
  const median = roundsBy(forecast, 0.5);
  return (
    <div class="oc-forecast" aria-busy={fights < FORECAST_FIGHTS}>
      <div class="oc-columns">
        <Section title="Forecast">
          <div>
            <b class="oc-big">{estimate(wins)}</b> the party wins
          </div>
          <div>
            {median >= MAX_ROUNDS ? `Over ${MAX_ROUNDS} rounds` : `About ${count(median, "round")}`}{" "}
            <small>
              (usually {roundsBy(forecast, 0.1)} to {roundsBy(forecast, 0.9)})
            </small>
          </div>
          <Rounds forecast={forecast} />
        </Section>
        <Section title="Chance of going down">
          {fight.fighters.map(
            ({ name, team }, i) =>
              team === "party" && (
                <div class="oc-risk">
                  <span>{name}</span>
                  <meter class="oc-meter" aria-label={`Risk to ${name}`} value={(downs[i] ?? 0) / fights} />
                  <b>{estimate(downs[i] ?? 0)}</b>
                </div>
              ),
          )}
        </Section>
      </div>
      <div class="oc-scroll" tabIndex={0} role="group" aria-label="Exact odds">
        <Grid
          title="Exact odds: hits them / is hit by them"
          head={["", ...foes.slice(0, MOST_SHOWN).map(kindOf)]}
          rows={party
            .slice(0, MOST_SHOWN * 2)
            .map((member) => [
              kindOf(member),
              ...foes.slice(0, MOST_SHOWN).map((foe) => `${hits(member, foe)} / ${hits(foe, member)}`),
            ])}
        />
      </div>
      <Select
        label={control}
        value={String(assumed)}
        options={options}
        onChange={(value) => view.set(ASSUMED, Number(value))}
      />
      <small>
        {(foes.length > MOST_SHOWN || party.length > MOST_SHOWN * 2) &&
          `The odds cover the first ${MOST_SHOWN} kinds of foe and ${MOST_SHOWN * 2} of the party. `}
        From {fights.toLocaleString("en-US")} simulated fights. {caveat}
        {assumptions}
      </small>
      <small>
        {[...party.slice(0, MOST_SHOWN * 2), ...foes.slice(0, MOST_SHOWN)]
          .map((fighter) => `${kindOf(fighter)}: ${views.forecast.tactic(fighter)}.`)
          .join(" ")}
      </small>
    </div>
  );
}

export function ForecastView({ fight: listed, views }: { fight: Fight; views: GameViews }): VNode {
  const { vault } = useView();
  const averages = listed.unrolled.map((entry) => ({ ...entry, number: Math.max(1, Math.round(meanOf(entry.dice))) }));
  const counts = Object.fromEntries(averages.map(({ key, number }) => [key, number]));
  const fight = averages.length > 0 ? fightAssuming(vault, listed, counts) : listed;
  const beaten = TEAMS.find((side) => fight.fighters.every(({ team, health }) => team !== side || health.down));
  if (beaten)
    return (
      <div class="oc-forecast">
        There is no forecast, since {beaten === "party" ? "nobody in the party" : "no foe"} is standing.
      </div>
    );
  const caveats = averages.map(({ name, dice, number }) => `${name} × ${dice.text} is taken to be ${number}. `);
  return <Odds fight={fight} views={views} caveat={caveats.join("")} />;
}
