import type { ComponentChildren, VNode } from "preact";
import { count, signed } from "../../../markdown/line";
import { capitalise, findName } from "../../../text/names";
import { Stepper } from "../../../ui/controls/buttons";
import { Folds, Grid } from "../../../ui/controls/layout";
import { House, numbered, OddsGrid, range, RuleSelect } from "../../../ui/sheets/referee-screen";
import { slot } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { checkChance } from "../rules/check";
import { CREATION, NEW_SKILL_COST, raiseSkillCost, raiseTraitCost, YEN_PER_POINT } from "../rules/points";
import * as book from "../rules/tables";
import type { Rules, WrittenRules } from "../types";

const ATTACK_WAYS = { "5": "5", buffness: "Target's Buffness + 2", weapon: "By weapon size" };

const ODDITY = [
  ["Spend 1, once a turn", "One more die"],
  ["A hit rated Groan", "−1"],
  ["A Salted Paper Cut", "+1"],
  ["Dull or fine play", "As the CM says"],
  ["Dice in a roll", "No more than Oddity"],
];

const DEATH = [
  ["No Ouch Points", "Dead until clapped"],
  ["The others all clap", "Back, at full Ouch"],
  ["No Oddity Points", "Explodes, for good"],
  ["Between adventures", "All Ouch returns"],
  ["Accidents", "Rated like a hit"],
];

const bySize = (
  numbers: Record<string, number>,
  examples: Record<string, string>,
  show: (number: number) => string,
): ComponentChildren[][] =>
  Object.entries(numbers).map(([size, number]) => [
    [capitalise(size), " ", <small>{examples[size]}</small>],
    show(number),
  ]);

const BONUS = slot(0);

export function Screen({ rules, written }: { rules: Rules; written: WrittenRules }): VNode {
  const view = useView();
  const bonus = view.get(BONUS);
  const extraActions = rules.extraActions !== false;
  const entry = (name: string, own?: object): VNode => (
    <House changed={own !== undefined && name in own}>
      {findName(rules.omit, name) ? <s title="Kept out of pickers">{name}</s> : name}
    </House>
  );
  const times = (factor: number): string => `Buffness × ${factor}`;
  const homebrew = [
    ...Object.entries(written.races ?? {}),
    ...Object.entries(written.poopyStuffs ?? {}).map(([name, points]) => [name, count(points, "point")]),
  ];
  return (
    <>
      <div class="oc-title">CowMaster's screen</div>
      <div class="oc-row">
        <RuleSelect
          label="Attack check"
          rule="attackCheck"
          value={rules.attackCheck}
          options={Object.entries(ATTACK_WAYS)}
        />
        <RuleSelect
          label="Stun"
          rule="stun"
          value={rules.stun}
          options={[
            [false, "Off"],
            [true, "On"],
          ]}
        />
        <RuleSelect
          label="Extra actions"
          rule="extraActions"
          value={extraActions}
          options={[
            [true, "On"],
            [false, "Off"],
          ]}
        />
      </div>
      {homebrew.length > 0 && (
        <div class="oc-section">
          {homebrew.map(([name, about]) => (
            <div>
              <House changed>
                <b>{name}</b>
              </House>{" "}
              {about}
            </div>
          ))}
        </div>
      )}
      <div class="oc-screen">
        <Grid
          title="Checks"
          rows={[
            ["Initiative", "Buffness + Hair Color"],
            ["Highest die 1 or 2", "Always fails"],
            ["Special ability", "Check −1"],
            ["Tied initiative", "They act at once"],
            ["Actions in a turn", extraActions ? "Up to Bowel Control" : "One"],
            ...(extraActions ? [["Each extra action", "Check +1"]] : []),
          ]}
        />
        <Grid
          title="Which Trait"
          rows={book.TRAITS.map((trait) => [book.TRAIT_NAMES[trait], capitalise(book.TRAIT_USES[trait])])}
        />
        <Grid title="Check Numbers" rows={numbered(book.CHECK_NUMBERS)} />
        <Grid title="Damage" rows={book.DAMAGE_RATINGS.map((name, i) => [name, i + 1])} />
        <Grid title={`Oddity Points, ${book.FULL_ODDITY} at most`} rows={ODDITY} />
        <Grid title="Death and healing" rows={DEATH} />
        <Grid title="Attack check, by weapon" rows={bySize(book.WEAPON_CHECKS, book.WEAPON_EXAMPLES, String)} />
        <Grid
          title="Stun: a turn's damage against Ouch"
          rows={[
            ["All", "Splat"],
            ["Half", "Buffness vs damage, or out"],
            ["A quarter", "Buffness vs damage + 1, or fall"],
          ]}
        />
        <Grid title="Feet in a turn, up to Ouch" rows={numbered(book.MOVEMENT, times)} />
        <Grid title="Feet thrown, +5 if made for it" rows={bySize(book.THROWING, book.THROWN_EXAMPLES, times)} />
        <Grid
          title="Session awards"
          rows={[
            ...numbered(book.AWARDS.roleplaying, signed).map(([name, points]) => [["Roleplaying: ", name], points]),
            ...numbered(book.AWARDS.laughter, signed).map(([name, points]) => [["Laughs: ", name], points]),
            ...numbered(book.AWARDS.penalties, signed),
          ]}
        />
        <Grid
          title="Stuff Point prices"
          head={["", "At creation", "In play"]}
          rows={[
            ["Trait +1", CREATION.trait, `rating × ${raiseTraitCost(1)}`],
            ["Skill +1", CREATION.skill, `rating × ${raiseSkillCost(1)}`],
            ["New skill", CREATION.skill, NEW_SKILL_COST],
            [`${YEN_PER_POINT} Yen`, 1, 1],
            ...Object.entries(book.STUFF_PRICES).map(([kind, { yen, points }]) => [
              capitalise(kind),
              `${yen} Yen`,
              points,
            ]),
          ]}
        />
      </div>
      <OddsGrid
        title="Odds, by dice and Check Number"
        rows={range(1, 6).map((dice) => [count(dice, "die", "dice"), dice])}
        columns={range(2, 10)}
        chance={(dice, check) => checkChance(dice, bonus, check)}
      />
      <Stepper less="Lower the bonus" more="Raise the bonus" onStep={(by) => view.set(BONUS, bonus + by)}>
        <span>Skill less Poopy Stuffs: {signed(bonus)}</span>
      </Stepper>
      <Folds
        parts={{
          Features: () => (
            <Grid
              title="Features"
              head={["", "1", "2", "3", "4"]}
              rows={book.TRAITS.map((trait) => [book.TRAIT_NAMES[trait], ...book.FEATURES[trait]])}
            />
          ),
          Races: () => (
            <Grid
              title="Races"
              rows={Object.entries(rules.races).map(([name, ability]) => [entry(name, written.races), ability])}
            />
          ),
          "Poopy Stuffs": () => (
            <Grid
              title="Poopy Stuffs"
              rows={range(1, 5).map((points) => [
                count(points, "point"),
                Object.keys(rules.poopyStuffs)
                  .filter((name) => rules.poopyStuffs[name] === points)
                  .map((name, i) => [i > 0 && ", ", entry(name, written.poopyStuffs)]),
              ])}
            />
          ),
        }}
      />
    </>
  );
}
