/** Both games write a skill as two halves round a slash. A spaced slash wins, so "w/ codfish / melee" splits once. */
export function halvesOf(skill: string): [string, string?] {
  const [, first, second] = /^(.*\S) \/ (\S.*)$/.exec(skill) ?? /^(.*\S) ?\/ ?(\S.*)$/.exec(skill) ?? [];
  return first ? [first, second] : [skill];
}

export const tidySkill = (skill: string): string => halvesOf(skill).join(" / ");
