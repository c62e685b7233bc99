import { type Cell, cellAt, contains, directionOf, pointOf } from "@formicary/engine";
import { Burden, isDiggable, Plan } from "@formicary/protocol/colony";
import { appetiteOf, eat, roomInCrop } from "../life/bodies.ts";
import { begin, isAtHome } from "../life/errands.ts";
import { isInvading } from "../life/foes.ts";
import { takeLoot } from "../life/loot.ts";
import { gather, pileBeside } from "../life/piles.ts";
import { setPlan } from "../life/plans.ts";
import { possessedBy } from "../life/possession.ts";
import { foodOnOffer } from "../life/supplies.ts";
import { hasClearRun } from "../space/pursuit.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { addFood, removeFood } from "../state/food-stores.ts";
import { ANYWHERE, cellGoal } from "../state/goals.ts";
import { type Nest, storeAt } from "../state/nest.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, spaceOf, type World } from "../state/world.ts";
import { digAt } from "./miner.ts";
import { handOver } from "./store-visits.ts";

export function awaitSteering(world: World, ant: Ant): void {
  begin(world, ant, Task.Possessed, world.ants.space[ant], ANYWHERE);
}

/** Her player only steers. She does whatever the place calls for. */
export function doWhatIsAtHand(world: World, ant: Ant, colony: Colony): void {
  const { ants, rules } = world;
  const store = isAtHome(world, ant) ? storeAt(colony.nest, ants.cell[ant]) : undefined;
  const pile = pileBeside(spaceOf(world, ants.space[ant]), ants.cell[ant]);
  if (store) {
    handOver(world, ant, colony, addFood(rules, store, ants.load[ant]));
    eat(world, ant, removeFood(store, Math.min(foodOnOffer(world, colony, ant), appetiteOf(world, ant))));
  } else if (isInvading(world, ant) && !pile) {
    takeLoot(world, ant);
  } else if (pile && roomInCrop(world, ant) > 0) {
    gather(world, ant, pile, roomInCrop(world, ant));
  }
  if (ants.space[ant] === SURFACE && ants.jaws[ant] === Burden.Spoil) {
    ants.jaws[ant] = Burden.None;
    colony.mound++;
  }
  const ahead = isAtHome(world, ant) ? earthAhead(world, ant, colony.nest) : undefined;
  if (ahead === undefined) return;
  if (colony.nest.plan[ahead] === Plan.None) setPlan(colony.nest, ahead, Plan.Tunnel, true);
  digAt(world, ant, colony, ahead);
  ants.bitAt[ant] = world.tick;
}

/** The earth or plug that she is being steered straight into. */
export function earthAhead(world: World, ant: Ant, nest: Nest): Cell | undefined {
  const { dx = 0, dy = 0 } = world.players[colonyOf(world, ant).player].possession ?? {};
  if (directionOf(dx, dy) < 0 || (dx !== 0 && dy !== 0)) return undefined;
  const { x, y } = pointOf(nest, world.ants.cell[ant]);
  const ahead = cellAt(nest, x + dx, y + dy);
  return contains(nest, x + dx, y + dy) && isDiggable(nest.ground[ahead]) ? ahead : undefined;
}

/** By eye if she can see her leader, or else by the shortest way to where the leader is now. */
export function follow(world: World, ant: Ant, colony: Colony): boolean {
  const { ants } = world;
  const leader = possessedBy(world, world.players[colony.player]);
  if (leader === NO_ANT) return false;
  const [space, cell] = [ants.space[leader], ants.cell[leader]];
  const canGoByEye = space !== ants.space[ant] || hasClearRun(spaceOf(world, space), ants.cell[ant], cell);
  begin(world, ant, Task.Follow, space, canGoByEye ? ANYWHERE : cellGoal(cell));
  ants.mark[ant] = ants.serial[leader];
  return true;
}
