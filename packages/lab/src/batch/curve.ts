import {
  CAUSES_OF_DEATH,
  type ColonySummary,
  FOES,
  JOBS,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";

const FIRST_STEP = 5 * TICKS_PER_SECOND;
const MOST_STEPS = 120;
const COUNTS = [
  "ants",
  "brood",
  "generation",
  "stored",
  "capacity",
  "delivered",
  "dug",
  "unearthed",
] as const;

/** The names of what `figuresOf` gives, in its order. */
export const FIGURES: readonly string[] = [
  "queenAlive",
  ...COUNTS,
  ...JOBS.map((job) => `jobs.${job}`),
  ...CAUSES_OF_DEATH.map((cause) => `deaths.${cause}`),
  ...FOES.map((foe) => `kills.${foe}`),
];

export function figuresOf(colony: ColonySummary): number[] {
  return [
    Number(colony.queenAlive),
    ...COUNTS.map((count) => colony[count]),
    ...JOBS.map((job) => colony.jobs[job]),
    ...CAUSES_OF_DEATH.map((cause) => colony.deaths[cause]),
    ...FOES.map((foe) => colony.kills[foe]),
  ];
}

export interface Sample {
  tick: number;
  /** The figures of each colony that has been founded, in the summary's order. */
  colonies: number[][];
}

/**
 * The colonies' figures over time. How long a run will last is not known beforehand, so the step doubles
 * whenever there are too many. A short run thus has a sample at every tick at which a longer one does.
 */
export class Curve {
  samples: Sample[] = [];
  private step = FIRST_STEP;

  isDue(tick: number): boolean {
    if (this.samples.length > MOST_STEPS) this.thin();
    return this.samples.length === 0 || tick % this.step === 0;
  }

  add(tick: number, colonies: ColonySummary[]): void {
    this.samples.push({ tick, colonies: colonies.map(figuresOf) });
  }

  private thin(): void {
    this.step *= 2;
    this.samples = this.samples.filter(({ tick }, place) => place === 0 || tick % this.step === 0);
  }
}
