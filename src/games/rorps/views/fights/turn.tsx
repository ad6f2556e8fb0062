import type { VNode } from "preact";
import { Button } from "../../../../ui/controls/buttons";
import { BonusField, plainOptions, Select } from "../../../../ui/controls/fields";
import { CannotAct, TurnHead } from "../../../../ui/fights/attack";
import type { TurnProps } from "../../../../ui/fights/fight-views";
import { bonusOf, showPart, slotOfEach } from "../../../../ui/fights/tracker-memory";
import { useView } from "../../../../ui/view/view-context";
import { unratedHits } from "../../fights/attacks";
import { actionsLeft, canAct } from "../../fights/initiative";
import { hasSpentOddity } from "../../fights/stuns";
import { weaponsOf } from "../../fights/weapons";
import { spendAddsDie } from "../../rules/check";
import type { Rorps } from "../../types";
import { ExtraToggles, PoopyToggles } from "../toggles";
import { attackChoices, turnToggles } from "./attack-choices";
import { isAtTask, TaskFields, TaskRolls } from "./other-action";
import { skillOptions } from "./wording";

/** A copy's toggles are seldom used, so they wait to be asked for. */
const showsToggles = slotOfEach(false);

function AttackFields({ attacker }: TurnProps<Rorps>): VNode {
  const [chosen, choose] = attackChoices(useView(), attacker);
  const skills = skillOptions(attacker.sheet);
  return (
    <>
      <Select
        label="Weapon"
        value={chosen.weapon}
        options={plainOptions([...weaponsOf(attacker.sheet).keys()])}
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
      {skills.length > 0 && !chosen.skill?.[0] && !attacker.marks.skill && (
        <small>No skill is added. Pick one if it applies.</small>
      )}
    </>
  );
}

export function Turn(props: TurnProps<Rorps>): VNode {
  const view = useView();
  const { fight, attacker, free } = props;
  const { sheet, marks } = attacker;
  if (!canAct(attacker, fight)) return <CannotAct fighter={attacker} />;
  const [taken, left] = [marks.actions ?? 0, actionsLeft(attacker, fight)];
  const canDoMore = left > 0 && unratedHits(fight).length === 0;
  const atTask = !free && canDoMore && view.get(isAtTask(attacker));
  const toggleTask = (): void => {
    view.set(isAtTask(attacker), !atTask);
    showPart(view, ".oc-turn");
  };
  const note = left > 0 ? `Action ${taken + 1} of ${taken + left} would be ${taken} harder.` : "No actions are left.";
  const spent = free ? hasSpentOddity(attacker, fight) : marks.spentOddity;
  const folded = attacker.copy && !view.get(showsToggles(attacker));
  return (
    <>
      <TurnHead
        {...props}
        doing={attacker.health.down && `is ${attacker.health.down}, but still acts on the tie`}
        note={taken > 0 && note}
      >
        <Button label="Other action" class="oc-quiet" expanded={atTask} disabled={!canDoMore} onClick={toggleTask} />
      </TurnHead>
      <div class="oc-row">
        {atTask ? <TaskFields {...props} /> : <AttackFields {...props} />}
        <BonusField slot={bonusOf(attacker)} />
        {folded && <Button label="Adjust" class="oc-quiet" onClick={() => view.set(showsToggles(attacker), true)} />}
      </div>
      {!folded && (
        <div class="oc-toggles">
          <PoopyToggles sheet={sheet} group={turnToggles(attacker)} />
          <ExtraToggles
            group={turnToggles(attacker)}
            canSpend={!spent && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
          />
        </div>
      )}
      {atTask && <TaskRolls {...props} />}
    </>
  );
}
