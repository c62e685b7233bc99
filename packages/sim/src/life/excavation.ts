import { type Cell, cellAt, contains, flood, pointOf, xOf } from "@formicary/engine";
import { Ground, isOpen, Plan, planOf, TICKS_PER_MINUTE, URGENT } from "@formicary/protocol/colony";
import { canReach } from "../space/routes.ts";
import { isWithin, knownClaims } from "../space/sites.ts";
import { tunnelRoute } from "../space/tunnel-route.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { cellGoal, homeGoal, WAY_OUT } from "../state/goals.ts";
import { addRoomCell } from "../state/nest.ts";
import { nestSpace, setGround } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";
import { unearth } from "./finds.ts";
import { setPlan } from "./plans.ts";

const MOST_ENTRANCES = 16;
const CELLS_PER_NOOK = 24;
const MOST_NOOKS = 12;
/** This cell of a player's own digging always holds a find, so that their first room is sure of one. */
const LUCKY_DIG = 8;
const BECOMES: Partial<Record<Plan, Ground>> = { [Plan.Store]: Ground.Store, [Plan.Nursery]: Ground.Nursery };

/** A full-grown miner puts in 100 on each action beat. */
export function effortFor({ rules }: World, { nest }: Colony, cell: Cell): number {
  const seconds = nest.ground[cell] === Ground.Clay ? rules.claySeconds : rules.soilSeconds;
  return Math.round(seconds * BEATS_PER_SECOND.action * 100);
}

/** Makes of a cell what was planned for it. */
export function completePlan(world: World, colony: Colony, cell: Cell): void {
  const { nest } = colony;
  const plan = planOf(nest.plan[cell]);
  if (plan === Plan.Plug) {
    plug(world, colony, cell);
  } else {
    const was: Ground = nest.ground[cell];
    const wasUrgent = nest.plan[cell] >= URGENT;
    setPlan(nest, cell, Plan.None);
    setGround(nest, cell, BECOMES[plan] ?? Ground.Tunnel);
    if (plan !== Plan.Tunnel) addRoomCell(world.rules, nest, cell);
    else if (cell < nest.width) breakSurface(world, colony, cell);
    if (!isOpen(was)) nest.openCells++;
    if (was === Ground.Soil || was === Ground.Clay) countAsDug(world, colony, cell, wasUrgent);
  }
  reviewEntrances(world, colony);
}

function countAsDug(world: World, colony: Colony, cell: Cell, wasUrgent: boolean): void {
  const { nooks } = colony.nest;
  if (++colony.dug % CELLS_PER_NOOK === 0 && nooks.push(cell) > MOST_NOOKS) nooks.shift();
  unearth(world, colony, cell, wasUrgent && ++world.players[colony.player].urgentDigs === LUCKY_DIG);
}

/** A nest is a slice along its first entrance's row, so that fixes where a shaft comes up. */
export function surfaceAbove(world: World, colony: Colony, cell: Cell): Cell | undefined {
  const [first] = colony.entrances;
  const { x, y } = pointOf(world.surface, first.surface);
  const across = x + xOf(colony.nest, cell) - xOf(colony.nest, first.nest);
  if (!contains(world.surface, across, y)) return undefined;
  const above = cellAt(world.surface, across, y);
  return isOpen(world.surface.ground[above]) ? above : undefined;
}

function breakSurface(world: World, colony: Colony, cell: Cell): void {
  const above = surfaceAbove(world, colony, cell);
  if (above === undefined || colony.entrances.length >= MOST_ENTRANCES) return;
  const doors = world.colonies.flatMap(({ entrances }) => entrances.map(({ surface }) => surface));
  // Beside another entrance, this only widens it.
  if ([...doors, ...knownClaims(world, colony.player)].some((claim) => isWithin(world, 3, above, claim)))
    return;
  setGround(colony.nest, cell, Ground.Entrance);
  colony.entrances.push({ surface: above, nest: cell, leadsHome: true });
  colony.nest.cache.fields.delete(WAY_OUT);
  world.surface.cache.fields.delete(homeGoal(colony.id));
}

/** A whole patch fills at once: cell by cell, the first would shut the miner off from the rest. */
function plug(world: World, colony: Colony, cell: Cell): void {
  const { nest } = colony;
  const { ants } = world;
  for (const filled of flood(nest, [cell], (other) => planOf(nest.plan[other]) === Plan.Plug)) {
    setPlan(nest, filled, Plan.None);
    setGround(nest, filled, Ground.Plug);
    nest.gnawed.delete(filled);
    nest.openCells--;
  }
  colony.sealedUntil = world.tick + TICKS_PER_MINUTE;
  nest.nooks = nest.nooks.filter((nook) => isOpen(nest.ground[nook]));

  const fromQueen = tunnelRoute(nest, cell, (end) => end === nest.throne) ?? [];
  const refuge = fromQueen.findLast((step) => isOpen(nest.ground[step])) ?? nest.throne;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.space[ant] === nestSpace(colony.id) && !isOpen(nest.ground[ants.cell[ant]]))
      ants.cell[ant] = refuge;
  }
  for (const creature of world.creatures.values()) {
    if (creature.space === nestSpace(colony.id) && !isOpen(nest.ground[creature.cell]))
      creature.cell = refuge;
  }
}

export function reviewEntrances(world: World, colony: Colony): void {
  for (const entrance of colony.entrances) {
    const leadsHome = canReach(world, nestSpace(colony.id), entrance.nest, cellGoal(colony.nest.throne));
    if (leadsHome !== entrance.leadsHome) world.surface.cache.fields.delete(homeGoal(colony.id));
    entrance.leadsHome = leadsHome;
  }
}
