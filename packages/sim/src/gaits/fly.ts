import { directionOf, pointOf } from "@formicary/engine";
import { progress } from "../life/errands.ts";
import type { Ant } from "../state/ants.ts";
import { Way } from "../state/tasks.ts";
import { colonyOf, type World } from "../state/world.ts";
import { stepTowards } from "./step.ts";

/** One cell of a young queen's flight to her site, over rock and water alike. */
export function fly(world: World, ant: Ant): number {
  const { ants, surface } = world;
  const site = colonyOf(world, ant).founding?.site ?? ants.cell[ant];
  if (site === ants.cell[ant]) {
    ants.way[ant] = Way.Stand;
    return 0;
  }
  const [from, to] = [pointOf(surface, ants.cell[ant]), pointOf(surface, site)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = Math.abs(dx) * 2 >= Math.abs(dy) ? Math.sign(dx) : 0;
  const down = Math.abs(dy) * 2 >= Math.abs(dx) ? Math.sign(dy) : 0;
  progress(world, ant);
  return stepTowards(world, ant, surface.cache, directionOf(across, down));
}
