import { Job, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { callDefenders, callRoll, Peril, type Roll } from "../jobs/defenders.ts";
import { ALARM_REACH } from "../life/alarms.ts";
import { isHungry } from "../life/bodies.ts";
import { begin, beginInNest } from "../life/errands.ts";
import { isPossessed } from "../life/possession.ts";
import type { Crowding } from "../space/crowding.ts";
import { fieldTo } from "../space/routes.ts";
import { STRAIGHT } from "../space/steps.ts";
import { type Ant, Order } from "../state/ants.ts";
import type { Alarm, Colony } from "../state/colonies.ts";
import { ANYWHERE, cellGoal, homeGoal } from "../state/goals.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** How near home, in steps, a foe must be for each answer. */
const RANGE = { warriors: 36, atTheDoor: 7, waiting: 30, atTheQueen: 10 };
const ALL_CLEAR_TICKS = 3 * TICKS_PER_SECOND;

/** Alarms that were raised on this beat call ants to them, or send them running. */
export function answerAlarms(world: World, crowding: Crowding): void {
  for (const colony of world.colonies) {
    let roll: Roll | undefined;
    for (const alarm of colony.alarms) {
      if (alarm.menace === 0) continue;
      const peril = perilOf(world, colony, alarm);
      if (peril >= Peril.Home) colony.besiegedUntil = world.tick + ALL_CLEAR_TICKS;
      else if (alarm.space === SURFACE) scatterForagers(world, colony, crowding, alarm);
      if (peril === Peril.Distant) continue;
      roll ??= callRoll(world, colony);
      callDefenders(world, colony, roll, alarm, peril);
    }
  }
}

/** One action beat of alarm scent's fading. While a door is beset, workers keep clear of it. */
export function fadeAlarms(world: World): void {
  for (const colony of world.colonies) {
    if (colony.alarms.length === 0) continue;
    for (const alarm of colony.alarms) {
      alarm.menace = 0;
      alarm.beatsLeft--;
    }
    if (world.tick < colony.besiegedUntil) takeShelter(world, colony);
    colony.alarms = colony.alarms.filter(({ beatsLeft }) => beatsLeft > 0);
  }
}

function perilOf(world: World, colony: Colony, { space, cell }: Alarm): Peril {
  if (space === nestSpace(colony.id)) {
    return fieldTo(world, space, cellGoal(colony.nest.throne)).at(cell) <= RANGE.atTheQueen * STRAIGHT
      ? Peril.Queen
      : Peril.Home;
  }
  if (space !== SURFACE) return Peril.Distant;
  const steps = fieldTo(world, SURFACE, homeGoal(colony.id)).at(cell) / STRAIGHT;
  return steps <= RANGE.atTheDoor ? Peril.Home : steps <= RANGE.warriors ? Peril.Near : Peril.Distant;
}

function scatterForagers(world: World, colony: Colony, crowding: Crowding, { space, cell }: Alarm): void {
  const { ants } = world;
  for (const ant of crowding.antsNear(space, cell, ALARM_REACH)) {
    const isForaging = ants.task[ant] === Task.Search && ants.colony[ant] === colony.id && !ants.inParty[ant];
    if (isForaging && !isHungry(world, ant)) beginInNest(world, ant, Task.ComeHome, ANYWHERE);
  }
}

/** Workers on their way out turn back, and those on their way in hang back, instead of walking into the fight. */
function takeShelter(world: World, colony: Colony): void {
  const { ants } = world;
  const home = fieldTo(world, SURFACE, homeGoal(colony.id));
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== colony.id || ants.inParty[ant]) continue;
    const isBoundThroughDoor =
      ants.space[ant] !== ants.goalSpace[ant] &&
      ants.task[ant] !== Task.Answer &&
      ants.task[ant] !== Task.CutOff;
    const isWorker = ants.job[ant] !== Job.Warrior && ants.job[ant] !== Job.Queen;
    if (
      !isBoundThroughDoor ||
      !isWorker ||
      ants.order[ant] !== Order.None ||
      isHungry(world, ant) ||
      isPossessed(world, ant)
    )
      continue;
    const steps = ants.space[ant] === SURFACE ? home.at(ants.cell[ant]) / STRAIGHT : undefined;
    if (steps === undefined) beginInNest(world, ant, Task.Shelter, cellGoal(colony.nest.throne));
    else if (steps > RANGE.atTheDoor && steps < RANGE.waiting) {
      begin(world, ant, Task.Shelter, SURFACE, ANYWHERE);
      ants.way[ant] = Way.Stand;
    }
  }
}
