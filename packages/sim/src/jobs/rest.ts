import { scramble } from "@formicary/engine";
import { Job, TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { beginInNest, finish, isAtHome } from "../life/errands.ts";
import { canReach } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { ANYWHERE, cellGoal } from "../state/goals.ts";
import { Task, Wait } from "../state/tasks.ts";
import type { World } from "../state/world.ts";

const REST_BEATS = 4;

/** With nothing to do she keeps to one nook for a minute, looking up now and then for work. */
export function rest(world: World, ant: Ant, { nest }: Colony): void {
  const { ants } = world;
  const minute = Math.floor((world.tick + ants.serial[ant] * 37) / TICKS_PER_MINUTE);
  const nook = cellGoal(nest.nooks[scramble(ants.serial[ant], minute) % nest.nooks.length] ?? nest.throne);
  const isOpenToHer = isAtHome(world, ant) && canReach(world, ants.space[ant], ants.cell[ant], nook);
  beginInNest(world, ant, Task.Rest, isOpenToHer ? nook : ANYWHERE);
}

export function keepResting(world: World, ant: Ant, colony: Colony): void {
  world.ants.wait[ant] = whyIdle(world, ant, colony);
  if (++world.ants.spent[ant] >= REST_BEATS) finish(world, ant);
}

function whyIdle({ ants }: World, ant: Ant, { nest }: Colony): Wait {
  if (ants.job[ant] === Job.Miner) return Wait.NothingToDig;
  if (ants.job[ant] === Job.Childcare) return nest.nurseries.length > 0 ? Wait.NoBrood : Wait.NoNursery;
  if (nest.stores.length === 0) return Wait.NoStore;
  return ants.job[ant] === Job.FoodManager ? Wait.NoPost : Wait.StoresFull;
}

export function keepSheltering(world: World, ant: Ant, colony: Colony): void {
  world.ants.wait[ant] = Wait.Sheltering;
  if (world.tick >= colony.besiegedUntil) finish(world, ant);
}
