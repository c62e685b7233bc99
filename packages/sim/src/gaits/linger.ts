import { NO_DIRECTION, STRAIGHT } from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import { flagWithId } from "../state/colonies.ts";
import { ANYWHERE } from "../state/goals.ts";
import { ARRIVALS } from "../state/tasks.ts";
import { colonyOf, spaceOf, type World } from "../state/world.ts";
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

  const goal = ants.goal[ant];
  const roam =
    (ARRIVALS[ants.task[ant]].roam ?? flagWithId(colonyOf(world, ant), ants.flag[ant])?.radius ?? 0) *
    STRAIGHT;
  if (goal !== ANYWHERE && fieldTo(world, ants.space[ant], goal)[cell + cache.offsets[direction]] > roam) {
    ants.heading[ant] = anyOf(world, cache.exits[cell]);
    return STRAIGHT * SLOWNESS;
  }
  return stepTowards(world, ant, cache, direction) * SLOWNESS;
}
