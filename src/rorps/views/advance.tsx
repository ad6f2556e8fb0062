import type { VNode } from "preact";
import { count, signed } from "../../markdown/line";
import { sum } from "../../markdown/plain";
import { Button, Stepper } from "../../ui/buttons";
import { KeptInput, plainOptions, Select } from "../../ui/fields";
import { Check } from "../../ui/form-parts";
import type { AwardProps, GameViews } from "../../ui/game-views";
import { usePanel } from "../../ui/panel";
import {
  award as giveAward,
  buy,
  type Features,
  finishCharacter,
  priceText,
  type Purchase,
  purchases,
  raisesToPlace,
} from "../advance";
import { CREATION, creationBudget, featureAt } from "../rules/points";
import { AWARDS, FULL_ODDITY, TRAIT_NAMES, TRAITS } from "../rules/tables";
import { featureOf } from "../sheet";
import type { Hero, Rorps, RorpsSheet } from "../types";

/** Asks which Traits were bought up, by asking for the features that the first 10 points gave. */
function BoughtTraits({
  sheet,
  features,
  onChange,
}: {
  sheet: RorpsSheet;
  features: Features;
  onChange: (features: Features) => void;
}): VNode | null {
  if (raisesToPlace(sheet, {}) === 0) return null;
  return (
    <div class="oc-section">
      <small>
        Which Traits were bought up? Set each to what the first 10 points gave it. Still to place:{" "}
        {raisesToPlace(sheet, features)}.
      </small>
      <div class="oc-row">
        {TRAITS.map((trait) => {
          const ratings = Array.from({ length: Math.min(sheet.traits[trait], CREATION.cap) }, (_, i) => i + 1);
          const options = ratings.map((rating): [string, string] => [
            featureAt(trait, rating),
            `${rating}, ${featureAt(trait, rating)}`,
          ]);
          return (
            <Select
              label={`First ${TRAIT_NAMES[trait]}`}
              value={features[trait] ?? featureOf(sheet, trait)}
              options={options}
              onChange={(feature) => onChange({ ...features, [trait]: feature })}
            />
          );
        })}
      </div>
    </div>
  );
}

export function budgetText(sheet: RorpsSheet): string {
  const { left, budget, traitPoints, skillPoints } = creationBudget(sheet);
  const unspent = (points: number, noun: string): string =>
    points < CREATION.free ? `${count(CREATION.free - points, `${noun} point`)}, ` : "";
  return `${unspent(traitPoints, "Trait")}${unspent(skillPoints, "skill")}${left < 0 ? `−${-left}` : left} of ${budget} Stuff Points left`;
}

export function Creation({ hero }: { hero: Hero }): VNode {
  const panel = usePanel();
  const features = panel.get<Features>("features", {});
  const finish = (): void =>
    raisesToPlace(hero.sheet, features) > 0
      ? panel.set("finishing", true)
      : panel.act((step) => finishCharacter(step, hero, features), "features", "finishing");
  return (
    <div class="oc-creation">
      <span>
        <span class="oc-heading">Creation budget</span> {budgetText(hero.sheet)}
      </span>
      <Button label="Finish character" onClick={finish} />
      {panel.get("finishing", false) && (
        <BoughtTraits sheet={hero.sheet} features={features} onChange={(chosen) => panel.set("features", chosen)} />
      )}
    </div>
  );
}

const NEW_NAME = "Called";

export function Advance({ hero }: { hero: Hero }): VNode {
  const panel = usePanel();
  const all = purchases(hero.sheet);
  const describe = (purchase: Purchase): string => `${purchase.label}, ${priceText(purchase)}`;
  const named = all.filter(({ names }) => names);
  const chosen = named.find((purchase) => describe(purchase) === panel.get("purchase", "")) ?? named[0];
  const buyChosen = (): void => {
    const name = panel.get(NEW_NAME, "");
    if (chosen) panel.act((step) => buy(step, hero, chosen, name), NEW_NAME);
  };
  return (
    <div class="oc-section">
      <small>
        {count(hero.sheet.stuffPoints ?? 0, "Stuff Point")} and {hero.sheet.yen} Yen to spend.
        {all.length === 0 && " That buys nothing yet."}
      </small>
      <div class="oc-row">
        {all.map(
          (purchase) =>
            !purchase.names && (
              <Button
                label={`Buy ${describe(purchase)}`}
                onClick={() => panel.act((step) => buy(step, hero, purchase))}
              >
                {purchase.label} <small>{priceText(purchase)}</small>
              </Button>
            ),
        )}
      </div>
      {chosen && (
        <div class="oc-row">
          <Select
            bare
            label="Something new"
            value={describe(chosen)}
            options={plainOptions(named.map(describe))}
            onChange={(value) => panel.set("purchase", value)}
          />
          <KeptInput label={NEW_NAME} class="oc-wide" onEnter={buyChosen} />
          <Button label="Buy" onClick={buyChosen} />
        </div>
      )}
    </div>
  );
}

export interface SessionAward {
  roleplaying: string;
  laughter: string;
  penalties: string[];
  oddity: number;
  features: Features;
}

const pointsOf = ({ roleplaying, laughter, penalties }: SessionAward): number =>
  (AWARDS.roleplaying[roleplaying] ?? 0) +
  (AWARDS.laughter[laughter] ?? 0) +
  sum(penalties.map((name) => AWARDS.penalties[name] ?? 0));

function Award({ character, award, onChange }: AwardProps<Rorps, SessionAward>): VNode {
  const change = (patch: Partial<SessionAward>): void => onChange({ ...award, ...patch });
  const options = (table: Record<string, number>): [string, string][] => [
    ["", "None"],
    ...Object.entries(table).map(([name, points]): [string, string] => [name, `${name} (${signed(points)})`]),
  ];
  return (
    <>
      <div class="oc-row">
        <Select
          label="Roleplaying"
          value={award.roleplaying}
          options={options(AWARDS.roleplaying)}
          onChange={(roleplaying) => change({ roleplaying })}
        />
        <Select
          label="CM laughed"
          value={award.laughter}
          options={options(AWARDS.laughter)}
          onChange={(laughter) => change({ laughter })}
        />
      </div>
      <div class="oc-row">
        {Object.entries(AWARDS.penalties).map(([name, points]) => (
          <Check
            label={`${name} (${signed(points)})`}
            checked={award.penalties.includes(name)}
            onChange={(on) =>
              change({ penalties: [...award.penalties.filter((other) => other !== name), ...(on ? [name] : [])] })
            }
          />
        ))}
      </div>
      <div class="oc-bar">
        <Stepper
          less="Less Oddity"
          more="More Oddity"
          noLess={award.oddity <= -FULL_ODDITY}
          noMore={award.oddity >= FULL_ODDITY}
          onStep={(by) => change({ oddity: award.oddity + by })}
        >
          <span>{signed(award.oddity)} Oddity</span>
        </Stepper>
        <b>{signed(pointsOf(award))} Stuff Points</b>
      </div>
      <BoughtTraits sheet={character.sheet} features={award.features} onChange={(features) => change({ features })} />
    </>
  );
}

export const wrapUp: GameViews<Rorps, SessionAward>["wrapUp"] = {
  initial: { roleplaying: "Okay", laughter: "", penalties: [], oddity: 0, features: {} },
  ending: "The adventure is over: restore Ouch Points",
  Award,
  give: (step, hero, award, ending) => giveAward(step, hero, { ...award, stuffPoints: pointsOf(award) }, ending),
};
