import { type Cell, sidesOf } from "@formicary/engine";
import { isOpen, Plan, TICKS_PER_SECOND, URGENT } from "@formicary/protocol/colony";
import type { Colony } from "../state/colonies.ts";
import { ANY_FACE, type Goal, goalCell, groupOf, URGENT_FACE, WAY_OUT } from "../state/goals.ts";
import type { Nest } from "../state/nest.ts";
import { dropField, SURFACE } from "../state/terrain.ts";
import { ownerOf, spaceOf, type World } from "../state/world.ts";
import { Field, UNREACHABLE } from "./distance-field.ts";

const TICKS_KEPT_UNUSED = 15 * TICKS_PER_SECOND;

/** One field serves every ant with this goal. It is good until the next dig. */
export function fieldTo(world: World, space: number, goal: Goal): Field {
  const field = spaceOf(world, space).cache.fields.get(goal) ?? startField(world, space, goal);
  field.usedAt = world.tick;
  field.mend();
  return field;
}

function startField(world: World, space: number, goal: Goal): Field {
  const { cache } = spaceOf(world, space);
  for (const [unused, { usedAt }] of cache.fields) {
    if (world.tick - usedAt > TICKS_KEPT_UNUSED) dropField(cache, unused);
  }
  // One that was used on this tick may still be in somebody's hands.
  const spent = cache.spent[0]?.usedAt < world.tick ? cache.spent.shift() : undefined;
  const field = new Field(cache, cellsOf(world, space, goal), spent);
  cache.fields.set(goal, field);
  return field;
}

export function canReach(world: World, space: number, from: Cell, goal: Goal): boolean {
  return fieldTo(world, space, goal).at(from) !== UNREACHABLE;
}

export function cellsOf(world: World, space: number, goal: Goal): readonly Cell[] {
  if (goal >= 0) return [goalCell(goal)];
  if (space === SURFACE) return doorsOf(world.colonies[groupOf(goal)]);
  const { nest, entrances } = ownerOf(world, space);
  if (goal === WAY_OUT) return entrances.map((entrance) => entrance.nest);
  if (goal === ANY_FACE) return facesOf(nest, Plan.Tunnel);
  if (goal === URGENT_FACE) return facesOf(nest, URGENT);
  return nest.cache.roomAt.get(groupOf(goal) as Cell)?.cells ?? [];
}

/** Ants outside pass by a plugged entrance while there is another. */
function doorsOf({ entrances }: Colony): Cell[] {
  const usable = entrances.filter((entrance) => entrance.leadsHome);
  return (usable.length > 0 ? usable : entrances).map((entrance) => entrance.surface);
}

function facesOf(nest: Nest, leastPlan: number): Cell[] {
  const faces: Cell[] = [];
  for (const cell of nest.cache.planned) if (nest.plan[cell] >= leastPlan) faces.push(...facesAt(nest, cell));
  return faces;
}

/** A miner digs a cell from beside it, but stands in one that she is only to furnish or plug. */
export function facesAt(nest: Nest, cell: Cell): Cell[] {
  const { ground } = nest;
  return isOpen(ground[cell]) ? [cell] : sidesOf(nest, cell).filter((side) => isOpen(ground[side]));
}
