import type { ComponentChildren } from "preact";
import { Select } from "../../../../ui/controls/fields";
import { AttackButtons } from "../../../../ui/fights/attack";
import type { TargetProps } from "../../../../ui/fights/fight-views";
import { useView } from "../../../../ui/view/view-context";
import { attackContest } from "../../fights/attacks";
import { defenceLabel, defencesOf, NO_DODGE, weaponsOf } from "../../fights/weapons";
import { chanceOf } from "../../rolls/rolls";
import type { Tmcrps } from "../../types";
import { chosenAttack, pickedDefence } from "./attack-choices";

export function Target(props: TargetProps<Tmcrps>): ComponentChildren {
  const view = useView();
  const { fight, attacker, free, fighter, attackable } = props;
  if (!attackable || fighter.health.down === "dead") return null;
  const chosen = chosenAttack(view, attacker, fighter, fight);
  const { weapon, defence } = chosen.choices;
  const dodges = !weaponsOf(attacker.sheet).get(weapon)?.missile && !fighter.health.down;
  const offered = [...new Set([defence, ...defencesOf(fighter.sheet), NO_DODGE])];
  return (
    <>
      {dodges && (
        <Select
          bare
          label={`Defence of ${fighter.name}`}
          value={defence}
          options={offered.map((name) => [name, defenceLabel(fighter.sheet, name)])}
          onChange={(value) => view.set(pickedDefence(fighter), { round: fight.state?.round, defence: value })}
        />
      )}
      <AttackButtons
        {...props}
        chosen={chosen}
        chance={chanceOf(attackContest(fight, attacker, fighter, chosen.choices))}
        disabled={(!free && attacker.marks.attacked === true) || attacker.health.down !== undefined}
      />
    </>
  );
}
