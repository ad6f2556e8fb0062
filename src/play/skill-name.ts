/** Both games write a skill as two halves round a slash. It has been through `tidySkill`, so the slash is spaced. */
export function halvesOf(skill: string): [string, string?] {
  const [, first, second] = /^(.*\S) \/ (\S.*)$/.exec(skill) ?? [];
  return first ? [first, second] : [skill];
}

/** Spaces the slash between the halves. One typed tight counts only before a second half that `fits`. */
export function tidySkill(skill: string, fits = /./): string {
  const [, first, second = ""] = /^(.*\S) ?\/ ?(\S.*)$/.exec(skill) ?? [];
  return first && !skill.includes(" / ") && fits.test(second) ? `${first.trim()} / ${second}` : skill;
}
