import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { optional } from "../../../../index/refusal";
import { findCharacter } from "../../../../play/sheets/character";
import { capitalise, either } from "../../../../text/names";
import { plainOptions } from "../../../../ui/controls/fields";
import type { RollFormProps } from "../../../../ui/prep/builder-views";
import { CastChoice, Choice, NO_CHARACTER, NumberChoice, useRollers } from "../../../../ui/prep/roll-form";
import { range } from "../../../../ui/sheets/referee-screen";
import { useView } from "../../../../ui/view/view-context";
import { tmcrps } from "../../game";
import { rollerIn, SHOT_WORDS } from "../../rolls/prepare";
import { DIFFICULTIES, MAX_RATING } from "../../rules/tables";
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

const SHOT_KEYS = ["range", "movement", "cover"] as const;
const NO_SHOT = { range: undefined, movement: undefined, cover: undefined };
/** The keys that say who rolls, besides `character`. A block has only one way of saying it. */
const NOBODY = { score: undefined, stats: undefined, skills: undefined, knownFor: undefined, nifties: undefined };

export function RollForm({ written }: RollFormProps<Tmcrps>): VNode {
  const view = useView();
  const { against, score } = written;
  const rollers = useRollers(tmcrps, rollerIn(written));
  const opponent = against && optional(() => findCharacter(view, tmcrps, against));
  const isShot = SHOT_KEYS.some((key) => written[key] !== undefined);
  // The range says whether this is a missile, unless the block had only movement or cover.
  const [rangeDecides] = useState(!isShot || written.range !== undefined);
  const decides = (key: string): boolean => key === "range" && (rangeDecides || !isShot);
  const chooseWho = (who?: string): Tmcrps["roll"] => ({
    ...NOBODY,
    character: who,
    ...(who === NO_CHARACTER && { character: undefined, roll: undefined, score: 0 }),
  });
  return (
    <>
      <CastChoice
        label="Who rolls"
        none="Anyone in the party"
        noCharacter="Nobody, just a score"
        game={tmcrps}
        value={score === undefined ? rollerIn(written) : NO_CHARACTER}
        edits={chooseWho}
      />
      {score === undefined ? (
        <Choice
          label="Rating"
          none="The player's choice"
          value={written.roll && either(written.roll)}
          options={plainOptions(ratingsAmong(rollers))}
          edits={(roll) => ({ roll: roll ? [roll] : undefined })}
        />
      ) : (
        <NumberChoice
          label="Score"
          numbers={range(-MAX_RATING, MAX_RATING)}
          value={score}
          edits={(chosen) => ({ score: chosen })}
        />
      )}
      {!isShot && (
        <NumberChoice
          label="Difficulty"
          none="None"
          words={DIFFICULTIES}
          value={written.difficulty}
          edits={(difficulty) => ({ difficulty })}
        />
      )}
      {SHOT_KEYS.filter((key) => isShot || key === "range").map((key) => (
        <NumberChoice
          key={key}
          label={capitalise(key)}
          none={decides(key) ? "Not a missile" : "Not counted"}
          words={SHOT_WORDS[key]}
          value={written[key]}
          edits={(number) =>
            decides(key) && number === undefined ? NO_SHOT : { [key]: number, difficulty: undefined }
          }
        />
      ))}
      <CastChoice
        label="Against"
        none="Nobody"
        game={tmcrps}
        value={against}
        edits={(who) => ({ against: who, againstRoll: undefined })}
      />
      {opponent && (
        <Choice
          label="Their rating"
          none={score === undefined || written.roll ? "The same" : "Choose…"}
          value={written.againstRoll && either(written.againstRoll)}
          options={plainOptions(ratingsAmong([opponent]))}
          edits={(theirs) => ({ againstRoll: theirs ? [theirs] : undefined })}
        />
      )}
    </>
  );
}
