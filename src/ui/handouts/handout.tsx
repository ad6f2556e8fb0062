/** The parts of a sheet that is played from on paper. None of them is a control. */
import type { ComponentChildren, VNode } from "preact";
import type { HandoutProps } from "../../play/handouts/for-players";
import { aboutLine } from "../../play/sheets/sheet-text";
import { initialOf } from "../../text/names";
import { Section } from "../controls/layout";
import { Picture } from "../players/picture";

/** More than this are quicker to write as a number. */
export const MOST_BOXES = 36;

/** A line to write on. */
export const Blank = (): VNode => <span class="oc-blank" />;

/** An empty box for each label. */
export const Boxes = ({ name, labels }: { name: string; labels: string[] }): VNode =>
  labels.length > MOST_BOXES ? (
    <Blank />
  ) : (
    <div class="oc-boxes" role="img" aria-label={`${labels.length} boxes for ${name}`}>
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </div>
  );

interface EntryProps {
  /** Empty leaves a line for it. */
  name: string;
  /** Goes before the name. */
  rating?: string;
  note?: string | null;
}

export const Entry = ({ name, rating, note }: EntryProps): VNode => (
  <div class="oc-entry">
    {rating && <b>{rating}</b>}{" "}
    {name ? (
      <span>
        {name} {note && <small>{note}</small>}
      </span>
    ) : (
      <Blank />
    )}
  </div>
);

/** A list with room for what is gained in play. */
const LONG_LIST = 8;

export const Entries = ({ title, entries }: { title: string; entries: EntryProps[] }): VNode => (
  <Section title={title} class={entries.length >= LONG_LIST ? "is-long" : ""}>
    {entries.map((entry) => (
      <Entry {...entry} />
    ))}
    <Blank />
  </Section>
);

/** A number that changes in play: what it is now, and room for what it becomes. */
export const Tally = ({ title, value }: { title: string; value?: number }): VNode => (
  <div class="oc-entry">
    <span class="oc-heading">{title}</span> {value} <Blank />
  </div>
);

interface PageProps extends HandoutProps {
  about: (string | undefined)[];
  howToRoll: string[];
  children: ComponentChildren;
}

export function HandoutPage({ sheet, portrait, about, howToRoll, children }: PageProps): VNode {
  return (
    <div class="oc-page">
      <div class="oc-header">
        {portrait ? (
          <Picture path={portrait} class="oc-portrait" alt={`Portrait of ${sheet.name}`} />
        ) : (
          <span class="oc-portrait" data-initial={initialOf(sheet.name)} />
        )}
        <div class="oc-who">
          <div class="oc-name">{sheet.name}</div>
          <div class="oc-about">{aboutLine(sheet, about)}</div>
        </div>
      </div>
      {children}
      <div class="oc-entry">
        <span class="oc-heading">Conditions</span> {sheet.conditions.join(", ")} <Blank />
      </div>
      <Section title="Scribbles" class="oc-scribbles">
        <div />
      </Section>
      <Section title="How to roll" class="oc-how-to-roll">
        <ol>
          {howToRoll.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      </Section>
    </div>
  );
}
