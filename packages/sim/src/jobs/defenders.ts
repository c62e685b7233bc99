import { Job } from "@formicary/protocol/colony";
import { ALARM_REACH } from "../life/alarms.ts";
import { isHungry } from "../life/bodies.ts";
import { begin } from "../life/errands.ts";
import { isPossessed } from "../life/possession.ts";
import { gapBetween } from "../space/pursuit.ts";
import { canReach } from "../space/routes.ts";
import { type Ant, Order } from "../state/ants.ts";
import { type Alarm, type Colony, flagWithId } from "../state/colonies.ts";
import { cellGoal } from "../state/goals.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { isRoyalGuard } from "./warrior.ts";

const WORKERS_FOR_A_WARRIOR = 4;

/** How much is at stake, and so who answers. */
export enum Peril {
  /** Too far off to be worth a fight. Foragers run. */
  Distant,
  /** Warriors on patrol go out. */
  Near,
  /** At the door or inside it. Workers make up for any lack of warriors. */
  Home,
  /** Every ant who can, whatever her post. */
  Queen,
}

/** A colony's ants who are not off on a raid. One roll serves all of a beat's alarms. */
export interface Roll {
  readonly warriors: Ant[];
  /** Those of any job who are in a fight, or on their way to an alarm. */
  readonly engaged: Ant[];
}

export function callRoll({ ants }: World, { id }: Colony): Roll {
  const roll: Roll = { warriors: [], engaged: [] };
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== id || ants.inParty[ant]) continue;
    if (ants.job[ant] === Job.Warrior) roll.warriors.push(ant);
    if (ants.task[ant] === Task.Fight || ants.task[ant] === Task.Answer) roll.engaged.push(ant);
  }
  return roll;
}

/** Strength is counted in workers. Those already on their way, or in the fight, count towards it. */
export function callDefenders(world: World, colony: Colony, roll: Roll, alarm: Alarm, peril: Peril): void {
  const { ants } = world;
  const strengthOf = (ant: Ant): number => (ants.job[ant] === Job.Warrior ? WORKERS_FOR_A_WARRIOR : 1);
  let lacking = alarm.menace * WORKERS_FOR_A_WARRIOR;
  for (const ant of roll.engaged) if (isOnIt(world, ant, alarm)) lacking -= strengthOf(ant);
  if (lacking <= 0) return;

  const call = (candidates: readonly Ant[]): void => {
    for (const ant of candidates) {
      if (lacking <= 0) return;
      if (!canAnswer(world, ant, alarm, peril)) continue;
      if (ants.task[ant] !== Task.Answer) roll.engaged.push(ant);
      begin(world, ant, Task.Answer, alarm.space, cellGoal(alarm.cell));
      lacking -= strengthOf(ant);
    }
  };
  const free = roll.warriors.filter((ant) => canLeavePost(world, colony, ant, alarm, peril));
  call(free);
  // Raiders and rivals will come to those who are posted. A spider could sit on the door for ever.
  const isComing = alarm.by === "raider" || alarm.by === "ant";
  if (peril === Peril.Home && !isComing && free.length < alarm.menace) call(roll.warriors);
  // Workers leave the door to the warriors, unless there are too few to hold it.
  const needsWorkers =
    peril === Peril.Queen || (peril === Peril.Home && colony.inJob[Job.Warrior] < Math.min(alarm.menace, 3));
  if (needsWorkers && lacking > 0) call(workersAtHand(world, colony, alarm));
}

function workersAtHand(world: World, { id }: Colony, alarm: Alarm): Ant[] {
  const { ants } = world;
  const workers: Ant[] = [];
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== id || ants.job[ant] === Job.Warrior || ants.job[ant] === Job.Queen) continue;
    if (ants.space[ant] !== SURFACE || isAt(world, ant, alarm)) workers.push(ant);
  }
  return workers;
}

function isAt(world: World, ant: Ant, { space, cell }: Alarm): boolean {
  return (
    world.ants.space[ant] === space &&
    gapBetween(spaceOf(world, space), world.ants.cell[ant], cell) <= ALARM_REACH
  );
}

function isOnIt(world: World, ant: Ant, alarm: Alarm): boolean {
  const { task, goalSpace, goal } = world.ants;
  if (task[ant] === Task.Fight) return isAt(world, ant, alarm);
  return task[ant] === Task.Answer && goalSpace[ant] === alarm.space && goal[ant] === cellGoal(alarm.cell);
}

function canAnswer(world: World, ant: Ant, alarm: Alarm, peril: Peril): boolean {
  const { ants } = world;
  const task = ants.task[ant];
  const isEngaged =
    task === Task.Fight ||
    task === Task.CutOff ||
    (task === Task.Answer && (peril < Peril.Queen || isOnIt(world, ant, alarm)));
  if (isEngaged || ants.belly[ant] <= 0 || isPossessed(world, ant)) return false;
  if (ants.order[ant] !== Order.None && peril < Peril.Queen) return false;
  return (
    ants.space[ant] !== alarm.space || canReach(world, alarm.space, ants.cell[ant], cellGoal(alarm.cell))
  );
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
