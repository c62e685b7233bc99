import { Pose } from "@formicary/protocol/colony";
import { type Field, UNREACHABLE } from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import { openWaysDown, siegeFieldTo } from "../space/siege.ts";
import { STRAIGHT } from "../space/steps.ts";
import { NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Creature } from "../state/creatures.ts";
import { cellGoal, homeGoal, WAY_OUT } from "../state/goals.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { ownerOf, type World } from "../state/world.ts";
import { anyStepOf, takeStep } from "./steps.ts";

/** Marches on the nearest queen, and stops only to fight. */
export function march(world: World, raider: Creature): number {
  if (raider.pose !== Pose.Walking) return STRAIGHT;
  if (raider.space === SURFACE) return marchOverland(world, raider);
  const colony = ownerOf(world, raider.space);
  const { nest } = colony;
  if (colony.queen === NO_ANT) return marchOut(world, raider, colony);
  return takeStep(
    world,
    raider,
    anyStepOf(world, openWaysDown(nest, wayToQueen(world, colony), raider.cell)),
  );
}

function marchOverland(world: World, raider: Creature): number {
  let nearest: Field | undefined;
  for (const { id, queen } of world.colonies) {
    const field = queen === NO_ANT ? undefined : fieldTo(world, SURFACE, homeGoal(id));
    if (!field || field.at(raider.cell) >= (nearest?.at(raider.cell) ?? UNREACHABLE)) continue;
    nearest = field;
    raider.colony = id;
  }
  if (!nearest) return STRAIGHT;
  const door = world.colonies[raider.colony].entrances.find(({ surface }) => surface === raider.cell);
  if (!door) return takeStep(world, raider, anyStepOf(world, nearest.downhill(raider.cell)));
  raider.space = nestSpace(raider.colony);
  raider.cell = door.nest;
  return STRAIGHT;
}

function marchOut(world: World, raider: Creature, { entrances }: Colony): number {
  const door = entrances.find((entrance) => entrance.nest === raider.cell);
  if (!door)
    return takeStep(
      world,
      raider,
      anyStepOf(world, fieldTo(world, raider.space, WAY_OUT).downhill(raider.cell)),
    );
  raider.space = SURFACE;
  raider.cell = door.surface;
  return STRAIGHT;
}

/** The way to the queen, or to her chamber while she is out, as if no plug were there. */
export function wayToQueen(world: World, { id, nest, queen }: Colony): Field {
  const { ants } = world;
  const goal = queen !== NO_ANT && ants.space[queen] === nestSpace(id) ? ants.cell[queen] : nest.throne;
  return siegeFieldTo(world, nestSpace(id), cellGoal(goal));
}
