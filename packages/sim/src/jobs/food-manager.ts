import { fillCrop } from "../life/bodies.ts";
import { beginInRoom, finish, progress, setPost } from "../life/errands.ts";
import { queensMeal } from "../life/supplies.ts";
import { type Ant, Haul } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { removeFood, type Store } from "../state/food-stores.ts";
import { storeAt } from "../state/nest.ts";
import { Task } from "../state/tasks.ts";
import type { World } from "../state/world.ts";
import { rest } from "./rest.ts";
import { bringFood, isQueenWaiting } from "./store-visits.ts";

const SHIFT_BEATS = 16;
/** An idle worker gets ready for this many beats of rush. */
const READY_BEATS = 8;

export function manageFood(world: World, ant: Ant, colony: Colony): void {
  if (world.ants.load[ant] > 0 && bringFood(world, ant, colony)) return;
  const last = storeAt(colony.nest, world.ants.post[ant]);
  setPost(world, ant, undefined);
  const store = neediestStore(colony, last);
  setPost(world, ant, store);
  if (store) beginInRoom(world, ant, Task.StaffStore, store);
  else rest(world, ant, colony);
}

/** A store short of what a player asked for, else the busiest for each worker. Her own counts double. */
function neediestStore({ nest }: Colony, own: Store | undefined): Store | undefined {
  const isShort = (store: Store): boolean => store.workers < (store.staffing ?? 0);
  const short = own && isShort(own) ? own : nest.stores.find(isShort);
  if (short) return short;
  const need = (store: Store): number =>
    Math.floor(((store.traffic + 1) * (store === own ? 200 : 100)) / (store.workers + 1));
  let best: Store | undefined;
  for (const store of nest.stores)
    if (store.staffing === undefined && (!best || need(store) > need(best))) best = store;
  return best;
}

export function staffStore(world: World, ant: Ant, colony: Colony): void {
  const { ants, rules } = world;
  const store = storeAt(colony.nest, ants.cell[ant]);
  progress(world, ant);
  if (store && store.food > 0 && isQueenWaiting(world, colony)) {
    fillCrop(world, ant, removeFood(store, queensMeal(world, colony)), Haul.Nest);
    beginInRoom(world, ant, Task.FeedQueen, colony.nest.royal);
    return;
  }
  if (store)
    store.service = Math.min(
      store.service + rules.storeHandling,
      store.workers * rules.storeHandling * READY_BEATS,
    );
  if (++ants.spent[ant] >= SHIFT_BEATS) finish(world, ant);
}
