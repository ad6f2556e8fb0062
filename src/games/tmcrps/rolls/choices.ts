/** What is chosen for one attack. */
export interface Attack {
  weapon: string;
  bonus?: number;
  /** What the target dodges with. By default, their usual defence. */
  defence?: string;
  /** These three add up to a missile's difficulty. */
  range?: number;
  movement?: number;
  cover?: number;
}
