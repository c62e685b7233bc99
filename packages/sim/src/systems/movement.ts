import { breach } from "../gaits/breach.ts";
import { chase } from "../gaits/chase.ts";
import { fly } from "../gaits/fly.ts";
import { linger } from "../gaits/linger.ts";
import { search } from "../gaits/search.ts";
import { steer } from "../gaits/steer.ts";
import { travel } from "../gaits/travel.ts";
import type { Ant } from "../state/ants.ts";
import { daylightOf } from "../state/daylight.ts";
import { Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** An ant takes a step at once, then owes its strides before she can take the next. */
export function move(world: World, strides: number): void {
  const { ants } = world;
  const { night } = daylightOf(world);
  const { count, owed: debts, way, space } = ants;
  for (let ant = 0 as Ant; ant < count; ant++) {
    let owed = debts[ant] - strides;
    while (owed < 0 && way[ant] !== Way.Stand) {
      const cost = step(world, ant);
      // The cold slows her by a quarter.
      owed += night && space[ant] === SURFACE ? cost + ((cost / 3) | 0) : cost;
    }
    debts[ant] = Math.max(0, owed);
  }
}

/** Gives the strides that it took. A step that takes none changes her way, so the loop above ends. */
function step(world: World, ant: Ant): number {
  switch (world.ants.way[ant]) {
    case Way.Travel:
      return travel(world, ant);
    case Way.Search:
      return search(world, ant);
    case Way.Linger:
      return linger(world, ant);
    case Way.Chase:
      return chase(world, ant);
    case Way.Steer:
      return steer(world, ant);
    case Way.Breach:
      return breach(world, ant);
    default:
      return fly(world, ant);
  }
}
