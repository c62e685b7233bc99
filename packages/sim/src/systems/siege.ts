import { type Cell, NO_CELL } from "@formicary/engine";
import { Ground, Job, Plan } from "@formicary/protocol/colony";
import { wayToQueen } from "../creatures/raider.ts";
import { earthAhead } from "../jobs/possessed.ts";
import { raiseAlarm, reportInvasion } from "../life/alarms.ts";
import { reviewEntrances } from "../life/excavation.ts";
import { isInvading } from "../life/foes.ts";
import { setPlan } from "../life/plans.ts";
import { plugBefore, siegeFieldTo } from "../space/siege.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { Way } from "../state/tasks.ts";
import { SURFACE, setGround } from "../state/terrain.ts";
import { colonyOf, hasRivals, ownerOf, type World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";

/**
 * Raiders and rivals in a nest alarm it, and gnaw at its plugs. Only one can get at each, so a plug holds as
 * long against a hundred as against one.
 */
export function besiege(world: World): void {
  const { ants, colonies } = world;
  const gnawed = colonies.map(() => new Set<Cell>());
  for (const { space, cell, kind } of world.creatures.values()) {
    if (space === SURFACE) continue;
    const colony = ownerOf(world, space);
    const plug = plugBefore(colony.nest, wayToQueen(world, colony), cell);
    if (plug === NO_CELL) continue;
    gnawed[colony.id].add(plug);
    raiseAlarm(world, colony, space, cell, kind, 1);
  }
  for (let ant = (hasRivals(world) ? 0 : ants.count) as Ant; ant < ants.count; ant++) {
    if (!isInvading(world, ant)) continue;
    const colony = ownerOf(world, ants.space[ant]);
    raiseAlarm(world, colony, ants.space[ant], ants.cell[ant], "ant", ants.job[ant] === Job.Warrior ? 2 : 1);
    reportInvasion(world, colony, ants.cell[ant], colonyOf(world, ant).player);
    const plug = plugInJaws(world, ant, colony);
    if (plug === NO_CELL) continue;
    gnawed[colony.id].add(plug);
    ants.bitAt[ant] = world.tick;
  }
  for (const colony of colonies) for (const plug of gnawed[colony.id]) gnaw(world, colony, plug);
}

function plugInJaws(world: World, ant: Ant, { nest }: Colony): Cell {
  const { ants } = world;
  if (ants.way[ant] === Way.Breach)
    return plugBefore(nest, siegeFieldTo(world, ants.space[ant], ants.goal[ant]), ants.cell[ant]);
  const ahead = ants.way[ant] === Way.Steer ? earthAhead(world, ant, nest) : undefined;
  return ahead !== undefined && nest.ground[ahead] === Ground.Plug ? ahead : NO_CELL;
}

function gnaw(world: World, colony: Colony, plug: Cell): void {
  const { nest } = colony;
  const beats = (nest.gnawed.get(plug) ?? 0) + 1;
  nest.gnawed.set(plug, beats);
  if (beats < world.rules.plugSeconds * BEATS_PER_SECOND.action) return;
  nest.gnawed.delete(plug);
  setPlan(nest, plug, Plan.None);
  setGround(nest, plug, Ground.Tunnel);
  nest.openCells++;
  reviewEntrances(world, colony);
}
