import type { GameAdventures } from "../../../play/adventure/contract";
import { usualDefence, usualWeapon, weaponsOf } from "../fights/weapons";
import { ratingOf, skillsOf } from "../sheets/sheet";
import type { Tmcrps } from "../types";

export const adventures: GameAdventures<Tmcrps> = {
  talents(sheet) {
    const skills = skillsOf(sheet);
    return {
      skills: skills.flatMap(({ name, score }) => (score >= 0 ? name : [])),
      flaws: skills.flatMap(({ name, score }) => (score < 0 ? name : [])),
    };
  },
  fightingSkills(fighter) {
    const attack = weaponsOf(fighter.sheet).get(usualWeapon(fighter))?.skill ?? "";
    return [attack, usualDefence(fighter)].map((name) => ratingOf(fighter.sheet, name).name);
  },
};
