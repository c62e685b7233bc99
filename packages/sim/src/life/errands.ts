import { NO_CELL } from "@formicary/engine";
import { Job } from "@formicary/protocol/colony";
import { DIAGONAL } from "../space/steps.ts";
import { type Ant, Order } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Flag } from "../state/flags.ts";
import type { Store } from "../state/food-stores.ts";
import { ANYWHERE, type Goal, roomGoal } from "../state/goals.ts";
import { type Room, storeAt } from "../state/nest.ts";
import { Task, Wait, Way } from "../state/tasks.ts";
import { nestSpace } from "../state/terrain.ts";
import { colonyOf, flagOf, type World } from "../state/world.ts";

/** The one way that a task changes, so that the colony's count of who does what stays right. */
export function begin(world: World, ant: Ant, task: Task, space: number, goal: Goal): void {
  const { ants } = world;
  const { atTask } = colonyOf(world, ant);
  atTask[ants.task[ant]]--;
  atTask[task]++;
  ants.task[ant] = task;
  ants.way[ant] = task === Task.None ? Way.Stand : Way.Travel;
  ants.goalSpace[ant] = space;
  ants.goal[ant] = goal;
  ants.spent[ant] = 0;
  // A dawdling step must not keep her from new work.
  ants.owed[ant] = Math.min(ants.owed[ant], DIAGONAL);
  if (ants.wait[ant] !== Wait.None) progress(world, ant);
}

export function beginInNest(world: World, ant: Ant, task: Task, goal: Goal): void {
  begin(world, ant, task, nestSpace(world.ants.colony[ant]), goal);
}

export function beginInRoom(world: World, ant: Ant, task: Task, room: Room): void {
  beginInNest(world, ant, task, roomGoal(room.cells[0]));
}

/** Sets her on her way through the rival's nest that she is in, plugs or no plugs. */
export function beginBreach(world: World, ant: Ant, task: Task, goal: Goal): void {
  begin(world, ant, task, world.ants.space[ant], goal);
  world.ants.way[ant] = Way.Breach;
}

export function finish(world: World, ant: Ant): void {
  begin(world, ant, Task.None, world.ants.space[ant], ANYWHERE);
}

/** She got somewhere, so whatever held her up no longer does. */
export function progress({ ants, tick }: World, ant: Ant): void {
  ants.progressAt[ant] = tick;
  ants.wait[ant] = Wait.None;
}

/** She did what she came for. */
export function accomplish(world: World, ant: Ant): void {
  progress(world, ant);
  finish(world, ant);
}

export function isAtHome({ ants }: World, ant: Ant): boolean {
  return ants.space[ant] === nestSpace(ants.colony[ant]);
}

export function setJob(world: World, ant: Ant, job: Job): void {
  const { inJob } = colonyOf(world, ant);
  inJob[world.ants.job[ant]]--;
  inJob[job]++;
  world.ants.job[ant] = job;
  setPost(world, ant, undefined);
  setFlag(world, ant, undefined);
}

export function joinColony(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  finish(world, ant);
  setPost(world, ant, undefined);
  setFlag(world, ant, undefined);
  countIn(world, ant, -1);
  ants.colony[ant] = colony.id;
  ants.order[ant] = Order.None;
  ants.door[ant] = 0;
  ants.trail[ant] = 0;
  countIn(world, ant, 1);
}

/** Adds her to her colony's headcounts, or takes her off them. */
export function countIn(world: World, ant: Ant, change: 1 | -1): void {
  const colony = colonyOf(world, ant);
  colony.inJob[world.ants.job[ant]] += change;
  colony.atTask[world.ants.task[ant]] += change;
}

export function setFlag(world: World, ant: Ant, flag: Flag | undefined): void {
  const left = flagOf(world, ant);
  if (left) left.assigned--;
  if (flag) flag.assigned++;
  world.ants.flag[ant] = flag?.id ?? 0;
  world.ants.inParty[ant] = 0;
}

export function setPost(world: World, ant: Ant, store: Store | undefined): void {
  const left = storeAt(colonyOf(world, ant).nest, world.ants.post[ant]);
  if (left) left.workers--;
  if (store) store.workers++;
  world.ants.post[ant] = store ? store.cells[0] : NO_CELL;
}

/** Idle and digging miners think again, so that urgent work is taken up at once. */
export function callMiners(world: World, colony: Colony): void {
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    const isFree = ants.task[ant] === Task.Rest || ants.task[ant] === Task.Dig;
    if (isFree && ants.job[ant] === Job.Miner && ants.colony[ant] === colony.id) finish(world, ant);
  }
}
