import { accomplish, begin, beginBreach } from "../life/errands.ts";
import { hasLoot, takeLoot } from "../life/loot.ts";
import { isFedToMarch } from "../life/raids.ts";
import { canEatAtHome } from "../life/supplies.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { siegeFieldTo } from "../space/siege.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { ANYWHERE, cellGoal, type Goal, homeGoal, roomGoal } from "../state/goals.ts";
import type { Raid } from "../state/raids.ts";
import { Task } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { flagOf, ownerOf, type World } from "../state/world.ts";
import { unload, visitStore } from "./store-visits.ts";

/** She empties her crop, eats, and waits outside her own door for the rest. */
export function muster(world: World, ant: Ant, colony: Colony, raid: Raid): void {
  if (unload(world, ant, colony)) return;
  if (!isFedToMarch(world, ant, raid) && canEatAtHome(world, colony, ant))
    visitStore(world, ant, colony, Task.Eat);
  else begin(world, ant, Task.Muster, SURFACE, homeGoal(colony.id));
}

/** Takes the next step of her wave's raid. False if she is in no wave, or her part in it is done. */
export function pressOn(world: World, ant: Ant): boolean {
  const { ants } = world;
  const flag = ants.inParty[ant] ? flagOf(world, ant) : undefined;
  const raid = flag?.raid;
  if (!raid) return false;
  const { queen, nest } = world.colonies[raid.target];
  if (ants.space[ant] !== nestSpace(raid.target)) {
    begin(world, ant, Task.March, nestSpace(raid.target), ANYWHERE);
    return true;
  }
  raid.conquered = queen === NO_ANT;
  if (flag.aim === "queen" && !raid.conquered) {
    beginBreach(world, ant, Task.Storm, cellGoal(nest.throne));
    return true;
  }
  const store = ants.load[ant] === 0 ? nearestStocked(world, ant) : undefined;
  if (store !== undefined) {
    beginBreach(world, ant, Task.Loot, store);
    return true;
  }
  if (hasLoot(world, ant)) raid.ended = "laden";
  else raid.ended ??= "bare";
  ants.inParty[ant] = 0;
  return false;
}

function nearestStocked(world: World, ant: Ant): Goal | undefined {
  const space = world.ants.space[ant];
  let nearest: Goal | undefined;
  let least = UNREACHABLE;
  for (const { food, cells } of ownerOf(world, space).nest.stores) {
    const walk = food > 0 ? siegeFieldTo(world, space, roomGoal(cells[0])).at(world.ants.cell[ant]) : least;
    if (walk >= least) continue;
    nearest = roomGoal(cells[0]);
    least = walk;
  }
  return nearest;
}

export function plunder(world: World, ant: Ant): void {
  takeLoot(world, ant);
  accomplish(world, ant);
}
