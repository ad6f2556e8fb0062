import type { VNode } from "preact";
import { count, signed } from "../../../../markdown/line";
import { sum } from "../../../../text/values";
import type { AwardProps, GameViews } from "../../../../ui/blocks/game-views";
import { Button, Stepper } from "../../../../ui/controls/buttons";
import { plainOptions, Select, SlotInput } from "../../../../ui/controls/fields";
import { Check } from "../../../../ui/controls/form-parts";
import { NearMiss, useOffer } from "../../../../ui/sheets/offers";
import { slot } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import {
  buy,
  type Features,
  award as giveAward,
  type Loot,
  NO_LOOT,
  priceText,
  type Purchase,
  purchases,
  similarSkill,
} from "../../prep/advance";
import { AWARDS, FULL_ODDITY } from "../../rules/tables";
import { inCreation } from "../../sheets/sheet";
import type { Rorps, RorpsCharacter } from "../../types";
import { BoughtTraits, FinishingSummary } from "./finishing";

const PURCHASE = slot<string | undefined>(undefined);
const NEW_NAME = slot("");

export function Advance({ hero }: { hero: RorpsCharacter }): VNode {
  const view = useView();
  const all = purchases(hero.sheet);
  const describe = (purchase: Purchase): string => `${purchase.label}, ${priceText(purchase)}`;
  const named = all.filter(({ names }) => names);
  const choice = useOffer(PURCHASE, plainOptions(named.map(describe)));
  const chosen = named.find((purchase) => describe(purchase) === choice.value);
  const name = view.get(NEW_NAME);
  const buyChosen = (certain: boolean): void => {
    const typed = view.get(NEW_NAME);
    if (chosen) view.act((transaction) => buy(transaction, hero, chosen, typed, certain), NEW_NAME);
  };
  const similar = chosen?.names === "skills" && similarSkill(hero.sheet, name);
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
                taps="first"
                onClick={() => view.act((transaction) => buy(transaction, hero, purchase))}
              >
                {purchase.label} <small>{priceText(purchase)}</small>
              </Button>
            ),
        )}
      </div>
      {named.length > 0 && (
        <div class="oc-row">
          <Select bare label="Something new" {...choice} />
          <SlotInput label="Called" slot={NEW_NAME} class="oc-wide" onEnter={() => buyChosen(false)} />
          <Button label="Buy" taps="first" disabled={!chosen} onClick={() => buyChosen(false)} />
        </div>
      )}
      {similar && <NearMiss similar={similar} onCertain={() => buyChosen(true)} />}
    </div>
  );
}

export interface SessionAward {
  roleplaying: string;
  laughter: string;
  penalties: string[];
  oddity: number;
  features: Features;
  loot: Loot;
}

const awardText = ({ stuffPoints, oddity }: { stuffPoints: number; oddity: number }): string =>
  `${signed(stuffPoints)} Stuff Point${Math.abs(stuffPoints) === 1 ? "" : "s"}${oddity ? `, ${signed(oddity)} Oddity` : ""}`;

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
        <b>{awardText({ stuffPoints: pointsOf(award), oddity: 0 })}</b>
      </div>
      {inCreation(character.sheet) && (
        <FinishingSummary sheet={character.sheet} loot={award.loot} onChange={(loot) => change({ loot })} />
      )}
      <BoughtTraits sheet={character.sheet} features={award.features} onChange={(features) => change({ features })} />
    </>
  );
}

export const wrapUp: GameViews<Rorps, SessionAward>["wrapUp"] = {
  initial: { roleplaying: "Okay", laughter: "", penalties: [], oddity: 0, features: {}, loot: NO_LOOT },
  ending: "The adventure is over: restore Ouch Points",
  Award,
  give: (transaction, hero, award, ending) =>
    awardText(giveAward(transaction, hero, { ...award, stuffPoints: pointsOf(award) }, ending)),
};
