import { below, between, type Cell, cellAt, cellsAround, type Point, pick, pointOf } from "@formicary/engine";
import { isPublic } from "../life/numbering.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { canReach, fieldTo } from "../space/routes.ts";
import { STRAIGHT } from "../space/steps.ts";
import { NO_ANT } from "../state/ants.ts";
import { record } from "../state/events.ts";
import { homeGoal } from "../state/goals.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { addCreature } from "./arrivals.ts";

const CANDIDATES = 60;
/** On a huge map a wave starts this far off, so that it still arrives in its own time. */
const LONGEST_MARCH = 70;
/** However large a wave, all of it has set off within this many strides. */
const MUSTER_STRIDES = 360;

export interface Wave {
  number: number;
  from: Point;
  raiders: number;
  spiders: number;
}

/** Somewhere far from a living colony, from which it can be walked to. */
export function placeForWave(world: World): Point {
  const { surface, random } = world;
  // Everyone is told the place, so it must not point to a hidden colony.
  const known = world.colonies.filter(isPublic);
  const living = known.filter(({ queen }) => queen !== NO_ANT);
  const colony = pick(random, living.length > 0 ? living : known);
  const field = fieldTo(world, SURFACE, homeGoal(colony.id));
  const offBy = (cell: Cell): number =>
    field.at(cell) === UNREACHABLE ? UNREACHABLE : Math.abs(field.at(cell) - LONGEST_MARCH * STRAIGHT);
  let best = colony.entrances[0].surface;
  const home = pointOf(surface, best);
  const within = (middle: number, length: number): number =>
    between(random, Math.max(0, middle - LONGEST_MARCH), Math.min(length - 1, middle + LONGEST_MARCH));
  for (let tried = 0; tried < CANDIDATES; tried++) {
    const cell = cellAt(surface, within(home.x, surface.width), within(home.y, surface.height));
    if (offBy(cell) < offBy(best)) best = cell;
  }
  return pointOf(surface, best);
}

export function releaseWave(world: World, { number, from, raiders, spiders }: Wave): void {
  const { surface, random } = world;
  const middle = cellAt(surface, from.x, from.y);
  const threatened = world.colonies.filter(
    ({ id, queen }) => queen !== NO_ANT && canReach(world, SURFACE, middle, homeGoal(id)),
  );
  if (threatened.length === 0) return;
  const ground = cellsAround(surface, middle, 4).filter((cell) =>
    canReach(world, SURFACE, cell, homeGoal(threatened[0].id)),
  );
  for (let count = 0; count < raiders; count++)
    addCreature(world, "raider", pick(random, ground), { delay: below(random, MUSTER_STRIDES) });
  for (let count = 0; count < spiders; count++) {
    addCreature(world, "spider", pick(random, ground), {
      haunt: pick(random, threatened).entrances[0].surface,
      delay: MUSTER_STRIDES,
    });
  }
  for (const colony of threatened)
    record(world, colony, SURFACE, middle, { kind: "wave", wave: number, creatures: raiders + spiders });
}
