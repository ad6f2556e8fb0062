import type { VNode } from "preact";
import { Grid } from "../../../ui/controls/layout";
import { movement, throwingRange } from "../rules/combat";
import * as book from "../rules/tables";
import type { RorpsSheet } from "../types";

export function Ranges({ sheet: { traits, ouch } }: { sheet: RorpsSheet }): VNode {
  const modes = Object.keys(book.MOVEMENT) as (keyof typeof book.MOVEMENT)[];
  const sizes = Object.keys(book.THROWING) as (keyof typeof book.THROWING)[];
  return (
    <div class="oc-columns">
      <Grid
        title="Feet in a turn, up to Ouch Points"
        rows={modes.map((mode) => [mode, movement(mode, traits.buffness, ouch)])}
      />
      <Grid
        title="Feet thrown"
        head={["", "Usual", "Made to throw"]}
        rows={sizes.map((size) => [
          size,
          throwingRange(size, traits.buffness),
          throwingRange(size, traits.buffness, true),
        ])}
      />
    </div>
  );
}
