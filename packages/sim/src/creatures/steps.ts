import type { Cell } from "@formicary/engine";
import { anyOf, wanderFrom } from "../gaits/step.ts";
import { gapBetween } from "../space/pursuit.ts";
import { fieldTo } from "../space/routes.ts";
import { NO_DIRECTION, STRAIGHT, stridesFor } from "../space/steps.ts";
import type { Creature } from "../state/creatures.ts";
import { cellGoal } from "../state/goals.ts";
import { spaceOf, type World } from "../state/world.ts";

const SWERVES = 6;

/** Gives the strides that the step, or the pause in place of one, would take an ant. */
export function takeStep(world: World, creature: Creature, direction: number): number {
  if (direction === NO_DIRECTION) return STRAIGHT;
  creature.cell = (creature.cell + spaceOf(world, creature.space).cache.offsets[direction]) as Cell;
  creature.heading = direction;
  return stridesFor(direction);
}

export function anyStepOf(world: World, directions: number): number {
  return directions === 0 ? NO_DIRECTION : anyOf(world, directions);
}

/** Wanders near its haunt, and makes for it when it has strayed. */
export function roam(world: World, creature: Creature, reach: number): number {
  const { surface } = world;
  if (gapBetween(surface, creature.cell, creature.haunt) <= reach) {
    return takeStep(
      world,
      creature,
      wanderFrom(world, creature.heading, surface.cache.exits[creature.cell], SWERVES),
    );
  }
  const field = fieldTo(world, creature.space, cellGoal(creature.haunt));
  return takeStep(world, creature, anyStepOf(world, field.downhill(creature.cell)));
}
