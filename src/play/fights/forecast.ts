import { seededDie } from "../dice/dice";
import type { Fight } from "./contract";
import { Ranks, type Simulation } from "./simulation";

export const FORECAST_FIGHTS = 5000;
export const MAX_ROUNDS = 100;
const SEED = 20000101;

export interface Forecast {
  fights: number;
  wins: number;
  /** In how many fights someone in the party needed a clap. Absent in a game that has none. */
  claps?: number;
  /** How many fights lasted each number of rounds. */
  rounds: number[];
  /** In how many fights each combatant went down. */
  downs: number[];
}

/** The number that the fight's block has the forecast assume. */
export const assumedIn = ({ game, block }: Fight): number => game.fight.assumed(block.value?.forecast);

/** Plays a fight over and over, as many times at a go as the caller has time for. */
export class Forecaster {
  readonly forecast: Forecast;
  private die = seededDie(SEED);
  private ranks: Ranks;
  private simulation: Simulation;

  constructor(
    fight: Fight,
    assumed = assumedIn(fight),
    private wanted = FORECAST_FIGHTS,
  ) {
    this.ranks = new Ranks(fight.fighters);
    this.simulation = fight.game.fight.simulation(fight, assumed);
    this.forecast = {
      fights: 0,
      wins: 0,
      claps: this.simulation.needsClap ? 0 : undefined,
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
    if (simulation.needsClap?.()) forecast.claps = (forecast.claps ?? 0) + 1;
    forecast.rounds[round] = (forecast.rounds[round] ?? 0) + 1;
    for (let i = 0; i < ranks.up.length; i++) if (!ranks.up[i]) forecast.downs[i] = (forecast.downs[i] ?? 0) + 1;
  }
}

/** The number of rounds by which this share of fights is over. */
export function roundsBy({ rounds, fights }: Forecast, share: number): number {
  let ended = 0;
  return rounds.findIndex((number) => (ended += number) >= fights * share);
}
