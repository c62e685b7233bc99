import { cellsAround, pick } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { Caste, Ground, Job, type LayingBar, type Rules } from "@formicary/protocol/colony";
import { layEgg } from "../life/births.ts";
import { isHungry } from "../life/bodies.ts";
import { beginInNest, finish, progress } from "../life/errands.ts";
import { isShortOfFood } from "../life/supplies.ts";
import type { Ant } from "../state/ants.ts";
import { broodCount, type Colony, housingOf, populationOf, workersOf } from "../state/colonies.ts";
import { cellGoal } from "../state/goals.ts";
import { sharesOf } from "../state/mix.ts";
import { Task, Wait } from "../state/tasks.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";
import { findNursing } from "./childcare.ts";
import { setOut } from "./explorer.ts";
import { goDigging } from "./miner.ts";
import { bringFood } from "./store-visits.ts";

/** Laying is counted in hundredths of an egg a minute, added on each action beat. */
const ONE_EGG = 100 * 60 * BEATS_PER_SECOND.action;
const EGGS_LEFT_LYING = 8;

/** A queen with no workers left does their work, so that a colony is never alive but past hope. */
export function reign(world: World, ant: Ant, colony: Colony): void {
  if (world.ants.load[ant] > 0 && world.ants.hauled[ant] && bringFood(world, ant, colony)) return;
  if (workersOf(colony) === 0) {
    if (colony.nest.stores.length > 0 && world.ants.load[ant] === 0 && isShortOfFood(world, colony)) {
      setOut(world, ant, colony);
      return;
    }
    if (findNursing(world, ant, colony)) return;
    const lacksRoom = colony.nest.stores.length === 0 || colony.nest.nurseries.length === 0;
    if (lacksRoom && goDigging(world, ant, colony)) return;
  }
  beginInNest(world, ant, Task.Lay, cellGoal(colony.nest.throne));
}

export function layingHundredths(rules: Rules, colony: Colony): number {
  return Math.min(
    rules.layingMost * 100,
    rules.layingBase * 100 + Math.round(rules.layingPerAnt * 100) * populationOf(colony),
  );
}

export function lay(world: World, ant: Ant, colony: Colony): void {
  const hundredths = layingHundredths(world.rules, colony);
  if (colony.founding?.stage === "ordered") {
    colony.founding.stage = "brood";
    layBeside(world, colony, Caste.Queen);
  }
  colony.layingBar = barToLaying(world, colony, hundredths);
  if (colony.layingBar) {
    world.ants.wait[ant] = Wait.NotLaying;
  } else {
    progress(world, ant);
    for (colony.laying += hundredths; colony.laying >= ONE_EGG; colony.laying -= ONE_EGG) {
      if (!barToLaying(world, colony, hundredths)) layBeside(world, colony, nextCaste(colony));
    }
  }
  if (workersOf(colony) === 0) finish(world, ant);
}

function barToLaying(world: World, colony: Colony, hundredths: number): LayingBar | undefined {
  if (!world.rules.laying || hundredths === 0) return "rules";
  if (isHungry(world, colony.queen)) return "hungry";
  if (world.ants.count + world.brood.count >= LIMITS.ants) return "limit";
  if (populationOf(colony) + broodCount(colony) >= housingOf(world.rules, colony)) return "crowded";
  if (isShortOfFood(world, colony)) return "food";
  const tenSecondsOfEggs = Math.floor(hundredths / 600);
  return colony.eggsWaiting >= EGGS_LEFT_LYING + tenSecondsOfEggs ? "nursery" : undefined;
}

function nextCaste(colony: Colony): Caste {
  const warriors = colony.inJob[Job.Warrior] + colony.broodOf[Caste.Warrior];
  const everyone = populationOf(colony) + broodCount(colony) + 1;
  return (warriors + 1) * 100 <= everyone * sharesOf(colony.mix)[Job.Warrior] ? Caste.Warrior : Caste.Worker;
}

function layBeside(world: World, colony: Colony, caste: Caste): void {
  const { nest } = colony;
  const beside = cellsAround(nest, nest.throne, 2).filter((cell) => nest.ground[cell] === Ground.Royal);
  layEgg(world, colony, caste, pick(world.random, beside));
}
