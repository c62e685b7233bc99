import { raiseAlarm } from "../life/alarms.ts";
import { isHungry } from "../life/bodies.ts";
import { isOnWatch, markOf, pursue } from "../life/foes.ts";
import { isPossessed, possessedBy } from "../life/possession.ts";
import type { Crowding } from "../space/crowding.ts";
import { gapBetween, hasClearRun } from "../space/pursuit.ts";
import { EYESHOT, isFogged, isInEyeshot } from "../space/sight.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { type Colony, flagWithId } from "../state/colonies.ts";
import { type Creature, isDead, traitsOf } from "../state/creatures.ts";
import { Task, Way } from "../state/tasks.ts";
import { colonyOf, spaceOf, type World } from "../state/world.ts";

/** Followers go for a beetle that their leader comes this near. */
const POINTING_DISTANCE = 3;
const MOST_BEARERS = 6;

/** Ants and creatures notice each other: alarms are raised, and those on watch go for what they see. */
export function keepLookout(world: World, crowding: Crowding): void {
  for (const creature of world.creatures.values()) {
    const near = crowding.antsNear(creature.space, creature.cell, EYESHOT);
    if (isDead(creature)) findBearers(world, creature, near);
    else if (creature.kind === "beetle") findHunters(world, creature, near);
    else meetPredator(world, creature, near);
  }
}

function sees(world: World, ant: Ant, { space, cell }: Pick<Creature, "space" | "cell">): boolean {
  const where = spaceOf(world, space);
  const from = world.ants.cell[ant];
  // They look over a square, whose corners could lie in the fog.
  return (isInEyeshot(where, from, cell) || !isFogged(world)) && hasClearRun(where, from, cell);
}

function meetPredator(world: World, predator: Creature, near: readonly Ant[]): void {
  const { ants } = world;
  const space = spaceOf(world, predator.space);
  const alarmed = new Set<Colony>();
  let nearest = Number.POSITIVE_INFINITY;
  predator.quarry = 0;
  for (const ant of near) {
    const colony = colonyOf(world, ant);
    const gap = gapBetween(space, ants.cell[ant], predator.cell);
    const engages = isOnWatch(world, ant);
    if (!(engages || gap < nearest || !alarmed.has(colony)) || !sees(world, ant, predator)) continue;
    alarmed.add(colony);
    if (engages) pursue(world, ant, Task.Fight, markOf(predator));
    if (gap >= nearest) continue;
    nearest = gap;
    predator.quarry = ants.serial[ant];
  }
  const { menace } = traitsOf(world.rules, predator.kind);
  for (const colony of alarmed)
    raiseAlarm(world, colony, predator.space, predator.cell, predator.kind, menace);
}

/** A beetle harms nobody who leaves it alone, so only those who were sent go for it. */
function findHunters(world: World, beetle: Creature, near: readonly Ant[]): void {
  const { ants, surface } = world;
  for (const ant of near) {
    const colony = colonyOf(world, ant);
    let isSent = false;
    if (ants.task[ant] === Task.Attack) {
      const flag = flagWithId(colony, ants.flag[ant]);
      isSent = flag !== undefined && gapBetween(surface, flag.cell, beetle.cell) <= flag.radius + 1;
    } else if (ants.task[ant] === Task.Follow) {
      const leader = possessedBy(world, world.players[colony.player]);
      isSent =
        leader !== NO_ANT &&
        near.includes(leader) &&
        gapBetween(surface, ants.cell[leader], beetle.cell) <= POINTING_DISTANCE;
    }
    if (isSent && sees(world, ant, beetle)) pursue(world, ant, Task.Fight, markOf(beetle));
  }
}

/** Its killers carry it, or failing them whoever comes by. */
function findBearers(world: World, carcass: Creature, near: readonly Ant[]): void {
  const { ants } = world;
  const hasItInSight = (ant: Ant): boolean =>
    ants.way[ant] === Way.Chase && ants.mark[ant] === markOf(carcass);
  const bearers = near.filter((ant) => ants.task[ant] === Task.Haul && hasItInSight(ant));
  for (const ant of near) {
    const task = ants.task[ant];
    const isFree =
      task === Task.Search ||
      task === Task.Attack ||
      task === Task.Follow ||
      (task === Task.Fight && hasItInSight(ant));
    if (
      !isFree ||
      bearers.length >= MOST_BEARERS ||
      (bearers.length > 0 && ants.colony[ant] !== carcass.colony)
    )
      continue;
    if (isHungry(world, ant) || isPossessed(world, ant) || !sees(world, ant, carcass)) continue;
    carcass.colony = ants.colony[ant];
    bearers.push(ant);
    pursue(world, ant, Task.Haul, markOf(carcass));
  }
}
