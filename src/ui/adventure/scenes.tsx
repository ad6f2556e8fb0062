import type { VNode } from "preact";
import { noteName } from "../../index/block";
import { count } from "../../markdown/line";
import type { Beat, NoteFindings } from "../../play/adventure/findings";
import { percent } from "../../play/dice/dice";
import { type Forecast, MAX_ROUNDS, roundsBy } from "../../play/fights/forecast";
import { clamp } from "../../text/values";
import { LongList } from "./long-list";
import { PlaceLink } from "./place-link";
import { forecasts } from "./use-survey";

interface Row {
  beat: Beat;
  forecast?: Forecast;
  /** The scene's note and heading, where this row is their first. */
  scene?: string;
  heading?: string;
}

function rowsOf({ path, beats }: NoteFindings): Row[] {
  const hasParts = beats.some(({ heading }) => heading !== beats[0]?.heading);
  return beats.map((beat, i) => ({
    beat,
    forecast: beat.forecast && forecasts.of(beat.forecast),
    scene: i === 0 ? path : undefined,
    heading: hasParts && beat.heading !== beats[i - 1]?.heading ? beat.heading : undefined,
  }));
}

const Odds = ({ chance, note }: { chance: number; note?: string }): VNode => (
  <>
    {note && <small class="oc-beat-note">{note} </small>}
    <b class={`oc-beat-odds ${chance === 0 ? "is-hopeless" : ""}`} style={{ "--oc-share": chance }}>
      {percent(chance)}
    </b>
  </>
);

function Outlook({ beat, forecast }: Row): VNode | null {
  if (beat.broken) return <small class="oc-beat-odds">needs mending</small>;
  if (beat.chance !== undefined) return <Odds chance={beat.chance} note={beat.best && `best: ${beat.best}`} />;
  if (!beat.forecast) return null;
  if (!forecast)
    return (
      <small class="oc-beat-odds" aria-busy>
        forecasting…
      </small>
    );
  const rounds = roundsBy(forecast, 0.5);
  const length = rounds >= MAX_ROUNDS ? `over ${MAX_ROUNDS} rounds` : `about ${count(rounds, "round")}`;
  // A share of simulated fights is an estimate, and never a certainty.
  return <Odds chance={clamp(forecast.wins / forecast.fights, 0.001, 0.999)} note={`${length}, party wins`} />;
}

function BeatRow(row: Row): VNode {
  const { beat, scene, heading } = row;
  return (
    <li>
      {scene && (
        <div class="oc-scene-name">
          <PlaceLink place={{ path: scene, line: 1 }}>{noteName(scene)}</PlaceLink>
        </div>
      )}
      {heading && <div class="oc-scene-part">{heading}</div>}
      <div class={`oc-beat is-${beat.kind}`}>
        <span class="oc-beat-name">
          <PlaceLink place={beat.place}>{beat.title}</PlaceLink> {beat.detail && <small>{beat.detail}</small>}
        </span>{" "}
        <Outlook {...row} />
      </div>
    </li>
  );
}

export const Scenes = ({ scenes }: { scenes: NoteFindings[] }): VNode => (
  <LongList
    class="oc-scenes"
    items={scenes.flatMap(rowsOf)}
    placeOf={({ beat }) => beat.place}
    shows={({ beat: { kind, title, detail, chance, best, broken, forecast: plan }, forecast, scene, heading }) => [
      kind,
      title,
      detail,
      chance,
      best,
      broken,
      !plan,
      forecast,
      scene,
      heading,
    ]}
    draw={(row) => <BeatRow {...row} />}
  />
);
