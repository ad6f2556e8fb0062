import type { VNode } from "preact";
import { signed } from "../../../markdown/line";
import type { HandoutProps } from "../../../play/handouts/for-players";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { Section } from "../../../ui/controls/layout";
import { Boxes, Entries, Entry, HandoutPage, Tally } from "../../../ui/handouts/handout";
import { range } from "../../../ui/sheets/referee-screen";
import { SPECIAL_ABILITY } from "../rolls/choices";
import * as book from "../rules/tables";
import { featureOf } from "../sheets/sheet";
import type { Rorps } from "../types";

const HOW_TO_ROLL = [
  "Say what you do. The CM names a Trait and a Check Number, which is 1 lower if your special ability helps.",
  "Roll as many dice as that Trait, but never more than your Oddity Points, and keep the highest.",
  "Add your best skill that fits (argue for it!), and take off every Poopy Stuff that gets in the way.",
  "Reach the Check Number and you succeed. If your highest die is 1 or 2, you fail whatever you added.",
  "Once a turn, you can pay an Oddity Point before rolling to get one more die.",
];

interface PointsProps {
  title: string;
  now: number;
  most: number;
  atZero: string;
}

const Points = ({ title, now, most, atZero }: PointsProps): VNode => (
  <Section title={`${title}: ${now === most ? most : `${now} of ${most}`}`}>
    <Boxes name={title} labels={range(1, most).map(String)} />
    <small>{atZero}</small>
  </Section>
);

export function Handout({ sheet, portrait }: HandoutProps<Rorps>): VNode {
  const skills = Object.entries(sheet.skills).map(([skill, rating]) => {
    const [name, note] = halvesOf(skill);
    return { name, note, rating: signed(rating) };
  });
  const poopyStuffs = Object.entries(sheet.poopyStuffs).map(([name, points]) => ({ name, rating: signed(-points) }));
  return (
    <HandoutPage sheet={sheet} portrait={portrait} about={[sheet.race, sheet.concept]} howToRoll={HOW_TO_ROLL}>
      <div class="oc-traits">
        {book.TRAITS.map((trait) => (
          <div class="oc-paper-trait">
            <div>
              {book.TRAIT_NAMES[trait]} <b>{sheet.traits[trait]}</b>
            </div>
            <div>{featureOf(sheet, trait)}</div>
            <small>{book.TRAIT_USES[trait]}</small>
          </div>
        ))}
      </div>
      <div class="oc-columns">
        <Points
          title="Ouch Points"
          now={sheet.ouch}
          most={sheet.maxOuch}
          atZero="At 0 you die, unless everyone claps."
        />
        <Points title="Oddity Points" now={sheet.oddity} most={book.FULL_ODDITY} atZero="At 0 you explode, for good." />
      </div>
      <div class="oc-lists">
        <Entries title="Skills" entries={skills} />
        <Entries title="Poopy Stuffs" entries={poopyStuffs} />
        {sheet.specialAbility && (
          <Section title={SPECIAL_ABILITY}>
            <Entry name={sheet.specialAbility} />
          </Section>
        )}
        <Entries title="Stuff" entries={Object.entries(sheet.stuff).map(([name, note]) => ({ name, note }))} />
      </div>
      <div class="oc-columns">
        <Tally title="Yen" value={sheet.yen} />
        <Tally title="Stuff Points" value={sheet.stuffPoints} />
      </div>
    </HandoutPage>
  );
}
