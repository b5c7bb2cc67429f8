/** Where a run has got to. */
export interface Progress {
  /** The step that is running. */
  stage: string;
  /** How much of the whole run is done, from 0 to 1. It never goes back. */
  fraction: number;
  /** An estimate, absent until there is enough to go on. */
  secondsLeft?: number;
}

/** The steps of a run, each with its expected cost in any one unit. */
export type Costs<Step extends string> = Partial<Record<Step, number>>;

/** Turns steps' shares into progress of the whole run. */
export class Tracker<Step extends string> {
  readonly #started = performance.now();
  readonly #costs: Costs<Step> = {};
  readonly #done = new Map<Step, number>();
  #total = 0;
  #spent = 0;

  constructor(costs: Costs<Step>, private readonly report?: (progress: Progress) => void) {
    this.expect(costs);
  }

  expect(costs: Costs<Step>): void {
    Object.assign(this.#costs, costs);
    this.#total = Object.values<number | undefined>(this.#costs).reduce<number>((sum, cost = 0) => sum + cost, 0);
  }

  advance(step: Step, share: number): void {
    const before = this.#done.get(step) ?? 0;
    const after = Math.min(1, before + share);
    this.#done.set(step, after);
    this.#spent += (after - before) * (this.#costs[step] ?? 0);
    // Rounded, so that a run's many shares add up to exactly 1.
    const fraction = Math.min(1, Math.round(1e6 * this.#spent / (this.#total || 1)) / 1e6);
    const seconds = (performance.now() - this.#started) / 1000;
    const estimate = fraction >= 0.02 && { secondsLeft: seconds * (1 - fraction) / fraction };
    this.report?.({ stage: step, fraction, ...estimate });
  }
}
