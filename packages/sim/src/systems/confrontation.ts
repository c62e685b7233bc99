import { Job } from "@formicary/protocol/colony";
import { isHungry } from "../life/bodies.ts";
import { beginInNest } from "../life/errands.ts";
import { areFoes, isOnWatch, pursue } from "../life/foes.ts";
import type { Crowding } from "../space/crowding.ts";
import { gapBetween, hasClearRun } from "../space/pursuit.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { ANYWHERE } from "../state/goals.ts";
import { Task } from "../state/tasks.ts";
import { spaceOf, type World } from "../state/world.ts";

/** A rival is as small as she is, so she is seen later than a creature. */
const SIGHT_OF_RIVALS = 4;

/** Those on watch go for the nearest rival that they see, and guards drive off a rival's foragers. */
export function confrontRivals(world: World, { antsNear, mayMeetRival }: Crowding): void {
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (!isOnWatch(world, ant) || !mayMeetRival(ant)) continue;
    const space = spaceOf(world, ants.space[ant]);
    let nearest = NO_ANT;
    let least = SIGHT_OF_RIVALS + 1;
    for (const other of antsNear(ants.space[ant], ants.cell[ant], SIGHT_OF_RIVALS)) {
      if (!areFoes(world, ant, other)) continue;
      const gap = gapBetween(space, ants.cell[ant], ants.cell[other]);
      const isQuarry = gap < least && isWorthChasing(world, ant, other);
      const isScared = ants.task[ant] === Task.Guard && isForaging(world, other);
      if (!(isQuarry || isScared) || !hasClearRun(space, ants.cell[ant], ants.cell[other])) continue;
      if (isScared) beginInNest(world, other, Task.ComeHome, ANYWHERE);
      if (!isQuarry) continue;
      nearest = other;
      least = gap;
    }
    if (nearest !== NO_ANT) pursue(world, ant, Task.Fight, ants.serial[nearest]);
  }
}

/** A worker runs as fast as a warrior, and would only lead a guard from her pile or a raid from its way. */
function isWorthChasing({ ants }: World, ant: Ant, rival: Ant): boolean {
  const task = ants.task[ant];
  if (ants.job[rival] === Job.Warrior) return true;
  if (ants.job[rival] === Job.Queen) return task !== Task.Loot;
  if (task === Task.Guard) return ants.task[rival] === Task.Fight || ants.task[rival] === Task.Possessed;
  return !ants.inParty[ant] && task !== Task.Muster;
}

/** A hungry one takes her chance. */
function isForaging(world: World, ant: Ant): boolean {
  const task = world.ants.task[ant];
  return (task === Task.Search || task === Task.Forage) && !isHungry(world, ant);
}
