import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type BlockOf, folderOf, noteName } from "../../index/block";
import { count } from "../../markdown/line";
import { readable } from "../../markdown/tables/inline";
import type { Person, Trouble } from "../../play/adventure/findings";
import type { Overview } from "../../play/adventure/overview";
import { gameOf } from "../../play/game";
import { Section } from "../controls/layout";
import { LongList } from "./long-list";
import { PlaceLink } from "./place-link";
import { Scenes } from "./scenes";
import { useSurvey } from "./use-survey";

function tally({ scenes }: Overview): string {
  const beats = scenes.flatMap((scene) => scene.beats);
  const fights = beats.filter(({ kind }) => kind === "fight").length;
  return [count(scenes.length, "scene"), count(beats.length - fights, "check"), count(fights, "fight")].join(" · ");
}

const Troubles = ({ troubles }: { troubles: Trouble[] }): VNode => (
  <Section title={`${count(troubles.length, "problem")} to mend`} class="oc-to-mend">
    <LongList
      class="oc-mend-list"
      items={troubles}
      placeOf={({ place }) => place}
      shows={({ message }) => [message]}
      draw={({ place, message }) => (
        <li>
          <PlaceLink place={place}>
            <span>{message}</span>{" "}
            <small>
              {noteName(place.path)}, line {place.line}
            </small>
          </PlaceLink>
        </li>
      )}
    />
  </Section>
);

const Cast = ({ cast }: { cast: Person[] }): VNode => (
  <Section title="Cast">
    <LongList
      class="oc-people"
      items={cast}
      placeOf={({ place }) => place}
      shows={({ name, concept }) => [name, concept]}
      draw={({ place, name, concept }) => (
        <li>
          <PlaceLink place={place}>{name}</PlaceLink> {concept && <small>{readable(concept)}</small>}
        </li>
      )}
    />
  </Section>
);

const Unused = ({ party }: Pick<Overview, "party">): VNode => (
  <Section title="Not called on">
    <ul class="oc-people">
      {party.map(({ place, name, unused: { skills, flaws } }) => (
        <li>
          <PlaceLink place={place}>{name}</PlaceLink> {skills.length > 0 && <small>Skills: {skills.join(", ")}</small>}{" "}
          {flaws.length > 0 && <small>Flaws: {flaws.join(", ")}</small>}
          {skills.length + flaws.length === 0 && <small>Everything comes up</small>}
        </li>
      ))}
    </ul>
  </Section>
);

function Glance({ overview: { troubles, scenes, cast, party } }: { overview: Overview }): VNode {
  return (
    <>
      {troubles.length > 0 && <Troubles troubles={troubles} />}
      {scenes.length > 0 ? (
        <Section title="Scenes">
          <Scenes scenes={scenes} />
          {party.length === 0 && (
            <small>Checks that anyone may try get their odds once a working party block is near.</small>
          )}
        </Section>
      ) : (
        <small>No scenes yet. Any note in this folder with a check or a fight is one.</small>
      )}
      {cast.length + party.length > 0 && (
        <div class="oc-columns">
          {cast.length > 0 && <Cast cast={cast} />}
          {party.length > 0 && <Unused party={party} />}
        </div>
      )}
    </>
  );
}

function Survey({ block }: { block: BlockOf<"adventure"> }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const overview = useSurvey(gameOf(block), element);
  return (
    <>
      <div class="oc-bar" ref={element}>
        <div class="oc-who">
          <div class="oc-title">{block.name ?? (folderOf(block.path).split("/").at(-1) || "The adventure")}</div>
          <div class="oc-about" aria-busy={!overview}>
            {overview ? tally(overview) : "Reading the folder…"}
          </div>
        </div>
        {overview?.troubles.length === 0 && <span class="oc-all-clear">Nothing to mend</span>}
      </div>
      {overview && <Glance overview={overview} />}
    </>
  );
}

export const AdventureView = ({ block }: { block: BlockOf<"adventure"> }): VNode =>
  block.path ? <Survey block={block} /> : <small>Put this block in a note, and it reads that note's folder.</small>;
