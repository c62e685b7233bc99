import { below, chance } from "@formicary/engine";
import { isHungry, roomInCrop } from "../life/bodies.ts";
import { accomplish, begin, beginInNest, finish, isAtHome, progress } from "../life/errands.ts";
import { gather, pileBeside } from "../life/piles.ts";
import { canReach } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import { type Colony, storeCapacity, storedFood } from "../state/colonies.ts";
import { ANYWHERE, cellGoal, goalCell } from "../state/goals.ts";
import { Task, Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { rest } from "./rest.ts";
import { bringFood } from "./store-visits.ts";

/** Otherwise she leaves by the entrance that her last trail led to. */
const TRIES_ANOTHER_DOOR_PERCENT = 30;
/** The part of the stores that is still empty when explorers begin to leave food lying. */
const EASING_OFF_PERCENT = 30;
const HEEDLESS_THROUGHOUT = 0xffff;

export function forage(world: World, ant: Ant, colony: Colony): void {
  if (world.ants.load[ant] === 0) {
    if (!fetchFind(world, ant, colony)) setOut(world, ant, colony);
  } else if (!bringFood(world, ant, colony)) {
    rest(world, ant, colony);
  }
}

export function setOut(world: World, ant: Ant, { entrances }: Colony): void {
  const { ants, random } = world;
  if (entrances.length > 1 && chance(random, TRIES_ANOTHER_DOOR_PERCENT))
    ants.door[ant] = below(random, entrances.length);
  ants.heedless[ant] = chance(random, world.rules.scoutPercent) ? HEEDLESS_THROUGHOUT : 0;
  begin(world, ant, Task.Search, SURFACE, ANYWHERE);
}

/** What the miners have uncovered is nearer than anything outside. */
function fetchFind(world: World, ant: Ant, { nest, atTask }: Colony): boolean {
  if (nest.piles.size === 0 || !isAtHome(world, ant)) return false;
  const { ants } = world;
  let spokenFor = atTask[Task.Fetch] * world.rules.load;
  for (const pile of nest.piles.values()) {
    // An aphid root is left until it has a whole load ready.
    spokenFor -= pile.reserve > 0 ? Math.max(0, pile.amount - world.rules.load + 1) : pile.amount;
    if (
      spokenFor >= 0 ||
      pile.amount === 0 ||
      !canReach(world, ants.space[ant], ants.cell[ant], cellGoal(pile.cell))
    )
      continue;
    beginInNest(world, ant, Task.Fetch, cellGoal(pile.cell));
    return true;
  }
  return false;
}

/** A searcher stops beside a pile. Others may have emptied it by the time she can take any. */
export function pickUp(world: World, ant: Ant, colony: Colony): void {
  const { ants, surface } = world;
  const pile = pileBeside(surface, ants.cell[ant]);
  if (pile) {
    gather(world, ant, pile, isFoodWanted(world, ant, colony) ? roomInCrop(world, ant) : 0);
    progress(world, ant);
    if (ants.load[ant] > 0) finish(world, ant);
    else beginInNest(world, ant, Task.ComeHome, ANYWHERE);
  } else {
    ants.way[ant] = Way.Search;
  }
}

/**
 * As the stores near full, more and more explorers walk home empty, only keeping the trail fresh.
 * If they all took a load, they would all end up idle in the nest with it, and the trails would be lost.
 */
function isFoodWanted(world: World, ant: Ant, colony: Colony): boolean {
  const capacity = storeCapacity(world.rules, colony);
  const room = capacity - storedFood(colony);
  if (capacity === 0 || isHungry(world, ant)) return true;
  return below(world.random, capacity) * EASING_OFF_PERCENT < room * 100;
}

export function fetch(world: World, ant: Ant): void {
  const { ants } = world;
  const pile = spaceOf(world, ants.space[ant]).piles.get(goalCell(ants.goal[ant]));
  if (pile && pile.amount > 0) {
    gather(world, ant, pile, roomInCrop(world, ant));
    accomplish(world, ant);
  } else {
    finish(world, ant);
  }
}
