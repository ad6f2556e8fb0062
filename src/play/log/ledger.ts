/** Who did what in a log, followed through renames and changed rolls. */
import { sameName } from "../../text/names";
import { sum } from "../../text/values";
import type { Entry, Fall, RollSide, Tally } from "./log-entries";
import type { Dated } from "./session-entries";

type Rolled = Extract<Entry, { kind: "roll" }>;

/** What a character came by, or had done for them. */
export type Fortune = Extract<Entry, { kind: "clap" | "recovery" | "loot" | "money" | "award" | "recap" }>;

/** Someone whom the log names. */
export interface Actor {
  /** The last that the log gives them. */
  name: string;
  /** Undefined where the log has no record of who the heroes were. */
  isHero?: boolean;
  /** The other heroes who were on record at the same time, and so are not the same person. */
  fellows: Set<Actor>;
  /** Where the links lead in the lines that name them. */
  targets: string[];
}

/** Something that one actor did or underwent, as it finally stood. */
export interface Deed {
  actor: Actor;
  /** Its place among the entries. */
  place: number;
  time: number;
  roll?: RollSide;
  damage?: number;
  fall?: Fall;
  fortune?: Fortune;
}

export const tallyOf = (deeds: Omit<Deed, "actor">[]): Tally => ({
  rolls: deeds.filter(({ roll }) => roll).length,
  successes: deeds.filter(({ roll }) => roll?.succeeded).length,
  damage: sum(deeds.map(({ damage = 0 }) => damage)),
});

export class Ledger {
  /** When the session ended, and at what place in the log. */
  end?: { place: number; time: number };
  readonly deeds: Deed[] = [];
  /** Of namesakes, the last to take the name comes last. */
  readonly actors: Actor[] = [];
  /** Who said the noted line at each place. */
  readonly speakers = new Map<number, Actor>();
  private rolls: { entry: Rolled; deeds: Deed[] }[] = [];
  private changing?: number[];
  /** The heroes on record at the entry that is being read. */
  private heroes?: string[];

  constructor(entries: Dated[]) {
    for (const [place, entry] of entries.entries()) {
      if (entry.heroes !== entries[place - 1]?.heroes) this.meet(entry.heroes);
      this.add(entry, place);
    }
  }

  /** A hero, and someone else who has their name, are two actors. */
  private actor(name: string): Actor {
    const isHero = this.heroes?.some((hero) => sameName(hero, name));
    const namesakes = this.actors.filter((actor) => sameName(actor.name, name));
    const known = namesakes.findLast((actor) => (actor.isHero === false) === (isHero === false));
    const actor = known ??
      (isHero === undefined ? namesakes[0] : undefined) ?? { name, fellows: new Set(), targets: [] };
    if (!namesakes.includes(actor)) this.actors.push(actor);
    actor.isHero ??= isHero;
    return actor;
  }

  private meet(heroes: string[] | undefined): void {
    this.heroes = heroes;
    const party = (heroes ?? []).map((name) => this.actor(name));
    for (const hero of party) for (const other of party) if (other !== hero) hero.fellows.add(other);
  }

  private add(entry: Dated, place: number): void {
    const { time, targets } = entry;
    const by = (name = ""): Deed => {
      const actor = this.actor(name);
      actor.targets.push(...targets);
      return { actor, place, time };
    };
    switch (entry.kind) {
      case "session":
        this.end = entry.event === "ended" ? { place, time } : undefined;
        break;
      case "renamed":
        this.rename(this.heroTypedOver(entry) ?? by(entry.from).actor, entry.to);
        break;
      case "roll changed":
        this.changing = entry.totals;
        break;
      case "roll":
        this.addRoll(
          entry,
          entry.sides.map((roll) => ({ ...by(roll.who), roll })),
        );
        break;
      case "harm":
        this.deeds.push({ ...by(entry.who), damage: entry.damage, fall: entry.fall });
        break;
      case "damage taken back":
        this.takeBack(this.actor(entry.who), entry.damage);
        break;
      case "noted":
        if (entry.who !== undefined) this.speakers.set(place, by(entry.who).actor);
        break;
      case "players' recap":
        break;
      default:
        this.deeds.push({ ...by(entry.who), fortune: entry });
    }
  }

  private takeBack(actor: Actor, damage: number): void {
    const wound = this.deeds.findLast((deed) => deed.actor === actor && deed.damage === damage);
    if (wound) Object.assign(wound, { damage: 0, fall: undefined });
  }

  /** A name that was typed over may have left the record before its rename was logged. */
  private heroTypedOver({ from, to }: { from: string; to: string }): Actor | undefined {
    if (!this.heroes?.includes(to)) return undefined;
    return this.actors.findLast(({ name, isHero }) => isHero !== false && sameName(name, from));
  }

  private rename(actor: Actor, to: string): void {
    // A typed rename is logged only when the references are updated, so there may be play under the new name already.
    const isElsewhere = ({ targets }: Actor): boolean =>
      targets.length > 0 && actor.targets.length > 0 && !targets.some((target) => actor.targets.includes(target));
    for (const early of this.actors) if (sameName(early.name, to) && !isElsewhere(early)) early.isHero ||= actor.isHero;
    if (actor.isHero && this.heroes) this.heroes = [...this.heroes, to];
    actor.name = to;
    this.actors.push(...this.actors.splice(this.actors.indexOf(actor), 1));
  }

  private addRoll(entry: Rolled, deeds: Deed[]): void {
    const { changing } = this;
    this.changing = undefined;
    if (!changing) {
      this.rolls.push({ entry, deeds });
      this.deeds.push(...deeds);
      return;
    }
    const changed = this.rolls.findLast(
      (roll) =>
        roll.entry.attempt === entry.attempt &&
        roll.entry.sides.map(({ total }) => total).join() === changing.join() &&
        roll.deeds.every(({ actor }, i) => actor === deeds[i]?.actor),
    );
    if (!changed) return;
    changed.entry = entry;
    for (const [i, deed] of changed.deeds.entries()) deed.roll = deeds[i]?.roll;
  }
}
