import { type Cell, sidesOf } from "@formicary/engine";
import { Burden, isOpen, Plan, URGENT } from "@formicary/protocol/colony";
import { sizePercent } from "../life/bodies.ts";
import { accomplish, begin, beginInNest, finish, isAtHome, progress } from "../life/errands.ts";
import { completePlan, effortFor } from "../life/excavation.ts";
import { canReach } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { ANY_FACE, ANYWHERE, homeGoal, URGENT_FACE, WAY_OUT } from "../state/goals.ts";
import type { Nest } from "../state/nest.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { ownerOf, type World } from "../state/world.ts";
import { rest } from "./rest.ts";

export function mine(world: World, ant: Ant, colony: Colony): void {
  if (!goDigging(world, ant, colony)) rest(world, ant, colony);
}

/** False if there is no planned work that she can get to. */
export function goDigging(world: World, ant: Ant, colony: Colony): boolean {
  const { ants } = world;
  if (colony.nest.plannedCells === 0) return false;
  if (!isAtHome(world, ant)) {
    beginInNest(world, ant, Task.ComeHome, ANYWHERE);
    return true;
  }
  const face = canReach(world, ants.space[ant], ants.cell[ant], URGENT_FACE) ? URGENT_FACE : ANY_FACE;
  if (!canReach(world, ants.space[ant], ants.cell[ant], face)) return false;
  beginInNest(world, ant, Task.Dig, face);
  return true;
}

export function dig(world: World, ant: Ant): void {
  const { ants } = world;
  // An ant who is cut off may be digging her way out of a nest that is no longer hers.
  const owner = ownerOf(world, ants.space[ant]);
  const { nest } = owner;
  const cell = workAt(nest, ants.cell[ant], ants.goal[ant] === URGENT_FACE ? URGENT : Plan.Tunnel);
  if (cell === undefined) {
    finish(world, ant);
  } else if (digAt(world, ant, owner, cell)) {
    finish(world, ant);
  }
}

/** One beat's work on a planned cell. True if that finished it. */
export function digAt(world: World, ant: Ant, owner: Colony, cell: Cell): boolean {
  const { ants } = world;
  const { nest } = owner;
  progress(world, ant);
  const effort = (nest.effort.get(cell) ?? 0) + sizePercent(world, ant);
  if (effort < effortFor(world, owner, cell)) {
    nest.effort.set(cell, effort);
    return false;
  }
  if (!isOpen(nest.ground[cell]) && ants.jaws[ant] === Burden.None) ants.jaws[ant] = Burden.Spoil;
  completePlan(world, owner, cell);
  return true;
}

function workAt(nest: Nest, here: Cell, leastPlan: number): Cell | undefined {
  if (nest.plan[here] >= leastPlan) return here;
  return sidesOf(nest, here).find((side) => nest.plan[side] >= leastPlan && !isOpen(nest.ground[side]));
}

/** Plugged in, she packs it into the walls instead, so that digging goes on under siege. */
export function haulSpoil(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  if (ants.space[ant] !== SURFACE && !canReach(world, ants.space[ant], ants.cell[ant], WAY_OUT)) {
    ants.jaws[ant] = Burden.None;
    return;
  }
  begin(world, ant, Task.HaulSpoil, SURFACE, homeGoal(colony.id));
}

export function dumpSpoil(world: World, ant: Ant, colony: Colony): void {
  world.ants.jaws[ant] = Burden.None;
  colony.mound++;
  accomplish(world, ant);
}
