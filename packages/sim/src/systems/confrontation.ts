import { Job } from "@formicary/protocol/colony";
import { isHungry } from "../life/bodies.ts";
import { beginInNest } from "../life/errands.ts";
import { isOnWatch, pursue } from "../life/foes.ts";
import type { Crowding } from "../space/crowding.ts";
import { gapBetween, hasClearRun } from "../space/pursuit.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { ANYWHERE } from "../state/goals.ts";
import { TASK_COUNT, Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

/** A rival is as small as she is, so she is seen later than a creature. */
const SIGHT_OF_RIVALS = 4;

/** Those on watch go for the nearest rival that they see, and guards drive off a rival's foragers. */
export function confrontRivals(world: World, crowding: Crowding): void {
  const { ants } = world;
  // Those on one cell who would chase the same kinds see the same, so in a host one looks for all.
  const sightings = new Map<number, Ant>();
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (!isOnWatch(world, ant) || !crowding.mayMeetFoe(ant)) continue;
    const viewpoint = viewpointOf(world, ant);
    const quarry = sightings.get(viewpoint) ?? lookForRivals(world, crowding, ant);
    // Whom a guard would chase changes as rivals take up the fight.
    if (ants.task[ant] !== Task.Guard) sightings.set(viewpoint, quarry);
    if (quarry !== NO_ANT) pursue(world, ant, Task.Fight, ants.serial[quarry]);
  }
}

function viewpointOf({ ants, colonies }: World, ant: Ant): number {
  const place = ants.cell[ant] * (colonies.length + 1) + ants.space[ant];
  return ((place * colonies.length + ants.colony[ant]) * TASK_COUNT + ants.task[ant]) * 2 + ants.inParty[ant];
}

function lookForRivals(world: World, crowding: Crowding, ant: Ant): Ant {
  const { ants } = world;
  const space = spaceOf(world, ants.space[ant]);
  const drivesOff = ants.task[ant] === Task.Guard && ants.space[ant] === SURFACE;
  let nearest = NO_ANT;
  let least = SIGHT_OF_RIVALS + 1;
  for (const cell of crowding.foeCellsNear(ant, SIGHT_OF_RIVALS)) {
    const gap = gapBetween(space, ants.cell[ant], cell);
    if (gap >= least && !drivesOff) continue;
    const rivals = crowding.foesOn(ant, cell);
    const quarry = gap < least ? rivals.find((rival) => isWorthChasing(world, ant, rival)) : undefined;
    const foragers = drivesOff ? rivals.filter((rival) => isForaging(world, rival)) : [];
    if ((quarry === undefined && foragers.length === 0) || !hasClearRun(space, ants.cell[ant], cell))
      continue;
    for (const forager of foragers) beginInNest(world, forager, Task.ComeHome, ANYWHERE);
    if (quarry === undefined) continue;
    nearest = quarry;
    least = gap;
  }
  return nearest;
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
