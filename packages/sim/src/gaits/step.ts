import { below, type Cell } from "@formicary/engine";
import { firstOf, NO_DIRECTION, type Steps, stridesFor } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import type { World } from "../state/world.ts";

/** Moves her one cell, and says how many strides that takes. */
export function stepTowards({ ants }: World, ant: Ant, { offsets }: Steps, direction: number): number {
  ants.cell[ant] = (ants.cell[ant] + offsets[direction]) as Cell;
  ants.heading[ant] = direction;
  return stridesFor(direction);
}

/** Any one of a set of directions, which must not be empty. */
export function anyOf({ random }: World, directions: number): number {
  if ((directions & (directions - 1)) === 0) return firstOf(directions);
  let count = 0;
  for (let left = directions; left !== 0; left &= left - 1) count++;
  let left = directions;
  for (let skip = below(random, count); skip > 0; skip--) left &= left - 1;
  return firstOf(left);
}

/** Mostly straight on; `swerves` in 16 steps bear left or right. At a wall, any way that is open. */
export function wanderFrom(world: World, heading: number, exits: number, swerves: number): number {
  const roll = below(world.random, 32);
  const direction = (roll >> 1 < swerves ? heading + (roll & 1 ? 1 : 7) : heading) & 7;
  if (exits & (1 << direction)) return direction;
  return exits === 0 ? NO_DIRECTION : anyOf(world, exits);
}
