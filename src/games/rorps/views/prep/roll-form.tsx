import type { VNode } from "preact";
import { plainOptions } from "../../../../ui/controls/fields";
import type { RollFormProps } from "../../../../ui/prep/builder-views";
import { CastChoice, Choice, NO_CHARACTER, NumberChoice, useRollers } from "../../../../ui/prep/roll-form";
import { rorps } from "../../game";
import { CHECK_NUMBERS, TRAIT_NAMES, TRAITS } from "../../rules/tables";
import { realName } from "../../sheets/sheet";
import type { Rorps } from "../../types";

const ONE_A_LINE = "\n";

const POOLS = [1, 2, 3, 4, 5, 6];
const BARE_POOL = { pool: 3, character: undefined, trait: undefined, skill: undefined, poopyStuffs: undefined };

export function RollForm({ written }: RollFormProps<Rorps>): VNode {
  const { character, pool } = written;
  const rollers = useRollers(rorps, character);
  // A block may list several, which then make one option.
  const listChoice = (label: string, key: "skill" | "poopyStuffs", names: string[]): VNode => (
    <Choice
      label={label}
      none="None"
      value={written[key]?.join(ONE_A_LINE)}
      options={plainOptions([...new Set(names)].sort())}
      edits={(chosen) => ({ [key]: chosen?.split(ONE_A_LINE) })}
    />
  );
  return (
    <>
      <CastChoice
        label="Who rolls"
        none="Anyone in the party"
        noCharacter="Nobody, just dice"
        game={rorps}
        value={pool ? NO_CHARACTER : character}
        edits={(who) => (who === NO_CHARACTER ? BARE_POOL : { character: who, pool: undefined })}
      />
      {pool ? (
        <NumberChoice label="Dice" numbers={POOLS} value={pool} edits={(dice) => ({ pool: dice })} />
      ) : (
        <>
          <Choice
            label="Trait"
            none="The player's choice"
            value={written.trait}
            options={Object.entries(TRAIT_NAMES)}
            edits={(chosen) => ({ trait: TRAITS.find((trait) => trait === chosen) })}
          />
          {listChoice(
            "Skill",
            "skill",
            rollers.flatMap(({ sheet }) => Object.keys(sheet.skills).map(realName)),
          )}
          {listChoice(
            "Poopy Stuff",
            "poopyStuffs",
            rollers.flatMap(({ sheet }) => Object.keys(sheet.poopyStuffs)),
          )}
        </>
      )}
      <NumberChoice
        label="Check Number"
        none="None"
        words={CHECK_NUMBERS}
        value={written.check}
        edits={(check) => ({ check })}
      />
    </>
  );
}
