import { type Cell, cellsAround, NO_CELL } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import type { Goal } from "../state/goals.ts";
import type { Nest, Siege } from "../state/nest.ts";
import { ownerOf, type World } from "../state/world.ts";
import { Field } from "./distance-field.ts";
import { cellsOf, fieldTo } from "./routes.ts";
import { exitsOf, firstOf, type Steps } from "./steps.ts";

// Whoever forces a nest takes the shortest way as if no plug were there, and gnaws at those in that way.

/** A queen who walks about is a new goal at each step. */
const MOST_FIELDS = 64;

function siegeOf(nest: Nest): Siege {
  const { cache } = nest;
  if (cache.siege?.revision !== cache.revision) {
    cache.siege = { revision: cache.revision, steps: unpluggedSteps(nest), fields: new Map() };
  }
  return cache.siege;
}

/** Undefined if the nest has no plug. */
function unpluggedSteps(nest: Nest): Steps | undefined {
  const plugs: Cell[] = [];
  const after = (cell: number): Cell => nest.ground.indexOf(Ground.Plug, cell + 1) as Cell;
  for (let plug = after(NO_CELL); plug !== NO_CELL; plug = after(plug)) plugs.push(plug);
  if (plugs.length === 0) return undefined;
  const ground = nest.ground.slice();
  const exits = nest.cache.exits.slice();
  for (const plug of plugs) ground[plug] = Ground.Tunnel;
  for (const near of plugs.flatMap((plug) => cellsAround(nest, plug, 1)))
    exits[near] = exitsOf(nest, ground, near);
  return { exits, offsets: nest.cache.offsets };
}

/** One field serves every invader with this goal. */
export function siegeFieldTo(world: World, space: number, goal: Goal): Field {
  const { steps, fields } = siegeOf(ownerOf(world, space).nest);
  if (!steps) return fieldTo(world, space, goal);
  let field = fields.get(goal);
  if (!field) {
    if (fields.size >= MOST_FIELDS) fields.clear();
    field = new Field(steps, cellsOf(world, space, goal));
    fields.set(goal, field);
  }
  return field;
}

/** The directions down a siege field that no plug bars. */
export function openWaysDown(nest: Nest, field: Field, cell: Cell): number {
  return field.downhill(cell) & nest.cache.exits[cell];
}

/** The plug that stops an invader getting any further down a siege field, if one does. */
export function plugBefore(nest: Nest, field: Field, cell: Cell): Cell {
  const onward = field.downhill(cell);
  if (onward === 0 || (onward & nest.cache.exits[cell]) !== 0) return NO_CELL;
  // A diagonal is barred by the cells on either side as well, and those must go first.
  const direction = firstOf(onward);
  const inTheWay = (direction & 1 ? [direction - 1, (direction + 1) & 7, direction] : [direction]).map(
    (each) => cell + nest.cache.offsets[each],
  );
  return (inTheWay.find((near) => nest.ground[near] === Ground.Plug) ?? NO_CELL) as Cell;
}
