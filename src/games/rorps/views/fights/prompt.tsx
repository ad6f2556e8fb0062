/** What the tracker asks under the row of someone who has been hit. */
import type { VNode } from "preact";
import { signed } from "../../../../markdown/line";
import type { Fight } from "../../../../play/fights/contract";
import { passIfSettled } from "../../../../play/fights/extra-attacks";
import type { Action } from "../../../../play/transactions/transaction";
import { Button, oddsText, Toggle, withOdds } from "../../../../ui/controls/buttons";
import { SlotInput } from "../../../../ui/controls/fields";
import type { RowProps } from "../../../../ui/fights/fight-views";
import { slotOfEach } from "../../../../ui/fights/tracker-memory";
import { useView } from "../../../../ui/view/view-context";
import { type Hit, rateHit } from "../../fights/attacks";
import { hasSpentOddity, resisting, rollStuns, stunCheck, type StunDue, stunToRoll } from "../../fights/stuns";
import { chanceOf, planCheck } from "../../rolls/rolls";
import { spendAddsDie } from "../../rules/check";
import { realName } from "../../sheets/sheet";
import type { Rorps } from "../../types";
import { DamageRatings } from "../damage-ratings";
import { choicesIn, ExtraToggles, PoopyToggles } from "../toggles";
import { hitsToRate } from "./attack-choices";

const stunToggles = slotOfEach<readonly string[]>([]);
const descriptionBy = slotOfEach("");

function RateHit({ fight, hit, more }: { fight: Fight<Rorps>; hit: Hit; more: number }): VNode {
  const view = useView();
  const description = descriptionBy(hit.attacker);
  const rate = (damage: number): void => {
    const described = view.get(description);
    view.act((transaction) => {
      rateHit(transaction, fight, damage, described);
      transaction.memory.push({ unmake: () => view.keep(description, described) });
    }, description);
  };
  return (
    <div class="oc-prompt" data-step>
      <span>
        <b>{hit.attacker.name}</b> hit. How bad was it? {more > 0 && <small>{more} more to rate</small>}
      </span>
      <SlotInput bare label="Description" slot={description} placeholder="Describe the attack, for the log" />
      <DamageRatings next={0} onRate={rate} />
    </div>
  );
}

function StunRoll({ fight, stun }: { fight: Fight<Rorps>; stun: StunDue }): VNode {
  const view = useView();
  const { name, sheet } = stun.fighter;
  const group = stunToggles(stun.fighter);
  const choices = choicesIn(view, group);
  const chance = chanceOf(planCheck(sheet, stunCheck(stun, choices)));
  const staying = resisting(stun.threat);
  const roll: Action = (transaction) => {
    rollStuns(transaction, fight, ({ id }) => id === stun.fighter.id, choices);
    passIfSettled(transaction, fight);
  };
  return (
    <div class="oc-prompt" data-step>
      <div class="oc-toggles">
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
          onClick={() => view.act(roll, group)}
        >
          Stay {staying} <span class="oc-odds">{oddsText(chance)}</span>
        </Button>
      </div>
    </div>
  );
}

export function Prompt({ fight, fighter }: RowProps<Rorps>): VNode | null {
  const hits = hitsToRate(useView(), fight);
  const [hit] = hits;
  if (hit) {
    // Someone who has left the fight has no row to be asked under.
    const asked = fight.fighters.includes(hit.target) ? hit.target : hit.attacker;
    return asked === fighter ? <RateHit fight={fight} hit={hit} more={hits.length - 1} /> : null;
  }
  const stun = stunToRoll(fighter, fight);
  return stun ? <StunRoll fight={fight} stun={stun} /> : null;
}
