import type { VNode } from "preact";
import { signed } from "../../../markdown/line";
import type { HandoutProps } from "../../../play/handouts/for-players";
import { clamp } from "../../../text/values";
import { Section } from "../../../ui/controls/layout";
import { Boxes, Entries, Entry, HandoutPage, MOST_BOXES } from "../../../ui/handouts/handout";
import { range } from "../../../ui/sheets/referee-screen";
import { LAST_CONSCIOUS_LEVEL } from "../rules/combat";
import { CAPACITY, fullCapacity, levelOf, skillsOf, weaponNote } from "../sheets/sheet";
import type { Tmcrps, TmcrpsSheet } from "../types";

const HOW_TO_ROLL = [
  "Take two dice that you can tell apart, and call one plus and the other minus.",
  "Roll both, take the minus die from the plus die, and add one skill or statistic. Anything unlisted adds 0.",
  "Reach the GM's difficulty and you succeed. Against someone else, you need the higher total.",
  "Double 1 brings something bad, and double 6 something good.",
  "Any other double on the skill that you are known for (★) sets off that Nifty.",
];

const BEAN_BOXES = 10;
const NIFTY_FACES = ["2", "3", "4", "5"];

function Track({ sheet }: { sheet: TmcrpsSheet }): VNode {
  const full = fullCapacity(sheet);
  const statistic = sheet.damageCapacity === CAPACITY ? "" : ` (${sheet.damageCapacity})`;
  return (
    <Section title={CAPACITY + statistic + (sheet.levelsLost > 0 ? `: now ${signed(levelOf(sheet))}` : "")}>
      <Boxes name={CAPACITY} labels={range(LAST_CONSCIOUS_LEVEL, full).reverse().map(signed)} />
      <small>
        Cross off levels from the left. Each soaks up its own number of damage, or at least 1. With none left, you pass
        out.
      </small>
    </Section>
  );
}

export function Handout({ sheet, portrait }: HandoutProps<Tmcrps>): VNode {
  const stats = Object.entries(sheet.stats).map(([name, score]) => ({ name, rating: signed(score) }));
  const skills = skillsOf(sheet).map(({ name, score, stat, knownFor }) => ({
    name: knownFor ? `${name} ★` : name,
    rating: signed(score),
    note: stat,
  }));
  const weapons = Object.entries(sheet.weapons).map(([name, weapon]) => ({ name, note: weaponNote(name, weapon) }));
  const nifties = new Map(Object.entries(sheet.nifties));
  return (
    <HandoutPage sheet={sheet} portrait={portrait} about={[sheet.concept]} howToRoll={HOW_TO_ROLL}>
      <div class="oc-columns">
        <Track sheet={sheet} />
        <Section title={`Coffee Beans: ${sheet.beans}`}>
          <Boxes name="Coffee Beans" labels={range(1, clamp(sheet.beans, BEAN_BOXES, MOST_BOXES)).map(String)} />
        </Section>
      </div>
      <div class="oc-lists">
        <Entries title="Statistics" entries={stats} />
        <Entries title="Skills" entries={skills} />
        <Section title={sheet.knownFor ? `Nifties for ${sheet.knownFor}` : "Nifties"}>
          {NIFTY_FACES.map((face) => (
            <Entry rating={`${face}, ${face}`} name={nifties.get(face) ?? ""} />
          ))}
        </Section>
        <Entries title="Weapons" entries={weapons} />
        {sheet.gifts.length > 0 && <Entries title="Gifts" entries={sheet.gifts.map((name) => ({ name }))} />}
        <Entries title="Stuff" entries={Object.entries(sheet.stuff).map(([name, note]) => ({ name, note }))} />
      </div>
    </HandoutPage>
  );
}
