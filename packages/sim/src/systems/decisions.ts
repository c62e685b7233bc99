import { Burden, Job } from "@formicary/protocol/colony";
import type { Act } from "../jobs/acts.ts";
import { carryEggs, nurse } from "../jobs/childcare.ts";
import { forage } from "../jobs/explorer.ts";
import { serveFlag } from "../jobs/flags.ts";
import { manageFood } from "../jobs/food-manager.ts";
import { haulSpoil, mine } from "../jobs/miner.ts";
import { obey } from "../jobs/orders.ts";
import { awaitSteering } from "../jobs/possessed.ts";
import { reign } from "../jobs/queen.ts";
import { pressOn } from "../jobs/raid.ts";
import { unload, visitStore } from "../jobs/store-visits.ts";
import { guard } from "../jobs/warrior.ts";
import { takeWing } from "../jobs/young-queen.ts";
import { isHungry } from "../life/bodies.ts";
import { setJob } from "../life/errands.ts";
import { hasLoot } from "../life/loot.ts";
import { isPossessed } from "../life/possession.ts";
import { canEatAtHome, isFamine } from "../life/supplies.ts";
import { type Ant, Order } from "../state/ants.ts";
import { type Colony, populationOf } from "../state/colonies.ts";
import { SWAPPABLE_JOBS } from "../state/mix.ts";
import { Task } from "../state/tasks.ts";
import { colonyOf, type World } from "../state/world.ts";

const ROUTINES: Readonly<Record<Job, Act>> = {
  [Job.Explorer]: forage,
  [Job.Miner]: mine,
  [Job.Warrior]: guard,
  [Job.Childcare]: nurse,
  [Job.FoodManager]: manageFood,
  [Job.Queen]: reign,
};

/** Gives a task to every ant who has none. Thinking takes no time, so it belongs to no timeline. */
export function decide(world: World): void {
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.task[ant] === Task.None) choose(world, ant, colonyOf(world, ant));
  }
}

/** Survival outranks an order, then comes a flag, and last the job. A raid sees to its own survival. */
function choose(world: World, ant: Ant, colony: Colony): void {
  const { ants } = world;
  if (ants.job[ant] === Job.Queen && ant !== colony.queen) takeWing(world, ant);
  else if (isPossessed(world, ant)) obey(world, ant, colony) || awaitSteering(world, ant);
  else if (ants.order[ant] === Order.None && pressOn(world, ant)) return;
  else if (isHungry(world, ant) && canEatAtHome(world, colony, ant)) visitStore(world, ant, colony, Task.Eat);
  else if (mustForage(world, ant, colony)) forage(world, ant, colony);
  else if (ants.jaws[ant] === Burden.Eggs) carryEggs(world, ant, colony);
  else if (obey(world, ant, colony)) return;
  else if (ants.jaws[ant] === Burden.Spoil) haulSpoil(world, ant, colony);
  else takeUpWork(world, ant, colony);
}

function takeUpWork(world: World, ant: Ant, colony: Colony): void {
  const job = jobInDemand(world, ant, colony);
  if (hasLoot(world, ant) && unload(world, ant, colony)) return;
  if (!serveFlag(world, ant, colony)) ROUTINES[job](world, ant, colony);
}

/** The queen leaves it to the others for as long as she can. */
function mustForage(world: World, ant: Ant, colony: Colony): boolean {
  if (ant !== colony.queen) return isHungry(world, ant) || isFamine(world, colony);
  return isHungry(world, ant) && (populationOf(colony) === 0 || world.ants.belly[ant] <= 0);
}

/** A worker in a job with too many moves to the first that has too few. */
function jobInDemand(world: World, ant: Ant, { inJob, mix }: Colony): Job {
  const { ants } = world;
  const job = ants.job[ant];
  if (job === Job.Warrior || job === Job.Queen || ants.assigned[ant] || inJob[job] <= mix.wanted[job])
    return job;
  const short = SWAPPABLE_JOBS.find((other) => inJob[other] < mix.wanted[other]);
  if (short !== undefined) setJob(world, ant, short);
  return ants.job[ant];
}
