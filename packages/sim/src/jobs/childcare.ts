import { below } from "@formicary/engine";
import { Burden } from "@formicary/protocol/colony";
import { cradle } from "../life/births.ts";
import { fillCrop, loadLimit } from "../life/bodies.ts";
import { accomplish, beginInRoom, finish, progress } from "../life/errands.ts";
import { foodForBrood } from "../life/supplies.ts";
import { type Ant, Haul } from "../state/ants.ts";
import type { Young } from "../state/brood.ts";
import type { Colony } from "../state/colonies.ts";
import { removeFood } from "../state/food-stores.ts";
import { nurseryAt, storeAt } from "../state/nest.ts";
import { foodWanted, freeCradles, type Nursery } from "../state/nurseries.ts";
import { Task } from "../state/tasks.ts";
import type { World } from "../state/world.ts";
import { rest } from "./rest.ts";
import { handOver, isServed, visitStore } from "./store-visits.ts";

const EGGS_CARRIED = 4;
/** A nurse's crop holds this many of a forager's loads, as she has only to cross the nest. */
const LOADS_CARRIED = 2;
const TENDING_BEATS = 4;
/** How long the care that a young has had will last it. */
const CARE_LASTS_BEATS = 24;

export function nurse(world: World, ant: Ant, colony: Colony): void {
  if (!findNursing(world, ant, colony)) rest(world, ant, colony);
}

/** Errands that others are already on are not taken twice. False if there is nothing to do. */
export function findNursing(world: World, ant: Ant, colony: Colony): boolean {
  const { rules } = world;
  const { atTask, nest } = colony;
  const hungry = byLot(world, nest.nurseries, foodWanted);
  const neglected = nest.nurseries.find((nursery) => nursery.care < nursery.brood);
  const cradles = nest.nurseries.reduce((sum, nursery) => sum + freeCradles(rules, nursery), 0);
  const wanted = nest.nurseries.reduce((sum, nursery) => sum + foodWanted(nursery), 0);
  const onItsWay = (atTask[Task.FetchBroodFood] + atTask[Task.FeedBrood]) * rules.load * LOADS_CARRIED;

  if (hungry && world.ants.load[ant] > 0) {
    beginInRoom(world, ant, Task.FeedBrood, hungry);
  } else if (neglected && atTask[Task.Tend] === 0) {
    beginInRoom(world, ant, Task.Tend, neglected);
  } else if (Math.min(wanted, foodForBrood(world, colony)) > onItsWay) {
    visitStore(world, ant, colony, Task.FetchBroodFood);
  } else if (Math.min(colony.eggsWaiting, cradles) > atTask[Task.FetchEggs] * EGGS_CARRIED) {
    beginInRoom(world, ant, Task.FetchEggs, nest.royal);
  } else {
    const tended = neglected ?? byLot(world, nest.nurseries, (nursery) => nursery.brood);
    if (!tended) return false;
    beginInRoom(world, ant, Task.Tend, tended);
  }
  return true;
}

function byLot(
  { random }: World,
  nurseries: Nursery[],
  weight: (nursery: Nursery) => number,
): Nursery | undefined {
  let chosen: Nursery | undefined;
  let total = 0;
  for (const nursery of nurseries) {
    total += weight(nursery);
    if (weight(nursery) > 0 && below(random, total) < weight(nursery)) chosen = nursery;
  }
  return chosen;
}

export function pickUpEggs(world: World, ant: Ant, colony: Colony): void {
  const { ants, brood } = world;
  let taken = 0;
  for (let young = 0 as Young; young < brood.count && taken < EGGS_CARRIED; young++) {
    if (
      brood.colony[young] !== colony.id ||
      brood.carrier[young] !== 0 ||
      nurseryAt(colony.nest, brood.cell[young])
    )
      continue;
    brood.carrier[young] = ants.serial[ant];
    taken++;
  }
  colony.eggsWaiting -= taken;
  if (taken > 0) ants.jaws[ant] = Burden.Eggs;
  accomplish(world, ant);
}

export function carryEggs(world: World, ant: Ant, { nest }: Colony): void {
  const roomy = byLot(world, nest.nurseries, (nursery) => freeCradles(world.rules, nursery));
  beginInRoom(world, ant, Task.CarryEggs, roomy ?? nest.nurseries[0]);
}

export function putDownEggs(world: World, ant: Ant, colony: Colony): void {
  const { ants, brood } = world;
  const nursery = nurseryAt(colony.nest, ants.cell[ant]);
  if (nursery) {
    for (let young = 0 as Young; young < brood.count; young++) {
      if (brood.carrier[young] === ants.serial[ant]) cradle(world, young, nursery);
    }
    ants.jaws[ant] = Burden.None;
  }
  accomplish(world, ant);
}

export function drawBroodFood(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  const store = storeAt(colony.nest, ants.cell[ant]);
  const room = loadLimit(world, ant) * LOADS_CARRIED - ants.load[ant];
  const ration = Math.min(store?.food ?? 0, foodForBrood(world, colony), room);
  if (!store || ration <= 0) {
    finish(world, ant);
  } else if (isServed(world, ant, store, ration)) {
    fillCrop(world, ant, removeFood(store, ration), Haul.Nest);
    accomplish(world, ant);
  }
}

/** She leaves all that she brought: the next eggs will want it. */
export function feedBrood(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  const nursery = nurseryAt(colony.nest, ants.cell[ant]);
  if (nursery) {
    nursery.larder += ants.load[ant];
    handOver(world, ant, colony, ants.load[ant]);
  }
  accomplish(world, ant);
}

export function tend(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  const nursery = nurseryAt(colony.nest, ants.cell[ant]);
  if (nursery)
    nursery.care = Math.min(nursery.brood * CARE_LASTS_BEATS, nursery.care + world.rules.broodPerNurse);
  progress(world, ant);
  if (++ants.spent[ant] >= TENDING_BEATS) finish(world, ant);
}
