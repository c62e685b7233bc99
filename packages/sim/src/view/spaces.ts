import { type Cell, pointOf } from "@formicary/engine";
import { type Crowd, emptyCrowd, type Grid } from "@formicary/protocol";
import type { NestView, RoomFacts, SurfaceView } from "@formicary/protocol/colony";
import { isHiddenFrom } from "../space/sight.ts";
import { capacityOf } from "../state/food-stores.ts";
import { blocksOf } from "../state/knowledge.ts";
import { middleOf, type Nest, type Room, roomsOf } from "../state/nest.ts";
import { cradlesIn } from "../state/nurseries.ts";
import { nestSpace, type Space, SURFACE } from "../state/terrain.ts";
import { colonyNumbered, type World } from "../state/world.ts";
import { antCrowd } from "./ant-crowd.ts";
import { type Audience, isKnown, knowledgeOf } from "./audience.ts";
import { broodCrowd, creatureCrowd, pileCrowd } from "./crowds.ts";
import { hasEntered, rivalGrids, rivalRooms } from "./rival-nest.ts";

const NO_FOG: Grid = { width: 0, height: 0, cells: new Uint8Array(0), revision: 0 };
const NOBODY: Crowd = emptyCrowd(0);

/** Says when a view's crowds are built. */
export type Gathering = <Name extends string>(makers: Record<Name, () => Crowd>) => Record<Name, Crowd>;

function atOnce<Name extends string>(makers: Record<Name, () => Crowd>): Record<Name, Crowd> {
  const crowds = {} as Record<Name, Crowd>;
  for (const name in makers) crowds[name] = makers[name]();
  return crowds;
}

/** For a bot, which then pays only for what it looks at. */
export function whenRead<Name extends string>(makers: Record<Name, () => Crowd>): Record<Name, Crowd> {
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

export function surfaceView(world: World, audience: Audience, gather: Gathering = atOnce): SurfaceView {
  const { surface } = world;
  const knowledge = knowledgeOf(world, audience);
  const { width, height } = blocksOf(surface);
  return {
    facts: {},
    grids: {
      ground: gridOf(surface, surface.ground),
      sight: knowledge ? { width, height, cells: knowledge.sight, revision: undefined } : NO_FOG,
    },
    crowds: gather({
      ants: () => antCrowd(world, audience, SURFACE),
      piles: () => pileCrowd(world, audience, SURFACE),
      creatures: () => creatureCrowd(world, audience, SURFACE),
    }),
    events: [],
  };
}

/** Undefined alike for a colony that does not exist and for one that this audience has never seen. */
export function nestView(
  world: World,
  audience: Audience,
  number: number,
  gather: Gathering = atOnce,
): NestView | undefined {
  const colony = colonyNumbered(world, number);
  if (!colony || !isKnown(world, audience, colony)) return undefined;
  const { nest } = colony;
  const space = nestSpace(colony.id);
  const isRival = audience !== "spectators" && isHiddenFrom(world, audience, colony);
  // Its own ants show from the moment that they go in, which may be before the side's next look round.
  const isDark = isRival && !hasEntered(world, audience, colony);
  const rooms: NestView["facts"]["rooms"] = {};
  if (!isRival) for (const room of roomsOf(nest)) rooms[room.cells[0]] = roomFacts(world, nest, room);
  else if (!isDark) for (const room of rivalRooms(world, audience, colony)) rooms[room.id] = room;
  return {
    facts: { colony: number, rooms },
    grids: isRival
      ? rivalGrids(world, audience, colony)
      : { ground: gridOf(nest, nest.ground), plan: gridOf(nest, nest.plan), sight: NO_FOG },
    crowds: gather({
      ants: () => antCrowd(world, audience, space),
      brood: () => (isDark ? NOBODY : broodCrowd(world, audience, colony)),
      piles: () => (isDark ? NOBODY : pileCrowd(world, audience, space)),
      creatures: () => (isDark ? NOBODY : creatureCrowd(world, audience, space)),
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

/** Spelt out, because a great nest has hundreds of rooms and spreading one object into another is slow. */
function roomFacts({ rules }: World, nest: Nest, room: Room): RoomFacts {
  const { x, y } = pointOf(nest, middleOfRoom(nest, room));
  const [id, cells] = [room.cells[0], room.cells.length];
  if (room.kind === "royal") return { id, kind: room.kind, x, y, cells, holds: 0, capacity: 0, workers: 0 };
  if (room.kind === "nursery")
    return {
      id,
      kind: room.kind,
      x,
      y,
      cells,
      holds: room.brood,
      capacity: cradlesIn(rules, room),
      workers: 0,
    };
  const { kind, food, workers, staffing } = room;
  return { id, kind, x, y, cells, holds: food, capacity: capacityOf(rules, room), workers, staffing };
}
