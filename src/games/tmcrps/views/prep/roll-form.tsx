import type { VNode } from "preact";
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
/** The keys that say who rolls, besides `character`. A block has only one way of saying it. */
const NOBODY = { score: undefined, stats: undefined, skills: undefined, knownFor: undefined, nifties: undefined };

export function RollForm({ written, change }: RollFormProps<Tmcrps>): VNode {
  const view = useView();
  const { against, score } = written;
  const rollers = useRollers(tmcrps, rollerIn(written));
  const opponent = against && optional(() => findCharacter(view, tmcrps, against));
  const isShot = SHOT_KEYS.some((key) => written[key] !== undefined);
  const chooseWho = (who?: string): void =>
    change({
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
        onChange={chooseWho}
      />
      {score === undefined ? (
        <Choice
          label="Rating"
          none="The player's choice"
          value={written.roll && either(written.roll)}
          options={plainOptions(ratingsAmong(rollers))}
          onChange={(roll) => change({ roll: roll ? [roll] : undefined })}
        />
      ) : (
        <NumberChoice
          label="Score"
          numbers={range(-MAX_RATING, MAX_RATING)}
          value={score}
          onChange={(chosen) => change({ score: chosen })}
        />
      )}
      {!isShot && (
        <NumberChoice
          label="Difficulty"
          none="None"
          words={DIFFICULTIES}
          value={written.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
      {SHOT_KEYS.filter((key) => isShot || key === "range").map((key) => (
        <NumberChoice
          key={key}
          label={capitalise(key)}
          none={isShot ? "Not counted" : "Not a missile"}
          words={SHOT_WORDS[key]}
          value={written[key]}
          onChange={(number) => change({ [key]: number, difficulty: undefined })}
        />
      ))}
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
          none={score === undefined || written.roll ? "The same" : "Choose…"}
          value={written.againstRoll && either(written.againstRoll)}
          options={plainOptions(ratingsAmong([opponent]))}
          onChange={(theirs) => change({ againstRoll: theirs ? [theirs] : undefined })}
        />
      )}
    </>
  );
}
