import { type Cell, pointOf } from "@formicary/engine";
import type { Crowd, Grid } from "@formicary/protocol";
import type { NestView, RoomFacts, SurfaceView } from "@formicary/protocol/colony";
import { isHiddenFrom } from "../space/sight.ts";
import { capacityOf } from "../state/food-stores.ts";
import { blocksOf } from "../state/knowledge.ts";
import { middleOf, type Nest, type Room, roomsOf } from "../state/nest.ts";
import { cradlesIn } from "../state/nurseries.ts";
import { nestSpace, type Space, SURFACE } from "../state/terrain.ts";
import { colonyNumbered, type World } from "../state/world.ts";
import { type Audience, isKnown, knowledgeOf } from "./audience.ts";
import { antCrowd, broodCrowd, creatureCrowd, pileCrowd } from "./crowds.ts";
import { rivalGrids, rivalRooms } from "./rival-nest.ts";

// Grids are the world's own arrays and crowds are built when first read, so a bot pays only for what it looks at.

const NO_FOG: Grid = { width: 0, height: 0, cells: new Uint8Array(0) };

function whenRead<Name extends string>(makers: Record<Name, () => Crowd>): Record<Name, Crowd> {
  const crowds = {} as Record<Name, Crowd>;
  for (const name in makers) {
    let made: Crowd | undefined;
    Object.defineProperty(crowds, name, { enumerable: true, get: () => (made ??= makers[name]()) });
  }
  return crowds;
}

function gridOf({ width, height, cache }: Space, cells: Uint8Array): Grid {
  return { width, height, cells, revision: cache.revision };
}

export function surfaceView(world: World, audience: Audience): SurfaceView {
  const { surface } = world;
  const knowledge = knowledgeOf(world, audience);
  const sight = knowledge ? { ...blocksOf(surface), cells: knowledge.sight } : NO_FOG;
  return {
    facts: {},
    grids: { ground: gridOf(surface, surface.ground), sight },
    crowds: whenRead({
      ants: () => antCrowd(world, audience, SURFACE),
      piles: () => pileCrowd(world, audience, SURFACE),
      creatures: () => creatureCrowd(world, audience, SURFACE),
    }),
    events: [],
  };
}

/** Undefined alike for a colony that does not exist and for one that this audience has never seen. */
export function nestView(world: World, audience: Audience, number: number): NestView | undefined {
  const colony = colonyNumbered(world, number);
  if (!colony || !isKnown(world, audience, colony)) return undefined;
  const { nest } = colony;
  const isRival = audience !== "spectators" && isHiddenFrom(world, audience, colony);
  const rooms = isRival
    ? rivalRooms(world, audience, colony)
    : roomsOf(nest).map((room) => roomFacts(world, nest, room));
  return {
    facts: { colony: number, rooms: Object.fromEntries(rooms.map((room) => [room.id, room])) },
    grids: isRival
      ? rivalGrids(world, audience, colony)
      : { ground: gridOf(nest, nest.ground), plan: gridOf(nest, nest.plan), sight: NO_FOG },
    crowds: whenRead({
      ants: () => antCrowd(world, audience, nestSpace(colony.id)),
      brood: () => broodCrowd(world, audience, colony),
      piles: () => pileCrowd(world, audience, nestSpace(colony.id)),
      creatures: () => creatureCrowd(world, audience, nestSpace(colony.id)),
    }),
    events: [],
  };
}

/** Rooms only grow, so a middle is good while the count of cells is. */
const middles = new WeakMap<Room, { cells: number; middle: Cell }>();

function middleOfRoom(nest: Nest, room: Room): Cell {
  const kept = middles.get(room);
  if (kept?.cells === room.cells.length) return kept.middle;
  const middle = middleOf(nest, room.cells);
  middles.set(room, { cells: room.cells.length, middle });
  return middle;
}

function roomFacts({ rules }: World, nest: Nest, room: Room): RoomFacts {
  const shape = {
    id: room.cells[0],
    kind: room.kind,
    ...pointOf(nest, middleOfRoom(nest, room)),
    cells: room.cells.length,
  };
  if (room.kind === "royal") return { ...shape, holds: 0, capacity: 0, workers: 0 };
  if (room.kind === "nursery")
    return { ...shape, holds: room.brood, capacity: cradlesIn(rules, room), workers: 0 };
  return {
    ...shape,
    holds: room.food,
    capacity: capacityOf(rules, room),
    workers: room.workers,
    staffing: room.staffing,
  };
}
