import { appetiteOf, eat } from "../life/bodies.ts";
import { accomplish, beginInNest, beginInRoom, finish, isAtHome } from "../life/errands.ts";
import { countSpoils } from "../life/loot.ts";
import { foodOnOffer, queensMeal } from "../life/supplies.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import { STRAIGHT } from "../space/steps.ts";
import { type Ant, Haul } from "../state/ants.ts";
import { type Colony, storeCapacity, storedFood, workersOf } from "../state/colonies.ts";
import { addFood, removeFood, roomIn, type Store } from "../state/food-stores.ts";
import { ANYWHERE, roomGoal } from "../state/goals.ts";
import { storeAt } from "../state/nest.ts";
import { Task, Wait } from "../state/tasks.ts";
import { colonyOf, type World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";

/** A store with no hand free is as bad as one this much further off. */
const BUSY_STORE_STRIDES = 40 * STRAIGHT;
/** So is one with only a few loads of room or food, which others may use up before she arrives. */
const SCANT_STORE_STRIDES = 15 * STRAIGHT;
const FEW_LOADS = 4;

/** Sends her to the handiest store with food, or with room. From outside she first comes home. */
export function visitStore(world: World, ant: Ant, colony: Colony, task: Task): void {
  if (!isAtHome(world, ant)) {
    beginInNest(world, ant, Task.ComeHome, ANYWHERE);
    return;
  }
  const { ants, rules } = world;
  let best = colony.nest.stores[0];
  let leastBother = UNREACHABLE + BUSY_STORE_STRIDES + SCANT_STORE_STRIDES + 1;
  for (const store of colony.nest.stores) {
    const offers = task === Task.Deliver ? roomIn(rules, store) : store.food;
    if (offers === 0) continue;
    const drawback =
      (store.service > 0 ? 0 : BUSY_STORE_STRIDES) +
      (offers > FEW_LOADS * rules.load ? 0 : SCANT_STORE_STRIDES);
    if (drawback >= leastBother) continue;
    const way = fieldTo(world, ants.space[ant], roomGoal(store.cells[0]));
    if (!way.isNearerThan(ants.cell[ant], leastBother - drawback)) continue;
    best = store;
    leastBother = way.at(ants.cell[ant]) + drawback;
  }
  beginInRoom(world, ant, task, best);
}

/** Whether it is her turn. With no worker free she manages alone, slowly, so no queue can starve her. */
export function isServed(world: World, ant: Ant, store: Store, amount: number): boolean {
  const { ants, rules } = world;
  store.traffic++;
  if (store.service > 0) {
    store.service -= amount * BEATS_PER_SECOND.action;
    return true;
  }
  const cannotWait = ants.belly[ant] <= 0 || workersOf(colonyOf(world, ant)) === 0;
  if (cannotWait || ++ants.spent[ant] > rules.selfServiceSeconds * BEATS_PER_SECOND.action) return true;
  ants.wait[ant] = Wait.StoreBusy;
  return false;
}

/** Takes her load where it is wanted. False if that is nowhere, and then she keeps it. */
export function bringFood(world: World, ant: Ant, colony: Colony): boolean {
  const stored = storedFood(colony);
  if (!isAtHome(world, ant)) {
    beginInNest(world, ant, Task.ComeHome, ANYWHERE);
  } else if (stored === 0 && isQueenWaiting(world, colony)) {
    beginInRoom(world, ant, Task.FeedQueen, colony.nest.royal);
  } else if (hasRoomToSpare(world, colony)) {
    visitStore(world, ant, colony, Task.Deliver);
  } else {
    return false;
  }
  return true;
}

/** Room that others are already bringing food to does not count, so a nearly full store draws no crowd. */
function hasRoomToSpare({ rules }: World, colony: Colony): boolean {
  return storeCapacity(rules, colony) - storedFood(colony) > colony.atTask[Task.Deliver] * rules.load;
}

/** As `bringFood`, for one whose work is outside: she does not go in only to find that there is no room. */
export function unload(world: World, ant: Ant, colony: Colony): boolean {
  return world.ants.load[ant] > 0 && hasRoomToSpare(world, colony) && bringFood(world, ant, colony);
}

export function isQueenWaiting(world: World, colony: Colony): boolean {
  return colony.atTask[Task.Lay] > 0 && colony.atTask[Task.FeedQueen] === 0 && queensMeal(world, colony) > 0;
}

export function handOver(world: World, ant: Ant, colony: Colony, amount: number): void {
  const { ants } = world;
  ants.load[ant] -= amount;
  if (ants.hauled[ant] === Haul.Surface) colony.delivered += amount;
  else if (ants.hauled[ant] === Haul.Looted) countSpoils(world, colony, "looted", amount, ants.cell[ant]);
}

export function deliver(world: World, ant: Ant, colony: Colony): void {
  const { ants, rules } = world;
  const store = storeAt(colony.nest, ants.cell[ant]);
  if (!store || roomIn(rules, store) === 0 || ants.load[ant] === 0) {
    finish(world, ant);
  } else if (isServed(world, ant, store, ants.load[ant])) {
    handOver(world, ant, colony, addFood(rules, store, ants.load[ant]));
    accomplish(world, ant);
  }
}

export function eatAtStore(world: World, ant: Ant, colony: Colony): void {
  const store = storeAt(colony.nest, world.ants.cell[ant]);
  const meal = Math.min(store?.food ?? 0, foodOnOffer(world, colony, ant), appetiteOf(world, ant));
  if (!store || meal === 0) {
    finish(world, ant);
  } else if (isServed(world, ant, store, meal)) {
    eat(world, ant, removeFood(store, meal));
    accomplish(world, ant);
  }
}

export function feedQueen(world: World, ant: Ant, colony: Colony): void {
  if (colony.atTask[Task.Lay] > 0)
    handOver(world, ant, colony, eat(world, colony.queen, world.ants.load[ant]));
  accomplish(world, ant);
}
