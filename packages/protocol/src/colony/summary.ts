import type { Outcome } from "./overview.ts";
import type { CauseOfDeath, Foe, JobName } from "./words.ts";

export interface ColonySummary {
  id: number;
  name: string;
  player: string;
  queenAlive: boolean;
  ants: number;
  jobs: Record<JobName, number>;
  brood: number;
  generation: number;
  stored: number;
  capacity: number;
  delivered: number;
  dug: number;
  unearthed: number;
  deaths: Record<CauseOfDeath, number>;
  kills: Record<Foe, number>;
}

/** The colony game's part of what `simulate --json` prints. */
export interface WorldSummary {
  daylight: { day: number; night: boolean };
  food: { initial: number; added: number; consumed: number; remaining: number };
  piles: { x: number; y: number; amount: number }[];
  players: { name: string; lost: boolean }[];
  colonies: ColonySummary[];
}

export interface Summary extends WorldSummary {
  map: string;
  seed: number;
  tick: number;
  hash: string;
  outcome: Outcome | null;
  refused: { line: number; reason: string }[];
  timing?: { antTicks: number; elapsedMs: number };
}
