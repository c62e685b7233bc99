import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { isHungry } from "../life/bodies.ts";
import { begin, beginBreach, beginInNest, finish } from "../life/errands.ts";
import { isInvading } from "../life/foes.ts";
import { planRoute } from "../life/plans.ts";
import { isFamine } from "../life/supplies.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { canReach, fieldTo } from "../space/routes.ts";
import { tunnelRoute } from "../space/tunnel-route.ts";
import { type Ant, Order } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { ANYWHERE, cellGoal, homeGoal, URGENT_FACE, WAY_OUT } from "../state/goals.ts";
import { Task, Wait } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { ownerOf, type World } from "../state/world.ts";
import { setOut } from "./explorer.ts";

const PATIENCE_BEATS = 6;

/** With no open way to her goal she goes round by another entrance, or digs, whatever her job. In a rival's nest she only gnaws. */
export function findAnotherWay(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  if (ants.space[ant] === SURFACE) {
    goByWayOfHome(world, ant, colony);
  } else if (isInvading(world, ant)) {
    beginBreach(world, ant, Task.Gnaw, ants.space[ant] === ants.goalSpace[ant] ? ants.goal[ant] : WAY_OUT);
  } else if (isInBlindEntrance(world, ant)) {
    begin(world, ant, Task.Detour, SURFACE, ANYWHERE);
  } else if (
    world.tick < Math.max(colony.sealedUntil, colony.besiegedUntil) &&
    !isHungry(world, ant) &&
    !isFamine(world, colony)
  ) {
    ants.wait[ant] = Wait.Sealed;
  } else {
    digThrough(world, ant);
  }
  if (ants.task[ant] === Task.CutOff && ++ants.spent[ant] >= PATIENCE_BEATS) finish(world, ant);
}

/** Another of the nest's entrances may open on the right side of whatever is in her way. */
function goByWayOfHome(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  const goal = ants.goalSpace[ant] === SURFACE ? ants.goal[ant] : homeGoal(ants.goalSpace[ant] - 1);
  const hasDoorToIt = colony.entrances.some(
    ({ surface, leadsHome }) => leadsHome && canReach(world, SURFACE, surface, goal),
  );
  if (!hasDoorToIt) ants.order[ant] = Order.None;
  if (canReach(world, SURFACE, ants.cell[ant], homeGoal(colony.id)))
    beginInNest(world, ant, Task.ComeHome, ANYWHERE);
  else if (isHungry(world, ant)) setOut(world, ant, colony);
}

function isInBlindEntrance(world: World, ant: Ant): boolean {
  const space = world.ants.space[ant];
  const cell = world.ants.cell[ant];
  const { nest, entrances } = ownerOf(world, space);
  return (
    entrances.some((entrance) => entrance.leadsHome) &&
    !canReach(world, space, cell, cellGoal(nest.throne)) &&
    canReach(world, space, cell, WAY_OUT)
  );
}

function digThrough(world: World, ant: Ant): void {
  const { ants } = world;
  const space = ants.space[ant];
  const owner = ownerOf(world, space);
  const field = fieldTo(world, space, space === ants.goalSpace[ant] ? ants.goal[ant] : WAY_OUT);
  if (field.at(ants.cell[ant]) !== UNREACHABLE) {
    finish(world, ant);
    return;
  }
  // Planning is dear and serves everyone who is stuck with her, so it is done once a second.
  if (world.tick >= owner.nextRescue) {
    owner.nextRescue = world.tick + TICKS_PER_SECOND;
    const route = tunnelRoute(owner.nest, ants.cell[ant], (cell) => field.at(cell) !== UNREACHABLE);
    if (route) planRoute(owner.nest, route, true);
    else ants.order[ant] = Order.None;
  }
  if (canReach(world, space, ants.cell[ant], URGENT_FACE)) begin(world, ant, Task.Dig, space, URGENT_FACE);
}
