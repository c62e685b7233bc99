import { below } from "@formicary/engine";
import { begin, finish, progress } from "../life/errands.ts";
import { isRivalNest, teamOf } from "../life/foes.ts";
import { type Field, UNREACHABLE } from "../space/distance-field.ts";
import { acrossTo, downTo } from "../space/pursuit.ts";
import { canReach, fieldTo } from "../space/routes.ts";
import { knownEntrances } from "../space/sight.ts";
import { firstOf, STRAIGHT } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import type { Entrance } from "../state/colonies.ts";
import { ANY_FACE, ANYWHERE, cellGoal, type Goal, homeGoal, URGENT_FACE, WAY_OUT } from "../state/goals.ts";
import { layScent, scentAt, scentSecond } from "../state/scent.ts";
import { ARRIVALS, Task, Wait, Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, flagOf, ownerOf, spaceOf, type World } from "../state/world.ts";
import { anyOf, stepTowards } from "./step.ts";

const DIAGONALS = 0b10101010;

/** One step down the distance field to her goal, or through an entrance on the way. */
export function travel(world: World, ant: Ant): number {
  const { ants } = world;
  const space = ants.space[ant];
  const inGoalSpace = space === ants.goalSpace[ant];
  const leg = inGoalSpace ? ants.goal[ant] : wayOnward(world, ant);
  if (leg === ANYWHERE) return arrive(world, ant);

  const field = fieldTo(world, space, leg);
  const directions = field.downhill(ants.cell[ant]);
  if (directions === 0 && field.at(ants.cell[ant]) === UNREACHABLE) return loseWay(world, ant);
  if (inGoalSpace && (directions === 0 || isNearEnough(world, ant, field))) return arrive(world, ant);

  progress(world, ant);
  if (directions === 0) return passEntrance(world, ant);
  const direction = ants.trail[ant] > 0 ? layTrail(world, ant, directions) : anyOf(world, directions);
  return stepTowards(world, ant, spaceOf(world, space).cache, direction);
}

/** One who is to keep her distance need not walk to the very spot first, as she would on every new watch. */
function isNearEnough({ ants }: World, ant: Ant, field: Field): boolean {
  const { roam = 0, standOff } = ARRIVALS[ants.task[ant]];
  return standOff > 0 && field.at(ants.cell[ant]) <= roam * STRAIGHT;
}

function wayOnward(world: World, ant: Ant): Goal {
  const { ants } = world;
  const space = ants.space[ant];
  if (space === SURFACE) return wayIn(world, ant);
  const { entrances } = ownerOf(world, space);
  if (entrances.length === 1) return WAY_OUT;
  if (ants.task[ant] !== Task.Search) return bestDoor(world, ant, entrances);
  const door = cellGoal(entrances[ants.door[ant] % entrances.length].nest);
  return canReach(world, space, ants.cell[ant], door) ? door : WAY_OUT;
}

/** Where on the surface she makes for, to get into the nest of her goal. Of a rival's she uses only known entrances. */
function wayIn(world: World, ant: Ant): Goal {
  const { ants } = world;
  const host = ants.goalSpace[ant] - 1;
  if (host === ants.colony[ant] || !isRivalNest(world, ant, ants.goalSpace[ant])) return homeGoal(host);
  const raid = ants.task[ant] === Task.March ? flagOf(world, ant)?.raid : undefined;
  if (raid) return cellGoal(raid.door);
  const from = ants.space[ant] === SURFACE ? ants.cell[ant] : colonyOf(world, ant).entrances[0].surface;
  let [best, shortest] = [homeGoal(host), UNREACHABLE];
  for (const { surface } of knownEntrances(world, teamOf(world, ant), world.colonies[host])) {
    const length = fieldTo(world, SURFACE, cellGoal(surface)).at(from);
    if (length >= shortest) continue;
    best = cellGoal(surface);
    shortest = length;
  }
  return best;
}

/** The entrance on the shortest way to her goal. It may be the only one on the right side of a brook. */
function bestDoor(world: World, ant: Ant, entrances: readonly Entrance[]): Goal {
  const { ants } = world;
  const goal = ants.goalSpace[ant] === SURFACE ? ants.goal[ant] : wayIn(world, ant);
  if (goal === ANYWHERE) return WAY_OUT;
  const onward = fieldTo(world, SURFACE, goal);
  let [best, shortest] = [WAY_OUT, UNREACHABLE];
  for (const { nest, surface } of entrances) {
    const length = fieldTo(world, ants.space[ant], cellGoal(nest)).at(ants.cell[ant]) + onward.at(surface);
    if (length >= shortest) continue;
    best = cellGoal(nest);
    shortest = length;
  }
  return best;
}

/** Of equally short ways she takes the best marked, so that many carriers wear one path. */
function layTrail(world: World, ant: Ant, directions: number): number {
  const { ants } = world;
  const { scent } = colonyOf(world, ant);
  const second = scentSecond(world.timelines);
  const cell = ants.cell[ant];
  if (!world.sky.raining) layScent(scent, cell, second, ants.trail[ant]);
  let best = anyOf(world, onBearing(world, ant, directions) || directions);
  let strongest = 0;
  for (let left = directions; left !== 0; left &= left - 1) {
    const strength = scentAt(scent, cell + world.surface.cache.offsets[firstOf(left)], second);
    if (strength <= strongest) continue;
    best = firstOf(left);
    strongest = strength;
  }
  return best;
}

/** Diagonal and straight steps in the proportion that points at home, or her trail would bend like a hockey stick. */
function onBearing(world: World, ant: Ant, directions: number): number {
  const { surface, ants } = world;
  const { entrances } = colonyOf(world, ant);
  const home = entrances[ants.door[ant] % entrances.length].surface;
  const across = Math.abs(acrossTo(surface, ants.cell[ant], home));
  const down = Math.abs(downTo(surface, ants.cell[ant], home));
  const goesDiagonally = below(world.random, Math.max(across, down, 1)) < Math.min(across, down);
  return directions & (goesDiagonally ? DIAGONALS : ~DIAGONALS);
}

function passEntrance(world: World, ant: Ant): number {
  const { ants } = world;
  const goingIn = ants.space[ant] === SURFACE;
  const { entrances } = ownerOf(world, goingIn ? ants.goalSpace[ant] : ants.space[ant]);
  let door = 0;
  while (ants.cell[ant] !== (goingIn ? entrances[door].surface : entrances[door].nest)) door++;
  ants.door[ant] = door;
  ants.space[ant] = goingIn ? ants.goalSpace[ant] : SURFACE;
  ants.cell[ant] = goingIn ? entrances[door].nest : entrances[door].surface;
  ants.heading[ant] = below(world.random, 8);
  ants.trail[ant] = 0;
  return STRAIGHT;
}

export function arrive(world: World, ant: Ant): number {
  const { way } = ARRIVALS[world.ants.task[ant]];
  if (way === undefined) finish(world, ant);
  else world.ants.way[ant] = way;
  return 0;
}

function loseWay(world: World, ant: Ant): number {
  const { ants } = world;
  const goal = ants.goal[ant];
  if (ants.space[ant] === ants.goalSpace[ant] && (goal === ANY_FACE || goal === URGENT_FACE)) {
    // Others have finished the digging.
    finish(world, ant);
  } else {
    begin(world, ant, Task.CutOff, ants.goalSpace[ant], goal);
    ants.way[ant] = Way.Stand;
    ants.wait[ant] = Wait.NoWay;
  }
  return 0;
}
