/** A task in a fight that is not an attack. */
import type { VNode } from "preact";
import type { Roll } from "../../../../play/rolls/roll";
import { Button, RollButton, rollOrRefusal } from "../../../../ui/controls/buttons";
import { Select, TargetField, wholeIn } from "../../../../ui/controls/fields";
import type { TurnProps } from "../../../../ui/fights/fight-views";
import { slotOfEach } from "../../../../ui/fights/tracker-memory";
import { useView } from "../../../../ui/view/view-context";
import { asNextAction, otherAction } from "../../fights/attacks";
import { checkRoll } from "../../rolls/rolls";
import { CHECK_NUMBERS, type Trait, TRAIT_NAMES, TRAITS } from "../../rules/tables";
import type { Rorps } from "../../types";
import { CHECK_NUMBER, TYPED_CHECK_NUMBER } from "../trait-rolls";
import { chosenAttack } from "./attack-choices";
import { skillOptions } from "./wording";

/** Whether the turn's panel is set for a task. */
export const isAtTask = slotOfEach(false);
const taskSkill = slotOfEach("");

export function TaskFields({ attacker }: TurnProps<Rorps>): VNode {
  const view = useView();
  const skills = skillOptions(attacker.sheet);
  return (
    <>
      <TargetField label={CHECK_NUMBER} slot={TYPED_CHECK_NUMBER} words={CHECK_NUMBERS} />
      {skills.length > 0 && (
        <Select
          label="Skill"
          value={view.get(taskSkill(attacker))}
          options={[["", "None"], ...skills]}
          onChange={(skill) => view.set(taskSkill(attacker), skill)}
        />
      )}
    </>
  );
}

export function TaskRolls({ fight, attacker }: TurnProps<Rorps>): VNode {
  const view = useView();
  const { choices, spends, refusal } = chosenAttack(view, attacker);
  const skill = view.get(taskSkill(attacker));
  const used = [...spends, taskSkill(attacker), isAtTask(attacker)];
  const rollOf = (trait: Trait): Roll => {
    if (refusal) throw refusal;
    const check = wholeIn(CHECK_NUMBER, view.get(TYPED_CHECK_NUMBER));
    const task = { ...choices, skill: skill ? [skill] : [], trait, check };
    const { title, chance } = checkRoll(attacker, asNextAction(attacker, task));
    return { title, chance, perform: (transaction) => otherAction(transaction, fight, task) };
  };
  return (
    <div class="oc-toggles">
      {TRAITS.map((trait) => (
        <RollButton subject={TRAIT_NAMES[trait]} roll={rollOrRefusal(() => rollOf(trait))} spends={used} class="">
          {TRAIT_NAMES[trait]}
        </RollButton>
      ))}
      <Button
        label="No roll"
        class="oc-quiet"
        title="Counts the action, and rolls nothing"
        onClick={() => view.act((transaction) => otherAction(transaction, fight), isAtTask(attacker))}
      />
    </div>
  );
}
