import { JOBS, Job } from "@formicary/protocol/colony";

export const NOT_HELD = -1;

/** How a colony wants its ants shared between the jobs. Each list is by `Job`. */
export interface Mix {
  /** How the jobs that are not held share what is left. */
  readonly weights: number[];
  /** Percentages that a player has set, or `NOT_HELD`. */
  readonly held: number[];
  /** How many workers each job should have now. */
  wanted: number[];
}

/** In the order that a tiny colony fills them: without food nothing else matters. */
export const SWAPPABLE_JOBS = [Job.Explorer, Job.Childcare, Job.FoodManager, Job.Miner] as const;

export function createMix(weights: number[]): Mix {
  return { weights, held: JOBS.map(() => NOT_HELD), wanted: JOBS.map(() => 0) };
}

/** Splits a whole number by weights. What rounding leaves goes to those it took most from. */
function apportion(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((all, weight) => all + weight, 0);
  if (sum === 0) return weights.map(() => 0);
  const parts = weights.map((weight) => Math.floor((total * weight) / sum));
  const shorted = weights
    .map((weight, place) => ({ place, by: (total * weight) % sum }))
    .sort((first, second) => second.by - first.by);
  const left = total - parts.reduce((all, part) => all + part, 0);
  for (const { place } of shorted.slice(0, left)) parts[place]++;
  return parts;
}

/** Percentages. They come to 100 unless every job is held at 0. */
export function sharesOf({ weights, held }: Mix): number[] {
  const left = Math.max(0, 100 - held.reduce((sum, share) => sum + Math.max(0, share), 0));
  const free = weights.map((weight, job) => (held[job] === NOT_HELD ? weight : 0));
  const anyWeight = free.some((weight) => weight > 0);
  const shared = apportion(left, anyWeight ? free : held.map((share) => Number(share === NOT_HELD)));
  return apportion(
    100,
    held.map((share, job) => (share === NOT_HELD ? shared[job] : share)),
  );
}

/** Each job with any share gets one worker, as far as they go. */
export function workersWanted(mix: Mix, workers: number): number[] {
  const untouched = mix.held.every((share) => share === NOT_HELD);
  const shares = (untouched ? mix.weights : sharesOf(mix)).map((share, job) =>
    job === Job.Warrior ? 0 : share,
  );
  const staffed: Job[] = SWAPPABLE_JOBS.filter((job) => shares[job] > 0).slice(0, workers);
  const wanted = apportion(
    workers,
    shares.map((share, job) => (staffed.includes(job) ? share : 0)),
  );
  for (const job of staffed) {
    if (wanted[job] > 0) continue;
    wanted[wanted.indexOf(Math.max(...wanted))]--;
    wanted[job]++;
  }
  return wanted;
}
