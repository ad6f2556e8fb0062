import type { Block } from "./block";
import { fightOf, type WrittenFight } from "./fight";
import { optional } from "./refusal";
import type { Result } from "./roll";
import type { World } from "./world";

/** Whether a roll names someone whom any of these fights hides, by label or by the name on the sheet. */
export function isSecret(world: World, fights: Block<WrittenFight>[], { line }: Result): boolean {
  const named = new Set(line.flatMap((part) => (typeof part === "string" ? [] : part.bold)));
  return fights.some((block) => {
    if (block.value ? !block.value.hidden : !/hidden/i.test(block.source)) return false;
    const fight = optional(() => fightOf(world, block.game, block));
    // Nobody knows who is hidden in a fight that cannot be read, so while it runs no roll is safe to show.
    if (!fight) return /^\s*state\s*:/im.test(block.source);
    return [...fight.fighters, ...fight.departed].some(
      ({ hidden, name, sheet }) => hidden && (named.has(name) || named.has(sheet.name)),
    );
  });
}
