import { fieldTo } from "../space/routes.ts";
import { NO_DIRECTION, STRAIGHT } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import { ANYWHERE } from "../state/goals.ts";
import { ARRIVALS } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { flagOf, spaceOf, type World } from "../state/world.ts";
import { anyOf, stepTowards, wanderFrom } from "./step.ts";

const SWERVES = 7;
const SLOWNESS = 3;

/** One slow step about the place where she works, so that a room fills instead of its doorway. */
export function linger(world: World, ant: Ant): number {
  const { ants } = world;
  const { cache } = spaceOf(world, ants.space[ant]);
  const cell = ants.cell[ant];
  const direction = wanderFrom(world, ants.heading[ant], cache.exits[cell], SWERVES);
  if (direction === NO_DIRECTION) return STRAIGHT * SLOWNESS;

  if (wouldStray(world, ant, cell + cache.offsets[direction])) {
    ants.heading[ant] = anyOf(world, cache.exits[cell]);
    return STRAIGHT;
  }
  return stepTowards(world, ant, cache, direction) * SLOWNESS;
}

function wouldStray(world: World, ant: Ant, next: number): boolean {
  const { ants } = world;
  if (ants.goal[ant] === ANYWHERE) return false;
  const field = fieldTo(world, ants.space[ant], ants.goal[ant]);
  const { roam = flagOf(world, ant)?.radius ?? 0, standOff } = ARRIVALS[ants.task[ant]];
  const strides = field.at(next);
  const isCrowding =
    strides < standOff * STRAIGHT && ants.space[ant] === SURFACE && strides < field.at(ants.cell[ant]);
  return isCrowding || strides > roam * STRAIGHT;
}
