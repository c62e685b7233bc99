import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { appetiteOf, fullHealth } from "../life/bodies.ts";
import { finish, isAtHome } from "../life/errands.ts";
import { isPossessed } from "../life/possession.ts";
import { isFedToMarch, isFinished, leastWave, leaveParty, raidUnder } from "../life/raids.ts";
import { UNREACHABLE } from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import { sightIn } from "../space/sight.ts";
import { STRAIGHT } from "../space/steps.ts";
import { type Ant, NO_ANT, Order } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import type { Flag } from "../state/flags.ts";
import { cellGoal, homeGoal } from "../state/goals.ts";
import type { Raid, RaidEnd } from "../state/raids.ts";
import { Task, Wait, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** A muster waits this long for nine in ten, and then makes do with half. */
const PATIENCE_TICKS = 40 * TICKS_PER_SECOND;
/** After finding the stores bare, time for the rival to fill them. */
const RESPITE_TICKS = 60 * TICKS_PER_SECOND;
/** Those further than this ahead of the middle of the column wait for it. */
const LEAD_STRIDES = 4 * STRAIGHT;
/** A wave turns back when it is down to one in this many. */
const ROUTED = 4;
/** With the cold of night, and a little to spare. */
const STEPS_HOME_PER_SECOND = 3;
/** For getting out of one nest, into the other and to a store. */
const SECONDS_UNDERGROUND = 40;
const TICKS_TO_TELL = 4 * TICKS_PER_SECOND;

/** Twice a second, each raid is led as one body: it sets out together, keeps together and turns back together. */
export function leadRaids(world: World): void {
  if (world.tick % (TICKS_PER_SECOND / 2) !== 0) return;
  for (const colony of world.colonies) {
    tellOfSpoils(world, colony, "looted");
    tellOfSpoils(world, colony, "robbed");
    for (const flag of colony.flags) {
      // An entrance may be dug, or come to light, under a flag that is already there.
      flag.raid ??= raidUnder(world, colony, flag);
      if (flag.raid?.phase === "mustering") muster(world, colony, flag, flag.raid);
      else if (flag.raid) lead(world, colony, flag, flag.raid);
    }
  }
}

function warriorsOf({ ants }: World, colony: Colony, flag: Flag): Ant[] {
  const warriors: Ant[] = [];
  for (let ant = 0 as Ant; ant < ants.count; ant++)
    if (ants.flag[ant] === flag.id && ants.colony[ant] === colony.id) warriors.push(ant);
  return warriors;
}

function muster(world: World, colony: Colony, flag: Flag, raid: Raid): void {
  const { ants } = world;
  const ready = warriorsOf(world, colony, flag).filter(
    (ant) =>
      ants.task[ant] === Task.Muster &&
      ants.way[ant] === Way.Linger &&
      isFedToMarch(world, ant, raid) &&
      (flag.aim === "queen" || ants.load[ant] === 0),
  );
  raid.party = ready.length;
  const waited = world.tick - raid.since;
  const enough = Math.ceil(flag.wanted * (waited < PATIENCE_TICKS ? 0.9 : 0.5));
  if (waited < (raid.ended === "bare" ? RESPITE_TICKS : 0) || isFinished(flag, raid)) return;
  if (ready.length >= Math.max(enough, leastWave(raid))) setOut(world, colony, raid, ready);
}

function setOut(world: World, colony: Colony, raid: Raid, party: readonly Ant[]): void {
  raid.phase = "marching";
  raid.setOut = party.length;
  raid.ended = undefined;
  for (const ant of party) {
    world.ants.inParty[ant] = 1;
    finish(world, ant);
  }
  record(world, colony, SURFACE, world.ants.cell[party[0]], { kind: "marched", ants: party.length });
}

function lead(world: World, colony: Colony, flag: Flag, raid: Raid): void {
  const { ants } = world;
  const warriors = warriorsOf(world, colony, flag);
  for (const ant of warriors)
    if (ants.order[ant] !== Order.None || isPossessed(world, ant)) ants.inParty[ant] = 0;
  const party = warriors.filter((ant) => ants.inParty[ant]);
  raid.party = party.length;
  if (party.some((ant) => ants.space[ant] === nestSpace(raid.target))) raid.phase = "invading";

  const end = reasonToTurnBack(world, colony, raid, party);
  if (!end) {
    keepTogether(world, raid, party);
    return;
  }
  for (const ant of party) leaveParty(world, ant);
  Object.assign(raid, { phase: "mustering", since: world.tick, party: 0, ended: end });
}

function reasonToTurnBack(
  world: World,
  colony: Colony,
  raid: Raid,
  party: readonly Ant[],
): RaidEnd | undefined {
  if (party.length === 0) return raid.ended ?? "beaten";
  if (isOutOfFood(world, colony, raid, party)) return raid.ended ?? "hungry";
  const { queen } = world.colonies[raid.target];
  // Those who have left with their loot are not losses, and nobody runs from a queen who is half dead.
  const isWinning =
    raid.ended !== undefined ||
    (raid.phase === "invading" && (queen === NO_ANT || isSeenHalfDead(world, colony, queen)));
  return party.length * ROUTED <= raid.setOut && !isWinning ? "beaten" : undefined;
}

function isSeenHalfDead(world: World, by: Colony, queen: Ant): boolean {
  const { ants, players } = world;
  const isInSight = sightIn(world, players[by.player].team, ants.space[queen]);
  return isInSight(ants.cell[queen]) && ants.health[queen] * 2 < fullHealth(world, queen);
}

/** Whether the hungriest has only just the time to walk home and eat before she starves. */
function isOutOfFood(world: World, colony: Colony, raid: Raid, party: readonly Ant[]): boolean {
  const { ants, rules, timelines } = world;
  const home = fieldTo(world, SURFACE, homeGoal(colony.id));
  return party.some((ant) => {
    if (appetiteOf(world, ant) === 0) return false;
    const strides = home.at(ants.space[ant] === SURFACE ? ants.cell[ant] : raid.door);
    const walk = Math.ceil(strides / (STRAIGHT * STEPS_HOME_PER_SECOND)) + SECONDS_UNDERGROUND;
    const left = ants.belly[ant] + rules.starveSeconds;
    return left * timelines.movement.rate <= walk * timelines.hunger.rate;
  });
}

function keepTogether(world: World, raid: Raid, party: readonly Ant[]): void {
  const { ants } = world;
  const toDoor = fieldTo(world, SURFACE, cellGoal(raid.door));
  const strides = (ant: Ant): number => (ants.space[ant] === SURFACE ? toDoor.at(ants.cell[ant]) : 0);
  const column = party.filter((ant) => !isAtHome(world, ant) && strides(ant) !== UNREACHABLE);
  const middle = Math.floor(column.reduce((sum, ant) => sum + strides(ant), 0) / Math.max(1, column.length));
  for (const ant of party) {
    if (ants.task[ant] !== Task.March) continue;
    const isAhead = ants.space[ant] === SURFACE && strides(ant) < middle - LEAD_STRIDES;
    ants.way[ant] = isAhead ? Way.Stand : Way.Travel;
    if (isAhead) ants.wait[ant] = Wait.Column;
  }
}

function tellOfSpoils(world: World, colony: Colony, kind: "looted" | "robbed"): void {
  const spoils = colony.untold[kind];
  if (!spoils || world.tick - spoils.at < TICKS_TO_TELL) return;
  record(world, colony, nestSpace(colony.id), spoils.cell, { kind, amount: spoils.amount });
  colony.untold[kind] = undefined;
}
