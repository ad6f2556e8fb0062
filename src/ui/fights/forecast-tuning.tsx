/** The forecast's controls. Each writes to the fight's block. */
import type { VNode } from "preact";
import type { Fight, Fighter } from "../../play/fights/contract";
import { type Team, TEAMS } from "../../play/fights/entrants";
import { assumedIn } from "../../play/fights/forecast";
import { canLower, type CountedFoe, countedFoes, setAssumed, setTactic, stepCount } from "../../play/fights/tuning";
import type { GameViews } from "../blocks/game-views";
import { Stepper } from "../controls/buttons";
import { Select } from "../controls/fields";
import { useView } from "../view/view-context";

/** Copies of one foe all have the same odds, so one stands for them. */
export const kindsIn = ({ fighters }: Fight, team: Team): Fighter[] =>
  fighters.filter(
    (fighter, i) =>
      fighter.team === team &&
      fighters.findIndex(({ kind, sheet }) => kind === fighter.kind && sheet === fighter.sheet) === i,
  );

function CountStepper({ fight, foe }: { fight: Fight; foe: CountedFoe }): VNode {
  const view = useView();
  return (
    <Stepper
      less={`One fewer ${foe.name}`}
      more={`One more ${foe.name}`}
      noLess={!canLower(foe)}
      onStep={(by) => view.act((transaction) => stepCount(transaction, fight, foe, by))}
    >
      <b>{foe.count}</b>
    </Stepper>
  );
}

export function ForecastTuning({ fight, views }: { fight: Fight; views: GameViews }): VNode {
  const view = useView();
  const { control, options, setting } = views.forecast;
  const counted = countedFoes({ vault: view.vault, path: fight.block.path }, fight.game, fight.block.value?.foes);
  const kinds = TEAMS.flatMap((team) => kindsIn(fight, team));
  const countsOf = (fighter: Fighter): CountedFoe[] =>
    fighter === kinds.find(({ team, kind }) => team === "foes" && kind === fighter.kind)
      ? counted.filter(({ name, copy }) => copy && name === fighter.kind)
      : [];
  const assume = (value: string): void =>
    view.act((transaction) => setAssumed(transaction, fight, { [setting]: Number(value) }));
  return (
    <div class="oc-section">
      {kinds.map((fighter) => (
        <div class="oc-tactic">
          <span class="oc-bar">
            <b>{fighter.kind}</b>
            {countsOf(fighter).map((foe) => (
              <CountStepper fight={fight} foe={foe} />
            ))}
          </span>
          {views.forecast.tactics(fighter).map(({ key, label, value, options: offered }) => (
            <Select
              bare
              label={`${label} of ${fighter.kind}`}
              value={value}
              options={offered}
              onChange={(chosen) =>
                view.act((transaction) => setTactic(transaction, fight, fighter.kind, { [key]: chosen }))
              }
            />
          ))}
        </div>
      ))}
      <Select label={control} value={String(assumedIn(fight))} options={options} onChange={assume} />
    </div>
  );
}
