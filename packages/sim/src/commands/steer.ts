import type { Cell } from "@formicary/engine";
import type { Refusal } from "@formicary/protocol";
import { type CommandOf, isDiggable, type Place } from "@formicary/protocol/colony";
import { begin, finish } from "../life/errands.ts";
import { areAtWar, teamOf } from "../life/foes.ts";
import { gapBetween } from "../space/pursuit.ts";
import { knownEntrances } from "../space/sight.ts";
import { type Ant, Order } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { ANYWHERE, cellGoal } from "../state/goals.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { colonyNumbered, colonyOf, spaceOf, type World } from "../state/world.ts";
import { order } from "./order.ts";
import { cellIn, isRefusal, ownPossessed } from "./targets.ts";

export function steer(
  world: World,
  player: number,
  { dx = 0, dy = 0, to }: CommandOf<"steer">,
): Refusal | undefined {
  const { ants } = world;
  const held = ownPossessed(world, player);
  if (isRefusal(held)) return held;
  const refusal = to && sendTo(world, player, held.ant, to);
  if (refusal) return refusal;
  Object.assign(held.possession, to ? { dx: 0, dy: 0 } : { dx, dy }, { heardAt: world.tick });
  // Letting go of a key does not call her back from a fight or a walk.
  if (!to && (dx !== 0 || dy !== 0) && ants.way[held.ant] !== Way.Steer) {
    ants.order[held.ant] = Order.None;
    finish(world, held.ant);
  }
  return undefined;
}

/** One gesture for everything: she attacks a foe there, digs earth there, or else walks there. */
function sendTo(world: World, player: number, ant: Ant, place: Place): Refusal | undefined {
  const { ants } = world;
  const as = (what: CommandOf<"order">["order"]): Refusal | undefined =>
    order(world, player, { type: "order", ants: [ants.id[ant]], order: what, ...place });
  if (!as("attack")) return undefined;
  const refusal = as("go");
  const host = place.nest === undefined ? undefined : colonyNumbered(world, place.nest);
  const space = host ? nestSpace(host.id) : SURFACE;
  if (refusal && (refusal.code !== "blocked" || space === SURFACE)) return refusal;
  const cell = cellIn(spaceOf(world, space), place);
  if (isRefusal(cell)) return cell;
  if (refusal) return isDiggable(spaceOf(world, space).ground[cell]) ? as("dig") : refusal;

  ants.order[ant] = Order.None;
  const entered = space === SURFACE && ants.space[ant] === SURFACE ? nestUnder(world, ant, cell) : undefined;
  if (entered) begin(world, ant, Task.Possessed, nestSpace(entered.id), ANYWHERE);
  else begin(world, ant, Task.Possessed, space, cellGoal(ants.orderCell[ant]));
  return undefined;
}

/** The colony with an entrance at or beside a surface cell, if she may go into it. */
function nestUnder(world: World, ant: Ant, cell: Cell): Colony | undefined {
  const own = colonyOf(world, ant);
  return world.colonies.find(
    (colony) =>
      (colony === own || areAtWar(world, own, colony)) &&
      knownEntrances(world, teamOf(world, ant), colony).some(
        ({ surface }) => gapBetween(world.surface, surface, cell) <= 1,
      ),
  );
}
