import type { Act } from "../jobs/acts.ts";
import { drawBroodFood, feedBrood, pickUpEggs, putDownEggs, tend } from "../jobs/childcare.ts";
import { findAnotherWay } from "../jobs/cut-off.ts";
import { fetch, pickUp } from "../jobs/explorer.ts";
import { staffStore } from "../jobs/food-manager.ts";
import { dig, dumpSpoil } from "../jobs/miner.ts";
import { holdPlace } from "../jobs/orders.ts";
import { doWhatIsAtHand } from "../jobs/possessed.ts";
import { lay } from "../jobs/queen.ts";
import { plunder } from "../jobs/raid.ts";
import { keepResting, keepSheltering } from "../jobs/rest.ts";
import { deliver, eatAtStore, feedQueen } from "../jobs/store-visits.ts";
import { keepWatch, lookAbout } from "../jobs/warrior.ts";
import { land } from "../jobs/young-queen.ts";
import type { Ant } from "../state/ants.ts";
import { Task, Way } from "../state/tasks.ts";
import { colonyOf, type World } from "../state/world.ts";

const ACTS: Readonly<Partial<Record<Task, Act>>> = {
  [Task.Rest]: keepResting,
  [Task.Search]: pickUp,
  [Task.Deliver]: deliver,
  [Task.Eat]: eatAtStore,
  [Task.Dig]: dig,
  [Task.HaulSpoil]: dumpSpoil,
  [Task.FetchEggs]: pickUpEggs,
  [Task.CarryEggs]: putDownEggs,
  [Task.FetchBroodFood]: drawBroodFood,
  [Task.FeedBrood]: feedBrood,
  [Task.Tend]: tend,
  [Task.StaffStore]: staffStore,
  [Task.FeedQueen]: feedQueen,
  [Task.Fetch]: fetch,
  [Task.Patrol]: keepWatch,
  [Task.Lay]: lay,
  [Task.Fly]: land,
  [Task.Hold]: holdPlace,
  [Task.Forage]: pickUp,
  [Task.Guard]: keepWatch,
  [Task.Attack]: keepWatch,
  [Task.Answer]: lookAbout,
  [Task.Shelter]: keepSheltering,
  [Task.Possessed]: doWhatIsAtHand,
  [Task.CutOff]: findAnotherWay,
  [Task.Muster]: keepWatch,
  [Task.Storm]: keepWatch,
  [Task.Loot]: plunder,
};

/** One action beat for every ant who has arrived. */
export function work(world: World): void {
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.way[ant] <= Way.Steer) ACTS[ants.task[ant]]?.(world, ant, colonyOf(world, ant));
  }
}
