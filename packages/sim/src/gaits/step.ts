import { below, type Cell } from "@formicary/engine";
import { firstOf, NO_DIRECTION, type Steps, stridesFor } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import type { World } from "../state/world.ts";

/** For each set of directions, how many it has, and eight places that list them. Looping would mispredict. */
const COUNTS = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let set = 0; set < 256; set++)
  for (let left = set; left !== 0; left &= left - 1) MEMBERS[set * 8 + COUNTS[set]++] = firstOf(left);

/** Moves her one cell, and says how many strides that takes. */
export function stepTowards({ ants }: World, ant: Ant, { offsets }: Steps, direction: number): number {
  ants.cell[ant] = (ants.cell[ant] + offsets[direction]) as Cell;
  ants.heading[ant] = direction;
  return stridesFor(direction);
}

/** Any one of a set of directions, which must not be empty. */
export function anyOf({ random }: World, directions: number): number {
  const count = COUNTS[directions];
  return MEMBERS[directions * 8 + (count > 1 ? below(random, count) : 0)];
}

/** Mostly straight on; `swerves` in 16 steps bear left or right. At a wall, any way that is open. */
export function wanderFrom(world: World, heading: number, exits: number, swerves: number): number {
  const roll = below(world.random, 32);
  // Arithmetic, since a branch on a roll of the dice is mispredicted as often as it can be.
  const turn = (((roll & 1) << 1) - 1) & (((roll >> 1) - swerves) >> 31);
  const direction = (heading + turn) & 7;
  if (exits & (1 << direction)) return direction;
  return exits === 0 ? NO_DIRECTION : anyOf(world, exits);
}
