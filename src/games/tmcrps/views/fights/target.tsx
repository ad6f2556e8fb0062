import type { ComponentChildren } from "preact";
import { Select } from "../../../../ui/controls/fields";
import { AttackButton } from "../../../../ui/fights/attack";
import type { TargetProps } from "../../../../ui/fights/fight-views";
import { useView } from "../../../../ui/view/view-context";
import { attack, attackContest } from "../../fights/attacks";
import { BRAWLING, defenceLabel, NO_DODGE, weaponsOf } from "../../fights/weapons";
import { chanceOf } from "../../rolls/rolls";
import { ratingNames } from "../../sheets/sheet";
import type { Tmcrps } from "../../types";
import { chosenAttack, defenceOf } from "./attack-choices";

export function Target({ fight, fighter, attackable }: TargetProps<Tmcrps>): ComponentChildren {
  const view = useView();
  const { current } = fight;
  if (!current || !attackable || fighter.health.down === "dead") return null;
  const { choices: chosen, spends } = chosenAttack(view, current, fighter, fight);
  const { defence } = chosen;
  const dodges = !weaponsOf(current.sheet).get(chosen.weapon)?.missile && !fighter.health.down;
  const offered = [...new Set([defence, ...ratingNames(fighter.sheet), BRAWLING, NO_DODGE])];
  return (
    <>
      {dodges && (
        <Select
          bare
          label={`Defence of ${fighter.name}`}
          value={defence}
          options={offered.map((name) => [name, defenceLabel(fighter.sheet, name)])}
          onChange={(value) => view.set(defenceOf(fighter, fight), value)}
        />
      )}
      <AttackButton
        fight={fight}
        target={fighter}
        chance={chanceOf(attackContest(fight, current, fighter, chosen))}
        expected
        disabled={current.marks.attacked === true || current.health.down !== undefined}
        onClick={() => view.act((transaction) => attack(transaction, fight, fighter, chosen), ...spends)}
      />
    </>
  );
}
