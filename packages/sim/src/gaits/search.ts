import { below } from "@formicary/engine";
import { beginInNest, progress } from "../life/errands.ts";
import { closingStep, gapBetween } from "../space/pursuit.ts";
import { fieldTo } from "../space/routes.ts";
import { firstOf, NO_DIRECTION, STRAIGHT } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import { ANYWHERE, homeGoal } from "../state/goals.ts";
import { scentAt, scentSecond } from "../state/scent.ts";
import { SMELL_AT_PILE } from "../state/surface.ts";
import { Task, Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, flagOf, type World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";
import { stepTowards, wanderFrom } from "./step.ts";

const STEPS_PER_SECOND = BEATS_PER_SECOND.movement / STRAIGHT;
const SWERVES = 4;
/** Weighed against the scent ahead, so that she soon strays from a trail that has gone faint. */
const PULL_OF_THE_UNMARKED = 3;
/** At a trail's end she ignores it for this many steps, or it would lead her back there again and again. */
const STEPS_TO_GET_CLEAR = 20;

/** One step of looking for food: by smell, else by trail, else by wandering. */
export function search(world: World, ant: Ant): number {
  const { ants, surface } = world;
  const { smell, exits } = surface.cache;
  const cell = ants.cell[ant];
  if (smell[cell] >= SMELL_AT_PILE - 1) {
    ants.way[ant] = Way.Stand;
    return 0;
  }
  if (smell[cell] === 0 && ++ants.spent[ant] > world.rules.searchSeconds * STEPS_PER_SECOND) {
    beginInNest(world, ant, Task.ComeHome, ANYWHERE);
    return 0;
  }
  const lead = ants.task[ant] === Task.Forage ? backToFlag : alongTrail;
  let direction = smell[cell] > 0 ? towardsFood(world, cell) : lead(world, ant);
  if (direction === NO_DIRECTION) direction = wanderFrom(world, ants.heading[ant], exits[cell], SWERVES);
  progress(world, ant);
  return direction === NO_DIRECTION ? STRAIGHT : stepTowards(world, ant, surface.cache, direction);
}

function towardsFood({ surface }: World, cell: number): number {
  const { smell, exits, offsets } = surface.cache;
  for (let left = exits[cell]; left !== 0; left &= left - 1) {
    if (smell[cell + offsets[firstOf(left)]] > smell[cell]) return firstOf(left);
  }
  return NO_DIRECTION;
}

function backToFlag(world: World, ant: Ant): number {
  const { ants, surface } = world;
  const flag = flagOf(world, ant);
  const hasStrayed = flag && gapBetween(surface, ants.cell[ant], flag.cell) >= flag.radius;
  return hasStrayed ? closingStep(surface, ants.cell[ant], flag.cell) : NO_DIRECTION;
}

/** Picks by scent among the neighbours that are farther from home. Always outward, so she cannot circle. */
function alongTrail(world: World, ant: Ant): number {
  const { ants } = world;
  if (ants.heedless[ant] > 0) {
    ants.heedless[ant]--;
    return NO_DIRECTION;
  }
  const { offsets } = world.surface.cache;
  const { scent, id } = colonyOf(world, ant);
  const home = fieldTo(world, SURFACE, homeGoal(id));
  const second = scentSecond(world.timelines);
  const cell = ants.cell[ant];
  let chosen = NO_DIRECTION;
  let total = PULL_OF_THE_UNMARKED;
  for (let left = home.uphill(cell); left !== 0; left &= left - 1) {
    const strength = scentAt(scent, cell + offsets[firstOf(left)], second);
    if (strength === 0) continue;
    total += strength;
    if (below(world.random, total) < strength) chosen = firstOf(left);
  }
  if (chosen === NO_DIRECTION && scentAt(scent, cell, second) > 0) ants.heedless[ant] = STEPS_TO_GET_CLEAR;
  return chosen;
}
