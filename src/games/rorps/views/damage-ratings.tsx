import type { VNode } from "preact";
import { Button } from "../../../ui/controls/buttons";
import * as book from "../rules/tables";

export const DamageRatings = ({ onRate, next }: { onRate: (damage: number) => void; next?: number }): VNode => (
  <div class="oc-ratings">
    {book.DAMAGE_RATINGS.map((name, i) => (
      <Button label={`Damage rating ${i + 1}, ${name}`} next={next} onClick={() => onRate(i + 1)}>
        <b>{i + 1}</b> {name}
      </Button>
    ))}
  </div>
);
