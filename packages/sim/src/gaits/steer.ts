import { type Cell, DX, DY, directionOf, xOf, yOf } from "@formicary/engine";
import { progress } from "../life/errands.ts";
import { areAtWar } from "../life/foes.ts";
import { isTouching } from "../space/pursuit.ts";
import { NO_DIRECTION, STRAIGHT } from "../space/steps.ts";
import type { Ant } from "../state/ants.ts";
import type { Entrance } from "../state/colonies.ts";
import type { Possession } from "../state/players.ts";
import { Wait } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { colonyOf, ownerOf, spaceOf, type World } from "../state/world.ts";
import { stepTowards } from "./step.ts";

/** She stands for only a moment at a time, so that she answers a key at once. */
const PAUSE = 3;

/** One step the way that her player is steering. */
export function steer(world: World, ant: Ant): number {
  const { ants } = world;
  const { possession } = world.players[colonyOf(world, ant).player];
  const direction = possession ? directionOf(possession.dx, possession.dy) : NO_DIRECTION;
  ants.wait[ant] = Wait.Possessed;
  if (!possession || direction === NO_DIRECTION) return PAUSE;
  ants.heading[ant] = direction;
  if (passDoor(world, ant, possession)) return STRAIGHT;

  const { cache } = spaceOf(world, ants.space[ant]);
  // She slides along what she meets at a slant. Head on, in a nest, she stops and digs.
  const tries =
    direction & 1 || ants.space[ant] === SURFACE
      ? [direction, (direction + 1) & 7, (direction + 7) & 7]
      : [direction];
  const open = tries.find((each) => cache.exits[ants.cell[ant]] & (1 << each));
  if (open === undefined) return PAUSE;
  progress(world, ant);
  return stepTowards(world, ant, cache, open);
}

/** An entrance is one cell, which is hard to hit by keyboard, so heading for it from beside it will do. */
function passDoor(world: World, ant: Ant, possession: Possession): boolean {
  const { ants } = world;
  const space = spaceOf(world, ants.space[ant]);
  const [cell, heading] = [ants.cell[ant], ants.heading[ant]];
  const isOutside = ants.space[ant] === SURFACE;
  const isHeadingFor = (door: Cell): boolean =>
    isOutside
      ? (xOf(space, door) - xOf(space, cell)) * DX[heading] +
          (yOf(space, door) - yOf(space, cell)) * DY[heading] >
        0
      : DY[heading] < 0;
  const own = colonyOf(world, ant);
  const isWayThrough = ({ surface, nest }: Entrance): boolean =>
    isTouching(space, cell, isOutside ? surface : nest) && isHeadingFor(isOutside ? surface : nest);
  const owner = isOutside
    ? world.colonies.find(
        (each) => (each === own || areAtWar(world, own, each)) && each.entrances.some(isWayThrough),
      )
    : ownerOf(world, ants.space[ant]);
  const door = owner?.entrances.find(isWayThrough);
  if (!owner || !door) return false;
  ants.space[ant] = isOutside ? nestSpace(owner.id) : SURFACE;
  ants.goalSpace[ant] = ants.space[ant];
  ants.cell[ant] = isOutside ? door.nest : door.surface;
  ants.trail[ant] = 0;
  // The same key would mean something else down there, and might bring her straight out.
  if (isOutside) Object.assign(possession, { dx: 0, dy: 0 });
  return true;
}
