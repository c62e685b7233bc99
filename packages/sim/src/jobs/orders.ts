import { Burden, Plan } from "@formicary/protocol/colony";
import { begin, finish } from "../life/errands.ts";
import { canTrack, teamOf, whereIs } from "../life/foes.ts";
import { hasClearRun } from "../space/pursuit.ts";
import { knownPile } from "../space/sight.ts";
import { type Ant, Order } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { isDead } from "../state/creatures.ts";
import { ANYWHERE, cellGoal } from "../state/goals.ts";
import { Task, Wait } from "../state/tasks.ts";
import { spaceOf, type World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";
import { forage } from "./explorer.ts";
import { goDigging, haulSpoil } from "./miner.ts";
import { follow } from "./possessed.ts";

/** She goes back to work after this, so that an ant who was sent somewhere and forgotten is not lost. */
const HOLD_BEATS = 60 * BEATS_PER_SECOND.action;

/** Takes the next step of a player's order. False if she has none, or it is done. */
export function obey(world: World, ant: Ant, colony: Colony): boolean {
  const { ants } = world;
  if (ants.order[ant] === Order.None) return false;
  if (carryOut(world, ant, colony)) return true;
  ants.order[ant] = Order.None;
  return false;
}

function carryOut(world: World, ant: Ant, colony: Colony): boolean {
  const { ants } = world;
  const [space, cell] = [ants.orderSpace[ant], ants.orderCell[ant]];
  if (ants.order[ant] === Order.Follow) return follow(world, ant, colony);
  if (ants.order[ant] === Order.Attack) return closeIn(world, ant);
  if (ants.order[ant] === Order.Go) {
    begin(world, ant, Task.Hold, space, cellGoal(cell));
  } else if (ants.order[ant] === Order.Fetch) {
    if (ants.load[ant] > 0) forage(world, ant, colony);
    else if (knownPile(world, teamOf(world, ant), space, cell)?.amount)
      begin(world, ant, Task.Fetch, space, cellGoal(cell));
    else return false;
  } else if (ants.jaws[ant] === Burden.Spoil) {
    haulSpoil(world, ant, colony);
  } else {
    return colony.nest.plan[cell] !== Plan.None && goDigging(world, ant, colony);
  }
  return true;
}

/** She goes to where it is now, and after it from there, until it is dead, out of sight or out of her reach. */
function closeIn(world: World, ant: Ant): boolean {
  const { ants } = world;
  const mark = ants.orderMark[ant];
  const foe = whereIs(world, mark);
  const creature = world.creatures.get(-mark);
  if (foe?.space !== ants.orderSpace[ant] || (creature && isDead(creature))) return false;
  if (!canTrack(world, ant, foe)) return false;
  const canGoByEye =
    foe.space === ants.space[ant] && hasClearRun(spaceOf(world, foe.space), ants.cell[ant], foe.cell);
  begin(world, ant, Task.Fight, foe.space, canGoByEye ? ANYWHERE : cellGoal(foe.cell));
  ants.mark[ant] = mark;
  return true;
}

export function holdPlace(world: World, ant: Ant): void {
  const { ants } = world;
  ants.wait[ant] = Wait.Ordered;
  if (++ants.spent[ant] < HOLD_BEATS) return;
  ants.order[ant] = Order.None;
  finish(world, ant);
}
