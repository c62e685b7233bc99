import { type Cell, pointOf } from "@formicary/engine";
import type { Occurrence, Place } from "@formicary/protocol/colony";
import type { Colony } from "./colonies.ts";
import { SURFACE } from "./terrain.ts";
import { ownerOf, spaceOf, type World } from "./world.ts";

/** For each player, so that one's news can neither crowd out nor betray another's. */
const EVENTS_REMEMBERED = 128;

export function placeOf(world: World, space: number, cell: Cell): Place {
  const point = pointOf(spaceOf(world, space), cell);
  return space === SURFACE ? point : { nest: ownerOf(world, space).number, ...point };
}

export function record(world: World, colony: Colony, space: number, cell: Cell, what: Occurrence): void {
  const event = { ...what, ...placeOf(world, space, cell), tick: world.tick, colony: colony.number };
  const { events } = world.players[colony.player];
  if (events.push({ key: ++world.serial, event }) > EVENTS_REMEMBERED) events.shift();
}
