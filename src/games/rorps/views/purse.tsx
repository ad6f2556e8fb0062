import type { VNode } from "preact";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { NoteField, type NumberDraft } from "../../../ui/controls/fields";
import { slot } from "../../../ui/view/slots";
import { setYen } from "../prep/advance";
import { setPurse } from "../sheets/vitals";
import type { RorpsCharacter } from "../types";

const TYPED_YEN = slot<NumberDraft | undefined>(undefined);
const TYPED_STUFF_POINTS = slot<NumberDraft | undefined>(undefined);

export function Purse({ hero }: { hero: RorpsCharacter }): VNode {
  const { yen, stuffPoints } = hero.sheet;
  return (
    <div class="oc-row">
      <NoteField
        label="Yen"
        slot={TYPED_YEN}
        value={yen}
        most={MAX_COUNT}
        change={(transaction, adjust) => setYen(transaction, hero, adjust)}
      />
      {stuffPoints !== undefined && (
        <NoteField
          label="Stuff Points"
          slot={TYPED_STUFF_POINTS}
          value={stuffPoints}
          most={MAX_COUNT}
          change={(transaction, adjust) => setPurse(transaction, hero, "stuffPoints", adjust)}
        />
      )}
    </div>
  );
}
