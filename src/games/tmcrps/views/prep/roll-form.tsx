import type { VNode } from "preact";
import { optional } from "../../../../index/refusal";
import { findCharacter } from "../../../../play/sheets/character";
import { either } from "../../../../text/names";
import { plainOptions } from "../../../../ui/controls/fields";
import type { RollFormProps } from "../../../../ui/prep/builder-views";
import { CastChoice, Choice, NumberChoice } from "../../../../ui/prep/roll-form";
import { useView } from "../../../../ui/view/view-context";
import { tmcrps } from "../../game";
import { DIFFICULTIES } from "../../rules/tables";
import { ratingNames } from "../../sheets/sheet";
import type { Tmcrps, TmcrpsCharacter } from "../../types";

/** Without anyone who lists a rating, this one stands in. */
const USUAL_RATING = "Dexterity";

function ratingsAmong(characters: TmcrpsCharacter[]): string[] {
  const names = new Set(characters.flatMap(({ sheet }) => ratingNames(sheet)));
  return names.size > 0 ? [...names] : [USUAL_RATING];
}

export const firstRoll = (party: TmcrpsCharacter[]): Tmcrps["roll"] => ({
  roll: ratingsAmong(party).slice(0, 1),
  difficulty: tmcrps.usualDifficulty,
});

export function RollForm({ written, rollers, change }: RollFormProps<Tmcrps>): VNode {
  const view = useView();
  const { against } = written;
  const opponent = against && optional(() => findCharacter(view, tmcrps, against));
  const isShot = (written.range ?? written.movement ?? written.cover) !== undefined;
  return (
    <>
      <Choice
        label="Rating"
        none="The player's choice"
        value={written.roll && either(written.roll)}
        options={plainOptions(ratingsAmong(rollers))}
        onChange={(roll) => change({ roll: roll ? [roll] : undefined })}
      />
      {!isShot && (
        <NumberChoice
          label="Difficulty"
          none="None"
          words={DIFFICULTIES}
          value={written.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
      <CastChoice
        label="Against"
        none="Nobody"
        game={tmcrps}
        value={against}
        onChange={(who) => change({ against: who, againstRoll: undefined })}
      />
      {opponent && (
        <Choice
          label="Their rating"
          none="The same"
          value={written.againstRoll && either(written.againstRoll)}
          options={plainOptions(ratingsAmong([opponent]))}
          onChange={(theirs) => change({ againstRoll: theirs ? [theirs] : undefined })}
        />
      )}
    </>
  );
}
