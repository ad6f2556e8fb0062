import type { Die } from "../dice/dice";
import type { Health } from "../sheets/contract";
import type { Team } from "./entrants";

/** Who is still up in one simulated fight. Combatants are numbered as in `fight.fighters`. */
export class Ranks {
  readonly up: Uint8Array;
  /** Those standing in the party, and among the foes. */
  private teams: [number[], number[]] = [[], []];
  private teamOf: (0 | 1)[];
  private starters: number[];

  constructor(fighters: { team: Team; health: Health }[]) {
    this.up = new Uint8Array(fighters.length);
    this.teamOf = fighters.map((fighter) => (fighter.team === "party" ? 0 : 1));
    this.starters = fighters.flatMap((fighter, index) => (fighter.health.down ? [] : index));
  }

  reset(): void {
    this.teams = [[], []];
    for (const index of this.starters) {
      this.up[index] = 1;
      this.teams[this.teamOf[index] ?? 0].push(index);
    }
  }

  /** A standing opponent at random. */
  targetFor(attacker: number, die: Die): number | undefined {
    const opponents = this.teams[this.teamOf[attacker] ? 0 : 1];
    return opponents.length > 1 ? opponents[die(opponents.length) - 1] : opponents[0];
  }

  drop(index: number): void {
    if (!this.up[index]) return;
    this.up[index] = 0;
    const team = this.teams[this.teamOf[index] ?? 0];
    team[team.indexOf(index)] = team.at(-1) ?? 0;
    team.pop();
  }

  get over(): boolean {
    return this.teams[0].length === 0 || this.teams[1].length === 0;
  }

  get partyWon(): boolean {
    return this.teams[0].length > 0 && this.teams[1].length === 0;
  }
}

/** A game's way of playing a fight with nobody at the table. */
export interface Simulation {
  begin(die: Die): void;
  round(die: Die, ranks: Ranks): void;
  /** Whether the fight just played left one of the party needing a clap, in a game that has them. */
  needsClap?(): boolean;
}
