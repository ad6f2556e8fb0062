import type { VNode } from "preact";
import { withoutComments } from "../../../markdown/comments";
import { signed } from "../../../markdown/line";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { Button, Stepper } from "../../../ui/controls/buttons";
import { DamageField, damageIn, NoteField, type NumberDraft } from "../../../ui/controls/fields";
import type { MenuChoice } from "../../../ui/controls/icons";
import { range } from "../../../ui/sheets/referee-screen";
import { slot } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import type { ViewMemory } from "../../../ui/view/view-memory";
import { hurt } from "../fights/damage";
import { MAX_RATING } from "../rules/tables";
import { fullCapacity, health, levelOf } from "../sheets/sheet";
import { heal, setBeans } from "../sheets/vitals";
import type { TmcrpsCharacter, TmcrpsSheet } from "../types";

const TYPED_BEANS = slot<NumberDraft | undefined>(undefined);
const BEANS_ASKED_FOR = slot(false);

/** Beans are for players, though an NPC can be given some. */
const showsBeans = (view: ViewMemory, { npc, beans }: TmcrpsSheet): boolean =>
  !npc || beans > 0 || view.get(BEANS_ASKED_FOR);

export const beansChoice = (view: ViewMemory, sheet: TmcrpsSheet): MenuChoice | false =>
  !showsBeans(view, sheet) && { title: "Coffee Beans", icon: "coffee", choose: () => view.set(BEANS_ASKED_FOR, true) };

function Track({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const { sheet } = hero;
  const [level, full] = [levelOf(sheet), fullCapacity(sheet)];
  const listed = sheet.damageCapacity in sheet.stats;
  const isHurt = sheet.levelsLost > 0;
  const take = (): void => {
    const damage = damageIn(view);
    view.act((transaction) => hurt(transaction, hero, damage()));
  };
  return (
    <div class="oc-section">
      <div>
        <span class="oc-heading">Damage Capacity</span> <b>{isHurt ? signed(level) : "unhurt"}</b>{" "}
        <small>{listed ? `${withoutComments(sheet.damageCapacity)} ${signed(full)}` : "unlisted, 0"}</small>
      </div>
      <div
        class="oc-track"
        role="meter"
        aria-label="Health"
        aria-valuemin={Math.min(level, -MAX_RATING - 1)}
        aria-valuemax={full}
        aria-valuenow={level}
      >
        {range(-MAX_RATING, full).map((step) => (
          <span class={step > level ? "is-lost" : undefined}>{signed(step)}</span>
        ))}
      </div>
      <div class="oc-row oc-tools">
        <DamageField onEnter={take} />
        <Button label="Take damage" onClick={take} />
        {isHurt && (
          <Button
            label="Heal 1 level"
            class="oc-quiet"
            onClick={() => view.act((transaction) => heal(transaction, hero, 1))}
          />
        )}
      </div>
    </div>
  );
}

function Beans({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const { sheet } = hero;
  return (
    <div class="oc-gauge">
      <span class="oc-heading">Coffee Beans</span>
      <Stepper
        less="Lose 1 Coffee Bean"
        more="Gain 1 Coffee Bean"
        onStep={(by) => view.act((transaction) => setBeans(transaction, hero, (beans) => Math.max(0, beans + by)))}
      >
        <NoteField
          bare
          label="Coffee Beans"
          slot={TYPED_BEANS}
          value={sheet.beans}
          most={MAX_COUNT}
          change={(transaction, adjust) => setBeans(transaction, hero, adjust)}
        />
      </Stepper>
      <span class="oc-beans">
        {range(1, Math.min(sheet.beans, 10)).map(() => (
          <i />
        ))}
      </span>
    </div>
  );
}

/** Damage Capacity and Coffee Beans. */
export function VitalSigns({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const { sheet, rules } = hero;
  const { down } = health(sheet, rules);
  return (
    <>
      <div class="oc-row oc-vital-signs">
        <Track hero={hero} />
        {showsBeans(view, sheet) && <Beans hero={hero} />}
      </div>
      {down && (
        <div class="oc-banner">{`${withoutComments(hero.name)} ${down === "dead" ? "is dead" : "has passed out"}.`}</div>
      )}
    </>
  );
}
