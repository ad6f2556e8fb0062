import type { VNode } from "preact";
import { plainOptions } from "../../../../ui/controls/fields";
import type { RollFormProps } from "../../../../ui/prep/builder-views";
import { Choice, NumberChoice } from "../../../../ui/prep/roll-form";
import { CHECK_NUMBERS, TRAIT_NAMES, TRAITS } from "../../rules/tables";
import { realName } from "../../sheets/sheet";
import type { Rorps } from "../../types";

const ONE_A_LINE = "\n";

export function RollForm({ written, rollers, change }: RollFormProps<Rorps>): VNode {
  // A block may list several, which then make one option.
  const listChoice = (label: string, key: "skill" | "poopyStuffs", names: string[]): VNode => (
    <Choice
      label={label}
      none="None"
      value={written[key]?.join(ONE_A_LINE)}
      options={plainOptions([...new Set(names)].sort())}
      onChange={(chosen) => change({ [key]: chosen?.split(ONE_A_LINE) })}
    />
  );
  return (
    <>
      <Choice
        label="Trait"
        none="The player's choice"
        value={written.trait}
        options={Object.entries(TRAIT_NAMES)}
        onChange={(chosen) => change({ trait: TRAITS.find((trait) => trait === chosen) })}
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
      <NumberChoice
        label="Check Number"
        none="None"
        words={CHECK_NUMBERS}
        value={written.check}
        onChange={(check) => change({ check })}
      />
    </>
  );
}
