import { scramble } from "@formicary/engine";
import { begin, beginInRoom, finish, progress } from "../life/errands.ts";
import { isShortOfFood } from "../life/supplies.ts";
import type { Ant } from "../state/ants.ts";
import { type Colony, workersOf } from "../state/colonies.ts";
import { homeGoal } from "../state/goals.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { forage } from "./explorer.ts";

const WATCH_BEATS = 10;
const LOOKING_BEATS = 4;
/** One warrior in this many stays by the queen. */
const ROYAL_GUARD = 5;

export function guard(world: World, ant: Ant, colony: Colony): void {
  // With no workers left, there is nothing to guard unless somebody brings in food for the next.
  if (
    workersOf(colony) === 0 &&
    world.rules.laying &&
    (isShortOfFood(world, colony) || world.ants.load[ant] > 0)
  )
    forage(world, ant, colony);
  else if (isRoyalGuard(world, ant)) beginInRoom(world, ant, Task.Patrol, colony.nest.royal);
  else begin(world, ant, Task.Patrol, SURFACE, homeGoal(colony.id));
}

export function keepWatch(world: World, ant: Ant): void {
  progress(world, ant);
  if (++world.ants.spent[ant] >= WATCH_BEATS) finish(world, ant);
}

export function isRoyalGuard({ ants }: World, warrior: Ant): boolean {
  return scramble(ants.serial[warrior], 0) % ROYAL_GUARD === 0;
}

/** She has come to an alarm and sees no foe yet. */
export function lookAbout(world: World, ant: Ant): void {
  progress(world, ant);
  if (++world.ants.spent[ant] >= LOOKING_BEATS) finish(world, ant);
}
