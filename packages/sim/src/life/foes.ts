import type { Cell } from "@formicary/engine";
import { Job } from "@formicary/protocol/colony";
import { isInEyeshot, sightIn } from "../space/sight.ts";
import { type Ant, antWithSerial, NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Creature } from "../state/creatures.ts";
import { ANYWHERE } from "../state/goals.ts";
import { isAtWarWith } from "../state/players.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { colonyOf, ownerOf, spaceOf, type World } from "../state/world.ts";
import { begin } from "./errands.ts";

/** What an ant has her eye on: an ant's serial, or a creature's id made negative. */
export type Mark = number;

export function markOf(creature: Creature): Mark {
  return -creature.id;
}

export function whereIs(world: World, mark: Mark): { space: number; cell: Cell } | undefined {
  if (mark < 0) return world.creatures.get(-mark);
  const ant = antWithSerial(world.ants, mark);
  return ant === NO_ANT ? undefined : { space: world.ants.space[ant], cell: world.ants.cell[ant] };
}

/** Whether she or her side can see it. Ants who made for a hidden foe would point it out. */
export function canTrack(world: World, ant: Ant, foe: { space: number; cell: Cell }): boolean {
  const { ants } = world;
  if (ants.space[ant] === foe.space && isInEyeshot(spaceOf(world, foe.space), ants.cell[ant], foe.cell))
    return true;
  return sightIn(world, teamOf(world, ant), foe.space)(foe.cell);
}

/** Sets her after something in her own space. */
export function pursue(world: World, ant: Ant, task: Task, mark: Mark): void {
  begin(world, ant, task, world.ants.space[ant], ANYWHERE);
  world.ants.way[ant] = Way.Chase;
  world.ants.mark[ant] = mark;
}

export function teamOf(world: World, ant: Ant): number {
  return world.players[colonyOf(world, ant).player].team;
}

export function areRivals({ players }: World, first: Colony, second: Colony): boolean {
  return players[first.player].team !== players[second.player].team;
}

export function areAtWar({ players, tick }: World, first: Colony, second: Colony): boolean {
  return isAtWarWith(players[first.player], players[second.player], tick);
}

export function areFoes(world: World, ant: Ant, other: Ant): boolean {
  return areAtWar(world, colonyOf(world, ant), colonyOf(world, other));
}

export function isInvading(world: World, ant: Ant): boolean {
  return isRivalNest(world, ant, world.ants.space[ant]);
}

export function isRivalNest(world: World, ant: Ant, space: number): boolean {
  const isAbroad = space !== SURFACE && space !== nestSpace(world.ants.colony[ant]);
  return isAbroad && areRivals(world, colonyOf(world, ant), ownerOf(world, space));
}

/** Guards are so only at their posts. Otherwise one foe after another could draw them across the map. */
export function isOnWatch({ ants }: World, ant: Ant): boolean {
  const task = ants.task[ant];
  if (task === Task.Patrol || task === Task.Guard || task === Task.Hold || task === Task.Muster)
    return ants.way[ant] === Way.Linger && ants.job[ant] === Job.Warrior;
  return (
    task === Task.Answer ||
    task === Task.Attack ||
    task === Task.Follow ||
    task === Task.March ||
    task === Task.Storm ||
    task === Task.Loot ||
    (task === Task.CutOff && ants.job[ant] === Job.Warrior)
  );
}
