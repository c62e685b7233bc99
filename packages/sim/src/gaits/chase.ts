import { finish, progress } from "../life/errands.ts";
import { canTrack, whereIs } from "../life/foes.ts";
import { closingStep, gapBetween, isTouching } from "../space/pursuit.ts";
import { NO_DIRECTION, STRAIGHT } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import { Task } from "../state/tasks.ts";
import { spaceOf, type World } from "../state/world.ts";
import { stepTowards } from "./step.ts";

/** Steps after a foe, or pauses beside one that nothing is coming of, before she thinks again. */
const PATIENCE = { [Task.Fight]: 60, [Task.Haul]: 600 };
const FOLLOWING_DISTANCE = 2;

/** One step after whatever she has her eye on: a foe, a carcass or her leader. */
export function chase(world: World, ant: Ant): number {
  const { ants } = world;
  const task = ants.task[ant];
  const target = whereIs(world, ants.mark[ant]);
  const isTired = (task === Task.Fight || task === Task.Haul) && ++ants.spent[ant] > PATIENCE[task];
  if (target?.space !== ants.space[ant] || isTired || !canTrack(world, ant, target))
    return giveUp(world, ant);

  const space = spaceOf(world, target.space);
  const cell = ants.cell[ant];
  // Followers keep different distances, so that they make a crowd and not a heap.
  const isThere =
    task === Task.Follow
      ? gapBetween(space, cell, target.cell) <= FOLLOWING_DISTANCE + (ants.serial[ant] & 1) - 1
      : isTouching(space, cell, target.cell);
  const direction = isThere ? NO_DIRECTION : closingStep(space, cell, target.cell);
  if (!isThere && direction === NO_DIRECTION) return giveUp(world, ant);
  progress(world, ant);
  return isThere ? STRAIGHT : stepTowards(world, ant, space.cache, direction);
}

function giveUp(world: World, ant: Ant): number {
  finish(world, ant);
  return 0;
}
