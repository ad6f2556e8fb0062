import type { VNode } from "preact";
import { signed } from "../../../../markdown/line";
import { Button } from "../../../../ui/controls/buttons";
import { plainOptions, Select } from "../../../../ui/controls/fields";
import { CannotAct } from "../../../../ui/fights/attack";
import type { TurnProps } from "../../../../ui/fights/fight-views";
import { useView } from "../../../../ui/view/view-context";
import { otherAction } from "../../fights/attacks";
import { rateHit, unratedHits } from "../../fights/attacks";
import { canAct } from "../../fights/initiative";
import { weaponsOf } from "../../fights/weapons";
import { spendAddsDie } from "../../rules/check";
import { realName } from "../../sheets/sheet";
import type { Rorps } from "../../types";
import { DamageRatings } from "../damage-ratings";
import { ExtraToggles, PoopyToggles } from "../toggles";
import { attackChoices, turnToggles } from "./attack-choices";

export function Turn({ fight, current }: TurnProps<Rorps>): VNode {
  const view = useView();
  const { sheet, marks, name } = current;
  const target = unratedHits(fight)[0]?.target;
  if (target)
    return (
      <>
        <span>
          <b>{name}</b> hit <b>{target.name}</b>. How bad was it?
        </span>
        <DamageRatings next={0} onRate={(damage) => view.act((transaction) => rateHit(transaction, fight, damage))} />
      </>
    );
  if (!canAct(current, fight)) return <CannotAct fighter={current} />;
  const [chosen, choose] = attackChoices(view, current);
  const skills = Object.entries(sheet.skills).map(([skill, rating]): [string, string] => [
    skill,
    `${realName(skill)} ${signed(rating)}`,
  ]);
  const actions = marks.actions ?? 0;
  const left = sheet.traits.bowelControl - actions;
  return (
    <>
      <span>
        <b>{name}</b> {current.health.down ? "is dead, but still acts on the tie" : "is up"}.{" "}
        <small>
          {actions === 0
            ? ""
            : left > 0
              ? `Action ${actions + 1} of ${sheet.traits.bowelControl} would be ${actions} harder.`
              : "No actions are left."}
        </small>
      </span>
      <div class="oc-row">
        <Select
          label="Weapon"
          value={chosen.weapon}
          options={plainOptions([...weaponsOf(sheet).keys()])}
          onChange={(weapon) => choose({ weapon })}
        />
        {skills.length > 0 && (
          <Select
            label="Skill"
            value={chosen.skill?.[0] ?? ""}
            options={[["", "None"], ...skills]}
            onChange={(skill) => choose({ skill: skill ? [skill] : [] })}
          />
        )}
        {skills.length > 0 && !chosen.skill?.[0] && !marks.skill && (
          <small>No skill is added. Pick one if it applies.</small>
        )}
      </div>
      <div class="oc-row">
        <PoopyToggles sheet={sheet} group={turnToggles(name)} />{" "}
        <ExtraToggles
          group={turnToggles(name)}
          canSpend={!marks.spentOddity && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
        />
        <Button
          label="Other action"
          class="oc-quiet"
          disabled={left <= 0}
          title="Counts a task that is not an attack"
          onClick={() => view.act((transaction) => otherAction(transaction, fight))}
        />
      </div>
    </>
  );
}
