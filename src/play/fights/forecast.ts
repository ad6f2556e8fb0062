import { type Die, seededDie } from "../dice/dice";
import type { Fight } from "./fight";

export const FORECAST_FIGHTS = 5000;
export const MAX_ROUNDS = 100;
const SEED = 20000101;

/** Who is still up in one simulated fight. Combatants are numbered as in `fight.fighters`. */
export class Ranks {
  readonly up: Uint8Array;
  /** Those standing in the party, and among the foes. */
  private teams: [number[], number[]] = [[], []];
  private teamOf: (0 | 1)[];
  private starters: number[];

  constructor({ fighters }: Fight) {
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
}

export interface Forecast {
  fights: number;
  wins: number;
  /** How many fights lasted each number of rounds. */
  rounds: number[];
  /** In how many fights each combatant went down. */
  downs: number[];
}

/** Plays a fight over and over, as many times at a go as the caller has time for. */
export class Forecaster {
  readonly forecast: Forecast;
  private die = seededDie(SEED);
  private ranks: Ranks;
  private simulation: Simulation;

  constructor(
    fight: Fight,
    assumed: number,
    private wanted = FORECAST_FIGHTS,
  ) {
    this.ranks = new Ranks(fight);
    this.simulation = fight.game.fight.simulation(fight, assumed);
    this.forecast = {
      fights: 0,
      wins: 0,
      rounds: new Array<number>(MAX_ROUNDS + 1).fill(0),
      downs: fight.fighters.map(() => 0),
    };
  }

  /** Returns whether the forecast is complete. */
  runFor(milliseconds: number): boolean {
    const until = performance.now() + milliseconds;
    const between = this.ranks.up.length > 20 ? 1 : 25;
    while (this.forecast.fights < this.wanted) {
      this.playOne();
      if (this.forecast.fights % between === 0 && performance.now() > until) break;
    }
    return this.forecast.fights >= this.wanted;
  }

  private playOne(): void {
    const { ranks, simulation, die, forecast } = this;
    ranks.reset();
    simulation.begin(die);
    let round = 0;
    for (; !ranks.over && round < MAX_ROUNDS; round++) simulation.round(die, ranks);
    forecast.fights++;
    if (ranks.partyWon) forecast.wins++;
    forecast.rounds[round] = (forecast.rounds[round] ?? 0) + 1;
    for (let i = 0; i < ranks.up.length; i++) if (!ranks.up[i]) forecast.downs[i] = (forecast.downs[i] ?? 0) + 1;
  }
}

/** The number of rounds by which this share of fights is over. */
export function roundsBy({ rounds, fights }: Forecast, share: number): number {
  let ended = 0;
  return rounds.findIndex((number) => (ended += number) >= fights * share);
}
