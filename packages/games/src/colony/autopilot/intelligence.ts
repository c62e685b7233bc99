import { type Point, squaredDistance } from "@formicary/engine";
import type { Crowd } from "@formicary/protocol";
import {
  type ColonyFacts,
  colonyOfLook,
  Job,
  jobOfLook,
  nestLayer,
  type PlayerFacts,
  SIGHT_BLOCK,
  Sight,
} from "@formicary/protocol/colony";
import type { Council } from "./council.ts";

// What it can tell of its rivals from its own views.

export function rivalsOf({ overview: { players }, seat }: Council): PlayerFacts[] {
  return players.filter(({ team, lost }) => !lost && team !== players[seat.player].team);
}

/** The rivals whom it could fight now. */
export function foesOf(council: Council): PlayerFacts[] {
  const hasTruce = council.overview.players[council.seat.player].truceSeconds !== undefined;
  return hasTruce ? [] : rivalsOf(council).filter(({ truceSeconds }) => truceSeconds === undefined);
}

/** Foes' colonies whose queens were alive when last seen, the nearest first. */
export function targetsOf(council: Council): ColonyFacts[] {
  const foes = foesOf(council).map(({ number }) => number);
  return Object.values(council.overview.colonies)
    .filter(({ player, queenAlive }) => queenAlive && foes.includes(player))
    .sort(
      (first, second) => squaredDistance(first, council.colony) - squaredDistance(second, council.colony),
    );
}

/** Foes' warriors in sight: in all, and those in its nest or within `range` of its door. */
export function warriorsInSight(council: Council, range: number): { all: number; near: number } {
  const { colony, seat } = council;
  if (foesOf(council).length === 0) return { all: 0, near: 0 };
  const inside = foeWarriors(council, seat.view(nestLayer(colony.id)).crowds.ants).length;
  const outside = foeWarriors(council, seat.view("surface").crowds.ants);
  // A neighbour's patrol is no threat while it keeps to its own door.
  const doors = targetsOf(council);
  const isNear = (ant: Point): boolean =>
    squaredDistance(ant, colony) <= range * range &&
    doors.every((door) => squaredDistance(ant, door) > squaredDistance(ant, colony));
  return { all: inside + outside.length, near: inside + outside.filter(isNear).length };
}

function foeWarriors(council: Council, { count, id, x, y, look }: Crowd): Point[] {
  const foes = foesOf(council).map(({ number }) => number);
  const found: Point[] = [];
  for (let place = 0; place < count; place++) {
    if (id[place] !== 0 || jobOfLook(look[place]) !== Job.Warrior) continue;
    // An ant of a colony that it has never seen is a rival's, as it knows all of its own side's.
    const owner = council.overview.colonies[colonyOfLook(look[place])]?.player;
    if (owner === undefined || foes.includes(owner)) found.push({ x: x[place], y: y[place] });
  }
  return found;
}

export function sightAt({ seat }: Council, { x, y }: Point): Sight {
  const { cells, width } = seat.view("surface").grids.sight;
  return width === 0
    ? Sight.InSight
    : cells[Math.floor(y / SIGHT_BLOCK) * width + Math.floor(x / SIGHT_BLOCK)];
}
