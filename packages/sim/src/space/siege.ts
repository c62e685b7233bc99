import { type Cell, NO_CELL } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import type { Goal } from "../state/goals.ts";
import type { Nest, Siege } from "../state/nest.ts";
import type { World } from "../state/world.ts";
import { distanceField, downhill, type Field, firstOf, stepsOf } from "./distance-field.ts";
import { cellsOf } from "./routes.ts";

// Whoever forces a nest takes the shortest way as if no plug were there, and gnaws at those in that way.

/** A queen who walks about is a new goal at each step. */
const MOST_FIELDS = 64;

function siegeOf(nest: Nest): Siege {
  const { cache } = nest;
  if (cache.siege?.revision !== cache.revision) {
    const unplugged = nest.ground.map((made) => (made === Ground.Plug ? Ground.Tunnel : made));
    cache.siege = { revision: cache.revision, steps: stepsOf(nest, unplugged), fields: new Map() };
  }
  return cache.siege;
}

/** One field serves every invader with this goal. */
export function siegeFieldTo(world: World, space: number, goal: Goal): Field {
  const { steps, fields } = siegeOf(world.colonies[space - 1].nest);
  let field = fields.get(goal);
  if (!field) {
    if (fields.size >= MOST_FIELDS) fields.clear();
    field = distanceField(steps, cellsOf(world, space, goal));
    fields.set(goal, field);
  }
  return field;
}

/** The directions down a siege field that no plug bars. */
export function openWaysDown(nest: Nest, field: Field, cell: Cell): number {
  return downhill(siegeOf(nest).steps, field, cell) & nest.cache.exits[cell];
}

/** The plug that stops an invader getting any further down a siege field, if one does. */
export function plugBefore(nest: Nest, field: Field, cell: Cell): Cell {
  const { steps } = siegeOf(nest);
  const onward = downhill(steps, field, cell);
  if (onward === 0 || (onward & nest.cache.exits[cell]) !== 0) return NO_CELL;
  // A diagonal is barred by the cells on either side as well, and those must go first.
  const direction = firstOf(onward);
  const inTheWay = (direction & 1 ? [direction - 1, (direction + 1) & 7, direction] : [direction]).map(
    (each) => cell + steps.offsets[each],
  );
  return (inTheWay.find((near) => nest.ground[near] === Ground.Plug) ?? NO_CELL) as Cell;
}
