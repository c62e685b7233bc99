import { below, between, type Cell, cellAt, contains, type Point, pointOf } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { type CreatureKind, Pose } from "@formicary/protocol/colony";
import { numberForCreature } from "../life/numbering.ts";
import { canReach } from "../space/routes.ts";
import type { Colony } from "../state/colonies.ts";
import { HEALTH_SCALE, traitsOf } from "../state/creatures.ts";
import { homeGoal } from "../state/goals.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

const TRIES_FOR_A_PLACE = 40;

interface Origin {
  haunt?: Cell;
  nocturnal?: boolean;
  /** Strides before its first step, so that a wave comes as a column. */
  delay?: number;
}

/** Puts a creature on the surface, unless the world holds all that it may. */
export function addCreature(
  world: World,
  kind: CreatureKind,
  cell: Cell,
  { haunt = cell, nocturnal = false, delay = 0 }: Origin = {},
): void {
  if (world.creatures.size >= LIMITS.creatures) return;
  const id = ++world.creaturesEver;
  world.creatures.set(id, {
    id,
    number: numberForCreature(world, id),
    kind,
    space: SURFACE,
    cell,
    heading: below(world.random, 8),
    owed: delay,
    health: traitsOf(world.rules, kind).health * HEALTH_SCALE,
    pose: Pose.Walking,
    beatsLeft: 0,
    haunt,
    quarry: 0,
    colony: 0,
    heldBy: 0,
    nocturnal,
  });
}

/** A cell between two distances from a colony, from which it can be walked to. */
export function placeNear(world: World, colony: Colony, least: number, most: number): Cell | undefined {
  const { surface, random } = world;
  const home: Point = pointOf(surface, colony.entrances[0].surface);
  for (let tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
    const [dx, dy] = [between(random, -most, most), between(random, -most, most)];
    if (
      dx * dx + dy * dy < least * least ||
      dx * dx + dy * dy > most * most ||
      !contains(surface, home.x + dx, home.y + dy)
    )
      continue;
    const cell = cellAt(surface, home.x + dx, home.y + dy);
    if (canReach(world, SURFACE, cell, homeGoal(colony.id))) return cell;
  }
  return undefined;
}
