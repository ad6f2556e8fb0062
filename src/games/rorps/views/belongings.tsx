import type { VNode } from "preact";
import { LinkedText } from "../../../ui/sheets/note-text";
import { Things } from "../../../ui/sheets/sheet-parts";
import { SPECIAL_ABILITY } from "../rolls/choices";
import type { RorpsCharacter } from "../types";

export function Belongings({ hero }: { hero: RorpsCharacter }): VNode {
  const { stuff, yen, stuffPoints, specialAbility, npc } = hero.sheet;
  return (
    <div class="oc-section" data-source={hero.path}>
      {specialAbility && (
        <div>
          <span class="oc-heading">{SPECIAL_ABILITY}</span> <LinkedText text={specialAbility} />
        </div>
      )}
      <Things title="Stuff" entries={Object.entries(stuff)} />
      {(!npc || yen > 0 || stuffPoints !== undefined) && (
        <div>
          <span class="oc-heading">Yen</span> {yen}{" "}
          {stuffPoints !== undefined && [<span class="oc-heading oc-later">Stuff Points</span>, ` ${stuffPoints}`]}
        </div>
      )}
    </div>
  );
}
