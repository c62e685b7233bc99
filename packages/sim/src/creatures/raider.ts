import { type Cell, NO_CELL } from "@formicary/engine";
import { Ground, Pose } from "@formicary/protocol/colony";
import {
  distanceField,
  downhill,
  type Field,
  firstOf,
  STRAIGHT,
  type Steps,
  stepsOf,
  UNREACHABLE,
} from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import { NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Creature } from "../state/creatures.ts";
import { homeGoal, WAY_OUT } from "../state/goals.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { anyStepOf, takeStep } from "./steps.ts";

/** Marches on the nearest queen, and stops only to fight. */
export function march(world: World, raider: Creature): number {
  if (raider.pose !== Pose.Walking) return STRAIGHT;
  if (raider.space === SURFACE) return marchOverland(world, raider);
  const colony = world.colonies[raider.space - 1];
  const { nest } = colony;
  if (colony.queen === NO_ANT) return marchOut(world, raider, colony);
  const { steps, field } = siegeOf(world, colony);
  return takeStep(
    world,
    raider,
    anyStepOf(world, downhill(steps, field, raider.cell) & nest.cache.exits[raider.cell]),
  );
}

function marchOverland(world: World, raider: Creature): number {
  let nearest: Field | undefined;
  for (const { id, queen } of world.colonies) {
    const field = queen === NO_ANT ? undefined : fieldTo(world, SURFACE, homeGoal(id));
    if (!field || field[raider.cell] >= (nearest?.[raider.cell] ?? UNREACHABLE)) continue;
    nearest = field;
    raider.colony = id;
  }
  if (!nearest) return STRAIGHT;
  const door = world.colonies[raider.colony].entrances.find(({ surface }) => surface === raider.cell);
  if (!door)
    return takeStep(world, raider, anyStepOf(world, downhill(world.surface.cache, nearest, raider.cell)));
  raider.space = nestSpace(raider.colony);
  raider.cell = door.nest;
  return STRAIGHT;
}

function marchOut(world: World, raider: Creature, { nest, entrances }: Colony): number {
  const door = entrances.find((entrance) => entrance.nest === raider.cell);
  if (!door)
    return takeStep(
      world,
      raider,
      anyStepOf(world, downhill(nest.cache, fieldTo(world, raider.space, WAY_OUT), raider.cell)),
    );
  raider.space = SURFACE;
  raider.cell = door.surface;
  return STRAIGHT;
}

/** The plug that stops a raider getting any nearer the queen, if one does. */
export function plugBefore(world: World, colony: Colony, raider: Creature): Cell {
  const { nest } = colony;
  const { steps, field } = siegeOf(world, colony);
  const onward = downhill(steps, field, raider.cell);
  if (onward === 0 || (onward & nest.cache.exits[raider.cell]) !== 0) return NO_CELL;
  // A diagonal is barred by the cells on either side as well, and those must go first.
  const direction = firstOf(onward);
  const inTheWay = (direction & 1 ? [direction - 1, (direction + 1) & 7, direction] : [direction]).map(
    (each) => raider.cell + steps.offsets[each],
  );
  return (inTheWay.find((cell) => nest.ground[cell] === Ground.Plug) ?? NO_CELL) as Cell;
}

/** The way to the queen, or to her chamber while she is out, as if no plug were there. */
function siegeOf({ ants }: World, { id, nest, queen }: Colony): { steps: Steps; field: Field } {
  const { cache } = nest;
  const goal = queen !== NO_ANT && ants.space[queen] === nestSpace(id) ? ants.cell[queen] : nest.throne;
  if (cache.siege?.revision !== cache.revision || cache.siege.goal !== goal) {
    const unplugged = (): Uint8Array =>
      nest.ground.map((made) => (made === Ground.Plug ? Ground.Tunnel : made));
    const steps = cache.siege?.revision === cache.revision ? cache.siege.steps : stepsOf(nest, unplugged());
    cache.siege = { revision: cache.revision, goal, steps, field: distanceField(steps, [goal]) };
  }
  return cache.siege;
}
