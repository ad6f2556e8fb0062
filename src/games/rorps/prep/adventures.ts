import type { GameAdventures } from "../../../play/adventure/contract";
import { usualAttack } from "../fights/weapons";
import { realName } from "../sheets/sheet";
import type { Rorps } from "../types";

export const adventures: GameAdventures<Rorps> = {
  settingTips: [
    "**Simple.** One premise that fits in a sentence is plenty. Leave out the treaties and the family trees.",
    "**Odd, not just dumb.** A small, strange detail that everyone takes seriously beats a heap of nonsense.",
    "**Your own.** The table will spot a film with the names changed, so give it something that only you would think of.",
    "**Famous faces.** Put a celebrity in a bit part. Everyone knows the look and the voice already, and wonders why they are here.",
  ],
  talents: ({ skills, poopyStuffs }) => ({
    skills: [...new Set(Object.keys(skills).map(realName))],
    flaws: Object.keys(poopyStuffs),
  }),
  fightingSkills: (fighter) => usualAttack(fighter).skill?.map(realName) ?? [],
};
