import type { VNode } from "preact";
import { signed } from "../../../markdown/line";
import { type Roll, rolling } from "../../../play/rolls/roll";
import { tidy } from "../../../text/names";
import { Button, oddsText, RollButton, rollOrRefusal, withOdds } from "../../../ui/controls/buttons";
import { SlotInput, TableDice, TargetField, wholeIn } from "../../../ui/controls/fields";
import { Section } from "../../../ui/controls/layout";
import { slot } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { contestRoll, effortOf } from "../rolls/rolls";
import { DIFFICULTIES } from "../rules/tables";
import { likelyRating, type Rating, ratingOf, skillsOf, statsOf } from "../sheets/sheet";
import type { TmcrpsCharacter } from "../types";

export const DIFFICULTY = "Difficulty";
export const TYPED_DIFFICULTY = slot("1");
const OTHER = "Anything else";
const TYPED_OTHER = slot("");

/** A button for each statistic and skill, and a way to roll anything else. */
export function RatingRolls({ hero, compact }: { hero: TmcrpsCharacter; compact: boolean }): VNode {
  const view = useView();
  const { sheet } = hero;
  const rollOf = (name: string): Roll =>
    rollOrRefusal(() =>
      contestRoll({ actor: effortOf(hero, name), difficulty: wholeIn(DIFFICULTY, view.get(TYPED_DIFFICULTY)) }),
    );
  const button = ({ name, score, knownFor }: Rating, note?: string): VNode => (
    <RollButton
      key={name}
      subject={name}
      shows={[!compact && note, signed(score)]}
      roll={rollOf(name)}
      class="oc-rating"
    >
      <span>
        {name}
        {knownFor && <i title="Known for this"> ★</i>} {note && !compact && <small>{note}</small>}
      </span>{" "}
      <b>{signed(score)}</b>
    </RollButton>
  );
  const [stats, skills] = [statsOf(sheet), skillsOf(sheet)];
  const statButtons = stats.map((stat) => button(stat, stat.score === sheet.stats[stat.name] ? undefined : "wounded"));
  const skillButtons = skills.map((skill) => button(skill, skill.stat && `${skill.stat}, cap ${signed(skill.cap)}`));
  const other = tidy(view.get(TYPED_OTHER)).slice(0, 200);
  const meant = other ? likelyRating(sheet, other) : undefined;
  const listed = other !== "" && ratingOf(sheet, other).kind !== "unlisted";
  const otherRoll = rollOf(other || "something");
  const rollOther = (): void => view.act(rolling(otherRoll));
  return (
    <>
      {" "}
      <div class="oc-row oc-tools">
        <TargetField label={DIFFICULTY} slot={TYPED_DIFFICULTY} words={DIFFICULTIES} />
        <TableDice />
        <span class="oc-row">
          <SlotInput
            bare
            label={OTHER}
            slot={TYPED_OTHER}
            placeholder={OTHER}
            onEnter={() => other && !meant && rollOther()}
          />
          {meant && <Button label={`Did you mean ${meant}?`} onClick={() => view.set(TYPED_OTHER, meant)} />}
          <Button
            label={withOdds(listed ? `Roll ${other}` : "Roll unlisted", otherRoll.chance)}
            control="Roll unlisted"
            class="oc-roll"
            onClick={rollOther}
          >
            {listed ? `Roll ${other}` : "Roll unlisted"} <span class="oc-odds">{oddsText(otherRoll.chance)}</span>
          </Button>
        </span>
      </div>
      {compact ? (
        <div class="oc-toggles">{[...statButtons, ...skillButtons]}</div>
      ) : (
        <div class="oc-columns">
          {stats.length > 0 && <Section title="Statistics">{statButtons}</Section>}
          {skills.length > 0 && <Section title="Skills">{skillButtons}</Section>}
        </div>
      )}
    </>
  );
}
