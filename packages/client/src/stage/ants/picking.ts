import type { Spot } from "../stage.ts";

import type { Walker } from "./walker.ts";

/** The nearest whose body is within `slack` cells of the spot. Those without an id cannot be picked. */
export function walkerNear(walkers: readonly Walker[], spot: Spot, slack: number): number | undefined {
  let nearest: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const { id, x, y, length } of walkers) {
    const distance = Math.hypot(x - spot.x, y - spot.y);
    if (id === 0 || distance >= least || distance > length / 2 + slack) continue;
    nearest = id;
    least = distance;
  }
  return nearest;
}

/** `from` and `to` are any two opposite corners. */
export function antsInBox(walkers: readonly Walker[], from: Spot, to: Spot): number[] {
  return walkers
    .filter(({ id, x, y }) => id !== 0 && (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0)
    .map(({ id }) => id);
}
