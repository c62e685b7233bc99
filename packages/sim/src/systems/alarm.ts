import { Job, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { isRoyalGuard } from "../jobs/warrior.ts";
import { ALARM_REACH } from "../life/alarms.ts";
import { isHungry } from "../life/bodies.ts";
import { begin, beginInNest } from "../life/errands.ts";
import { isPossessed } from "../life/possession.ts";
import { STRAIGHT } from "../space/distance-field.ts";
import { gapBetween } from "../space/pursuit.ts";
import { canReach, fieldTo } from "../space/routes.ts";
import { type Ant, Order } from "../state/ants.ts";
import { type Alarm, type Colony, flagWithId } from "../state/colonies.ts";
import { ANYWHERE, cellGoal, homeGoal } from "../state/goals.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

/** How near home, in steps, a foe must be for each answer. */
const RANGE = { warriors: 36, atTheDoor: 7, waiting: 30, atTheQueen: 10 };
const WORKERS_FOR_A_WARRIOR = 4;
const ALL_CLEAR_TICKS = 3 * TICKS_PER_SECOND;

/** How much is at stake, and so who answers. */
enum Peril {
  /** Too far off to be worth a fight. Foragers run. */
  Distant,
  /** Warriors on patrol go out. */
  Near,
  /** At the door or inside it. Workers make up for any lack of warriors. */
  Home,
  /** Every ant who can, whatever her post. */
  Queen,
}

/** One action beat of alarm scent: it calls ants to it, and fades. */
export function answerAlarms(world: World): void {
  for (const colony of world.colonies) {
    if (colony.alarms.length === 0) continue;
    const members: Ant[] = [];
    for (let ant = 0 as Ant; ant < world.ants.count; ant++)
      if (world.ants.colony[ant] === colony.id && !world.ants.inParty[ant]) members.push(ant);
    for (const alarm of colony.alarms) {
      const peril = perilOf(world, colony, alarm);
      if (peril >= Peril.Home && alarm.menace > 0) colony.besiegedUntil = world.tick + ALL_CLEAR_TICKS;
      else if (alarm.menace > 0 && alarm.space === SURFACE) scatterForagers(world, members, alarm);
      if (alarm.menace > 0 && peril > Peril.Distant) callDefenders(world, colony, members, alarm, peril);
      alarm.menace = 0;
      alarm.beatsLeft--;
    }
    if (world.tick < colony.besiegedUntil) takeShelter(world, colony, members);
    colony.alarms = colony.alarms.filter(({ beatsLeft }) => beatsLeft > 0);
  }
}

function perilOf(world: World, colony: Colony, { space, cell }: Alarm): Peril {
  if (space === nestSpace(colony.id)) {
    return fieldTo(world, space, cellGoal(colony.nest.throne))[cell] <= RANGE.atTheQueen * STRAIGHT
      ? Peril.Queen
      : Peril.Home;
  }
  if (space !== SURFACE) return Peril.Distant;
  const steps = fieldTo(world, SURFACE, homeGoal(colony.id))[cell] / STRAIGHT;
  return steps <= RANGE.atTheDoor ? Peril.Home : steps <= RANGE.warriors ? Peril.Near : Peril.Distant;
}

function isAt(world: World, ant: Ant, { space, cell }: Alarm): boolean {
  return (
    world.ants.space[ant] === space &&
    gapBetween(spaceOf(world, space), world.ants.cell[ant], cell) <= ALARM_REACH
  );
}

function scatterForagers(world: World, members: readonly Ant[], alarm: Alarm): void {
  for (const ant of members) {
    if (world.ants.task[ant] === Task.Search && isAt(world, ant, alarm) && !isHungry(world, ant))
      beginInNest(world, ant, Task.ComeHome, ANYWHERE);
  }
}

/** Workers on their way out turn back, and those on their way in hang back, instead of walking into the fight. */
function takeShelter(world: World, colony: Colony, members: readonly Ant[]): void {
  const { ants } = world;
  const home = fieldTo(world, SURFACE, homeGoal(colony.id));
  for (const ant of members) {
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
    const steps = ants.space[ant] === SURFACE ? home[ants.cell[ant]] / STRAIGHT : undefined;
    if (steps === undefined) beginInNest(world, ant, Task.Shelter, cellGoal(colony.nest.throne));
    else if (steps > RANGE.atTheDoor && steps < RANGE.waiting) {
      begin(world, ant, Task.Shelter, SURFACE, ANYWHERE);
      ants.way[ant] = Way.Stand;
    }
  }
}

/** Strength is counted in workers. Those already on their way, or in the fight, count towards it. */
function callDefenders(
  world: World,
  colony: Colony,
  members: readonly Ant[],
  alarm: Alarm,
  peril: Peril,
): void {
  const { ants } = world;
  const goal = cellGoal(alarm.cell);
  const strengthOf = (ant: Ant): number => (ants.job[ant] === Job.Warrior ? WORKERS_FOR_A_WARRIOR : 1);
  const isOnIt = (ant: Ant): boolean =>
    ants.task[ant] === Task.Fight
      ? isAt(world, ant, alarm)
      : ants.task[ant] === Task.Answer && ants.goalSpace[ant] === alarm.space && ants.goal[ant] === goal;
  let lacking = members.reduce(
    (left, ant) => left - (isOnIt(ant) ? strengthOf(ant) : 0),
    alarm.menace * WORKERS_FOR_A_WARRIOR,
  );

  const allWarriors = members.filter((ant) => ants.job[ant] === Job.Warrior);
  const free = allWarriors.filter((ant) => canLeavePost(world, colony, ant, alarm, peril));
  // Raiders and rivals will come to those who are posted. A spider could sit on the door for ever.
  const isComing = alarm.by === "raider" || alarm.by === "ant";
  const isCamped = peril === Peril.Home && !isComing && free.length < alarm.menace;
  const warriors = isCamped ? new Set([...free, ...allWarriors]) : free;
  // Workers leave the door to the warriors, unless there are too few to hold it.
  const needsWorkers =
    peril === Peril.Queen || (peril === Peril.Home && colony.inJob[Job.Warrior] < Math.min(alarm.menace, 3));
  const workers = needsWorkers
    ? members.filter(
        (ant) =>
          ants.job[ant] !== Job.Warrior &&
          ants.job[ant] !== Job.Queen &&
          (ants.space[ant] !== SURFACE || isAt(world, ant, alarm)),
      )
    : [];
  for (const ant of [...warriors, ...workers]) {
    if (lacking <= 0) return;
    const task = ants.task[ant];
    const isEngaged =
      task === Task.Fight ||
      task === Task.CutOff ||
      (task === Task.Answer && (peril < Peril.Queen || isOnIt(ant)));
    if (
      isEngaged ||
      ants.belly[ant] <= 0 ||
      isPossessed(world, ant) ||
      (ants.order[ant] !== Order.None && peril < Peril.Queen)
    )
      continue;
    if (ants.space[ant] === alarm.space && !canReach(world, alarm.space, ants.cell[ant], goal)) continue;
    begin(world, ant, Task.Answer, alarm.space, goal);
    lacking -= strengthOf(ant);
  }
}

function canLeavePost(world: World, colony: Colony, warrior: Ant, alarm: Alarm, peril: Peril): boolean {
  if (peril === Peril.Queen) return true;
  if (isHungry(world, warrior)) return false;
  const flag = flagWithId(colony, world.ants.flag[warrior]);
  if (flag?.raid) return true;
  if (flag)
    return (
      flag.space === alarm.space &&
      gapBetween(spaceOf(world, flag.space), flag.cell, alarm.cell) <= flag.radius
    );
  return alarm.space !== SURFACE || !isRoyalGuard(world, warrior);
}
