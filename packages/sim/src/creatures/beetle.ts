import { dropFood } from "../life/piles.ts";
import { fieldTo } from "../space/routes.ts";
import { STRAIGHT } from "../space/steps.ts";
import { type Creature, isDead } from "../state/creatures.ts";
import { record } from "../state/events.ts";
import { addFood } from "../state/food-stores.ts";
import { homeGoal } from "../state/goals.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { anyStepOf, roam, takeStep } from "./steps.ts";

const GRAZING_GROUND = 4;
export const BEARERS_NEEDED = 2;

export function plod(world: World, beetle: Creature): number {
  if (!isDead(beetle)) return beetle.heldBy > 0 ? STRAIGHT : roam(world, beetle, GRAZING_GROUND);
  if (beetle.heldBy < BEARERS_NEEDED) return STRAIGHT;
  const home = fieldTo(world, SURFACE, homeGoal(beetle.colony));
  if (home.at(beetle.cell) === 0) {
    butcher(world, beetle);
    return STRAIGHT;
  }
  // Carried, it goes faster than it ever walked.
  return takeStep(world, beetle, anyStepOf(world, home.downhill(beetle.cell))) >> 1;
}

/** What the stores cannot take is left inside the entrance, to be fetched when they can. */
function butcher(world: World, carcass: Creature): void {
  const { rules } = world;
  const colony = world.colonies[carcass.colony];
  let left = rules.beetleFood;

  const door = colony.entrances.find(({ surface }) => surface === carcass.cell) ?? colony.entrances[0];
  for (const store of door.leadsHome ? colony.nest.stores : []) left -= addFood(rules, store, left);
  if (left > 0) dropFood(world, nestSpace(colony.id), door.nest, "meat", left);
  world.ledger.added += rules.beetleFood;
  colony.delivered += rules.beetleFood;
  world.creatures.delete(carcass.id);
  record(world, colony, SURFACE, carcass.cell, { kind: "hauled", amount: rules.beetleFood });
}
