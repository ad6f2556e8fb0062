/** A character's award at the end of a session. */
import type { VNode } from "preact";
import { signed } from "../../../../markdown/line";
import { sum } from "../../../../text/values";
import type { AwardProps, GameViews } from "../../../../ui/blocks/game-views";
import { Stepper } from "../../../../ui/controls/buttons";
import { Select } from "../../../../ui/controls/fields";
import { Check } from "../../../../ui/controls/form-parts";
import { type Features, award as giveAward, type Loot, NO_LOOT } from "../../prep/advance";
import { AWARDS, FULL_ODDITY } from "../../rules/tables";
import { inCreation } from "../../sheets/sheet";
import type { Rorps } from "../../types";
import { BoughtTraits, FinishingSummary } from "./finishing";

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
