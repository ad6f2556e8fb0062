import type { ComponentChildren, VNode } from "preact";
import { signed } from "../../../../markdown/line";
import type { Fight } from "../../../../play/fights/contract";
import { Button, oddsText, Toggle, withOdds } from "../../../../ui/controls/buttons";
import { AttackButton } from "../../../../ui/fights/attack";
import type { TargetProps } from "../../../../ui/fights/fight-views";
import { slotFamily } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import { attack, attackCheck } from "../../fights/attacks";
import { unratedHits } from "../../fights/attacks";
import { actsAnyway, canAct, tieGoesOn } from "../../fights/initiative";
import { hasSpentOddity, resisting, rollStuns, stunCheck, type StunDue, stunDue } from "../../fights/stuns";
import { chanceOf, planCheck } from "../../rolls/rolls";
import { spendAddsDie } from "../../rules/check";
import { realName } from "../../sheets/sheet";
import { clap } from "../../sheets/vitals";
import type { Rorps } from "../../types";
import { choicesIn, ExtraToggles, PoopyToggles } from "../toggles";
import { chosenAttack } from "./attack-choices";

const stunToggles = slotFamily<readonly string[]>([]);

function StunRoll({ fight, stun }: { fight: Fight<Rorps>; stun: StunDue }): VNode {
  const view = useView();
  const { name, sheet } = stun.fighter;
  const group = stunToggles(name);
  const choices = choicesIn(view, group);
  const chance = chanceOf(planCheck(sheet, stunCheck(stun, choices)));
  const staying = resisting(stun.threat);
  return (
    <>
      {Object.entries(sheet.skills).map(([skill, rating]) => (
        <Toggle group={group} name={realName(skill)} worth={signed(rating)} />
      ))}
      <PoopyToggles sheet={sheet} group={group} />
      <ExtraToggles
        group={group}
        canSpend={!hasSpentOddity(stun.fighter, fight) && spendAddsDie(sheet.traits.buffness, sheet.oddity)}
      />
      <Button
        label={withOdds(`Roll for ${name} to stay ${staying}`, chance)}
        class="oc-roll oc-primary"
        next={1}
        onClick={() => view.act((transaction) => rollStuns(transaction, fight, name, choices), group)}
      >
        Stay {staying} <span class="oc-odds">{oddsText(chance)}</span>
      </Button>
    </>
  );
}

export function Target({ fight, fighter, attackable }: TargetProps<Rorps>): ComponentChildren {
  const view = useView();
  const { current } = fight;
  const { name, health, sheet } = fighter;
  if (!current) return null;
  if (health.down === "dead" && !actsAnyway(fighter, fight))
    return (
      <Button
        label={`Clap for ${name}`}
        class="oc-quiet"
        onClick={() => view.act((transaction) => clap(transaction, fighter))}
      >
        Clap
      </Button>
    );
  const stun = fighter.marks.hurt && !tieGoesOn(fight) ? stunDue(fighter, fight) : undefined;
  const { choices: chosen, spends } = chosenAttack(view, current);
  const plan = planCheck(current.sheet, attackCheck(fight, { attacker: current, target: fighter, choices: chosen }));
  return (
    <>
      {stun && <StunRoll fight={fight} stun={stun} />}
      {attackable && sheet.ouch > 0 && sheet.oddity > 0 && (
        <AttackButton
          fight={fight}
          target={fighter}
          chance={plan.barred ? null : chanceOf(plan)}
          expected={!current.marks.actions}
          disabled={plan.barred !== undefined || unratedHits(fight).length > 0 || !canAct(current, fight)}
          onClick={() => view.act((transaction) => attack(transaction, fight, fighter, chosen), ...spends)}
        />
      )}
    </>
  );
}
