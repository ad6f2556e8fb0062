/** An encounter block, read as who is fighting and how things stand. */
import { fold, quote } from "../markdown/names";
import type { Patch } from "../markdown/plain";
import type { Finding } from "../markdown/read-block";
import type { Block } from "./block";
import { type Character, characterFrom } from "./character";
import type { Game, GameTypes, Health, WrittenSheet } from "./game";
import { houseRules } from "./house-rules";
import { Refusal } from "./refusal";
import type { Step } from "./step";
import type { World } from "./world";
import { type Team, nameIn, entrantsFor, labelled } from "./entrants";

export const MAX_COMBATANTS = 200;
export const TOO_MANY = `This fight is past the limit of ${MAX_COMBATANTS} combatants.`;
export const NOT_RUNNING = "This fight is not running.";

export interface Marks {
  weapon?: string;
  target?: string;
  /** Taken out of this fight. */
  left?: boolean;
}

export interface FightState {
  round: number;
  turn?: string;
  /** Who follows in this round, and so takes over if the one whose turn it is disappears. */
  next?: string;
  order?: string[];
  /** The play state of those with no sheet of their own, by label. */
  copies?: Record<string, WrittenSheet>;
  combatants?: Record<string, Marks>;
}

export interface WrittenFight {
  name?: string;
  party?: (string | WrittenSheet)[];
  foes?: (string | WrittenSheet)[];
  hidden?: string[];
  notes?: string;
  state?: FightState;
}

/** A combatant, whose `name` is the label in this fight. */
export interface Fighter<T extends GameTypes = GameTypes> extends Character<T> {
  team: Team;
  hidden: boolean;
  health: Health;
  marks: T["marks"];
  mark(step: Step, patch: Patch<T["marks"]>): void;
  again(world: World): Fighter<T>;
}

export interface Fight<T extends GameTypes = GameTypes> {
  game: Game<T>;
  block: Block<WrittenFight>;
  rules: T["rules"];
  /** In turn order. */
  fighters: Fighter<T>[];
  departed: Fighter<T>[];
  /** Absent until the fight starts. */
  state?: FightState;
  current?: Fighter<T>;
  notices: Finding[];
  named(label: string | undefined): Fighter<T> | undefined;
}

/** Finds state by label in any spelling, and remembers what nobody claimed. */
function byLabel<V>(table: Record<string, V> = {}): {
  take(label: string): [string, V | undefined];
  unclaimed: Map<string, string>;
} {
  const unclaimed = new Map(Object.keys(table).map((key) => [fold(key), key]));
  return {
    unclaimed,
    take(label) {
      const key = unclaimed.get(fold(label));
      unclaimed.delete(fold(label));
      return key === undefined ? [label, undefined] : [key, table[key]];
    },
  };
}

function readFight<T extends GameTypes>(world: World, game: Game<T>, block: Block<WrittenFight>): Fight<T> {
  const written = world.read(block);
  const { state } = written;
  const scope = { world, path: block.path };
  world.requireIndex("the combatants");
  const rules = houseRules(scope, game);
  const entrants = (["party", "foes"] as const).flatMap((team) =>
    (written[team] ?? []).flatMap((entry) => entrantsFor(scope, game, team, entry)),
  );
  if (entrants.reduce((total, entrant) => total + (entrant.count ?? 1), 0) > MAX_COMBATANTS)
    throw new Refusal(TOO_MANY);

  const [copies, combatants] = [byLabel(state?.copies), byLabel(state?.combatants)];
  const hiding = new Map(written.hidden?.map((typed) => [fold(nameIn(typed)), typed]));
  const hidden = new Set<string>();
  const keep = (step: Step, patch: Patch<FightState>): void => {
    if (!step.read(step.current(block)).state) throw new Refusal(NOT_RUNNING);
    step.change(block, { state: patch });
  };
  const entries = labelled(entrants);
  const taken = new Set(entries.map(([label]) => fold(label)));
  const everyone = entries.map(([label, entrant]): Fighter<T> => {
    const { team, template } = entrant;
    let { character } = entrant;
    if (template) {
      const [key, played] = copies.take(label);
      // A fight is read again after every change, so copies in the same state are built once.
      const alike = world.remember(template, () => new Map<string, Character<T>>());
      const id = JSON.stringify(played ?? {});
      const built =
        alike.get(id) ?? characterFrom({ world, path: character.path }, game, { ...template, ...played, npc: true });
      alike.set(id, built);
      character = {
        ...built,
        save(step, patch) {
          // Without this, the conditions that it started with would come back.
          const kept = "conditions" in patch && !patch.conditions && template.conditions ? { conditions: [] } : {};
          keep(step, { copies: { [key]: { ...patch, ...kept } } });
        },
      };
    }
    const [key, marks = {}] = combatants.take(label);
    // A name hides all its copies, unless it is the label of one of them.
    const hiddenAs = [label, character.name, character.name.split(" ")[0] ?? ""]
      .map(fold)
      .find((name, i) => hiding.has(name) && (i === 0 || !taken.has(name)));
    if (hiddenAs) hidden.add(hiddenAs);
    return {
      ...character,
      name: label,
      team,
      marks,
      hidden: hiddenAs !== undefined,
      health: game.health(character.sheet, rules),
      mark: (step, patch) => keep(step, { combatants: { [key]: patch } }),
      again: (later) => requireFighter(fightOf(later, game, block), label),
    };
  });

  const stray = (path: string[], message: string): Finding => ({ severity: "notice", path, message });
  const notices = [
    ...[...new Set([...copies.unclaimed.values(), ...combatants.unclaimed.values()])].map((label) =>
      stray(["state", "copies", label], `${quote(label)} is no longer in this fight. Its state is kept.`),
    ),
    ...[...hiding].flatMap(([name, typed]) =>
      hidden.has(name) ? [] : stray(["hidden"], `Nobody here is named ${quote(typed)}, so nobody is hidden by it.`),
    ),
  ];
  const labels = new Map(everyone.map((fighter) => [fold(fighter.name), fighter]));
  const named = (label = ""): Fighter<T> | undefined => labels.get(fold(label));
  const fighters = game.fight.order(
    everyone.filter((fighter) => !fighter.marks.left),
    state?.order ?? [],
  );
  const present = (label?: string): Fighter<T> | undefined => fighters.find((fighter) => fighter === named(label));
  const current = state && (present(state.turn) ?? present(state.next) ?? fighters.at(state.turn ? -1 : 0));
  if (state?.turn && !present(state.turn)) {
    const then = present(state.next) ? `${current?.name} is up instead` : "Next turn starts a new round";
    notices.push(
      stray(["state", "turn"], `${quote(state.turn)}, whose turn it was, is no longer in this fight. ${then}.`),
    );
  }
  return {
    game,
    block,
    rules,
    fighters,
    departed: everyone.filter((fighter) => fighter.marks.left),
    state,
    current,
    notices,
    named,
  };
}

export function fightOf<T extends GameTypes>(world: World, game: Game<T>, stale: Block<WrittenFight>): Fight<T> {
  const block = world.current(stale);
  return world.remember(block, () => readFight(world, game, block));
}

function requireFighter<T extends GameTypes>(fight: Fight<T>, label: string | undefined): Fighter<T> {
  const fighter = fight.named(label);
  if (!fighter) throw new Refusal(`${quote(label ?? "")} is no longer in this fight.`);
  return fighter;
}

export function healthInWords({ share, down }: Health): string {
  return down ?? (share >= 1 ? "unhurt" : share > 2 / 3 ? "scratched" : share > 1 / 3 ? "hurt" : "badly hurt");
}
