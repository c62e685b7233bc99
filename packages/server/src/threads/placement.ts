// Which thread a match belongs on. A load is the share of a thread's time that a match needs to keep its pace.

/** From here on, a match would be felt by any that shared its thread. */
const HEAVY = 0.25;
/** A thread with more to do than this sheds matches, if another has far less. */
const CROWDED = 0.8;

export interface ThreadBudget {
  /** The most threads in all. */
  workers: number;
  /** Light matches spread over this many, and then share them. Each thread costs memory, and warms up anew. */
  sharedThreads: number;
}

/** The loads of one thread's matches. */
type Loads = readonly number[];

const totalOf = (loads: Loads): number => loads.reduce((total, load) => total + load, 0);
const isLight = (loads: Loads): boolean => loads.every((load) => load < HEAVY);

/** The index of the thread for a match. One past the last stands for a new thread. */
export function placeFor(load: number, threads: readonly Loads[], budget: ThreadBudget): number {
  const empty = threads.findIndex(({ length }) => length === 0);
  if (empty >= 0) return empty;
  const alike = threads.filter((loads) => isLight(loads) === load < HEAVY);
  const wantsOwn = load >= HEAVY || alike.length < budget.sharedThreads;
  if (wantsOwn && threads.length < budget.workers) return threads.length;
  const [quietest] = (alike.length > 0 ? alike : threads).toSorted((a, b) => totalOf(a) - totalOf(b));
  return threads.indexOf(quietest);
}

/** Whether a match should leave its `neighbours`. That stops it for a moment, so the gain must be plain. */
export function shouldMove(
  load: number,
  neighbours: Loads,
  otherThreads: readonly Loads[],
  budget: ThreadBudget,
): boolean {
  if (!neighbours.some((other) => other > 0)) return false;
  const threads = [neighbours, ...otherThreads];
  const there = threads[placeFor(load, threads, budget)] ?? [];
  if (there === neighbours) return false;
  if (load >= HEAVY && (there.length === 0 || (isLight(neighbours) && !isLight(there)))) return true;
  // Where a heavy match is the cause, it is the one to go.
  if (load < HEAVY && !isLight(neighbours)) return false;
  const here = totalOf(neighbours);
  return here + load > CROWDED && totalOf(there) < here / 2;
}
