import type { VNode } from "preact";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { NoteField } from "../../../ui/controls/fields";
import { setYen } from "../prep/advance";
import { setPurse } from "../sheets/vitals";
import type { RorpsCharacter } from "../types";

export function Purse({ hero }: { hero: RorpsCharacter }): VNode {
  const { yen, stuffPoints } = hero.sheet;
  return (
    <div class="oc-row">
      <NoteField
        label="Yen"
        value={yen}
        most={MAX_COUNT}
        change={(transaction, adjust) => setYen(transaction, hero, adjust)}
      />
      {stuffPoints !== undefined && (
        <NoteField
          label="Stuff Points"
          value={stuffPoints}
          most={MAX_COUNT}
          change={(transaction, adjust) => setPurse(transaction, hero, "stuffPoints", adjust)}
        />
      )}
    </div>
  );
}
