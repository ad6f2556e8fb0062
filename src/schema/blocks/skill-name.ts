import { commentsIn } from "../../markdown/comments";
import { linksIn } from "../../markdown/links";
import { applyEdits, merged } from "../../text/edits";

/** The skill at the same length, without the slashes of links, comments and closing tags. Half of one is not known for one. */
function ownSlashes(skill: string): string {
  if (!/[[%<]/.test(skill)) return skill;
  const others = merged([...commentsIn(skill), ...linksIn(skill)]);
  const edits = others.map(({ from, to }) => ({ from, to, insert: "_".repeat(to - from) }));
  return applyEdits(skill, edits).replaceAll("</", "<_");
}

/** Both games write a skill as two halves round a slash. It has been through `tidySkill`, so the slash is spaced. */
export function halvesOf(skill: string): [string, string?] {
  const slash = ownSlashes(skill).lastIndexOf(" / ");
  return slash > 0 ? [skill.slice(0, slash), skill.slice(slash + 3)] : [skill];
}

/** Spaces the slash between the halves. One typed tight counts only before a second half that `fits`. */
export function tidySkill(skill: string, fits = /./): string {
  if (!skill.includes("/")) return skill;
  const own = ownSlashes(skill);
  const [, first, second = ""] = (!own.includes(" / ") && /^(.*\S) ?\/ ?(\S.*)$/.exec(own)) || [];
  const last = skill.slice(skill.length - second.length);
  return first && fits.test(last) ? `${skill.slice(0, first.length).trim()} / ${last}` : skill;
}
