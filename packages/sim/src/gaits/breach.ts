import { finish, progress } from "../life/errands.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { openWaysDown, siegeFieldTo } from "../space/siege.ts";
import { STRAIGHT } from "../space/steps.ts";
import { type Ant, Order } from "../state/ants.ts";
import { Wait } from "../state/tasks.ts";
import { ownerOf, type World } from "../state/world.ts";
import { anyOf, stepTowards } from "./step.ts";
import { arrive } from "./travel.ts";

/** One step through a rival's nest. She stops at a plug, and the siege gnaws it. */
export function breach(world: World, ant: Ant): number {
  const { ants } = world;
  const { nest } = ownerOf(world, ants.space[ant]);
  const field = siegeFieldTo(world, ants.space[ant], ants.goal[ant]);
  const distance = field.at(ants.cell[ant]);
  if (distance === 0) return arrive(world, ant);
  if (distance === UNREACHABLE) {
    // Earth is in the way, and she digs in no nest but her own.
    ants.order[ant] = Order.None;
    finish(world, ant);
    ants.wait[ant] = Wait.NoWay;
    return 0;
  }
  const ways = openWaysDown(nest, field, ants.cell[ant]);
  if (ways === 0) {
    ants.wait[ant] = Wait.Gnawing;
    return STRAIGHT;
  }
  progress(world, ant);
  return stepTowards(world, ant, nest.cache, anyOf(world, ways));
}
