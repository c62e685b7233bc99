import { Job } from "@formicary/protocol/colony";
import type { Ant } from "../state/ants.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, type World } from "../state/world.ts";
import { isAtHome } from "./errands.ts";

/** A tunnel guards her flanks, unless she is as long as a queen. */
const FLANKS = { surface: 4, nest: 2, queen: 8 };
/** In her own nest, by the number of open steps from her cell. */
const FLANKS_AT_HOME = [1, 1, 1, 1, 2, 2, 3, 3, 3];

/** How many can get at one ant. */
export function flanksOf({ ants }: World, ant: Ant): number {
  return FLANKS[ants.job[ant] === Job.Queen ? "queen" : ants.space[ant] === SURFACE ? "surface" : "nest"];
}

/** Against rivals, how the nest was dug counts: a narrow tunnel is held one to one, and a hall is not. */
export function flanksToRivals(world: World, ant: Ant): number {
  const { ants } = world;
  if (ants.job[ant] === Job.Queen || !isAtHome(world, ant)) return flanksOf(world, ant);
  let open = 0;
  for (let left = colonyOf(world, ant).nest.cache.exits[ants.cell[ant]]; left !== 0; left &= left - 1) open++;
  return FLANKS_AT_HOME[open];
}
