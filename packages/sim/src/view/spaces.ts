import { pointOf } from "@formicary/engine";
import type { Crowd, Grid } from "@formicary/protocol";
import type { NestView, RoomFacts, SurfaceView } from "@formicary/protocol/colony";
import type { Colony } from "../state/colonies.ts";
import { capacityOf } from "../state/food-stores.ts";
import { middleOf, type Nest, type Room, roomsOf } from "../state/nest.ts";
import { cradlesIn } from "../state/nurseries.ts";
import { nestSpace, type Space, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import type { Audience } from "./audience.ts";
import { antCrowd, broodCrowd, creatureCrowd, pileCrowd } from "./crowds.ts";

// Grids are the world's own arrays and crowds are built when read, so a bot pays only for what it looks at.

const NO_FOG: Grid = { width: 0, height: 0, cells: new Uint8Array(0) };

function gridOf({ width, height, cache }: Space, cells: Uint8Array): Grid {
  return { width, height, cells, revision: cache.revision };
}

export function surfaceView(world: World, audience: Audience): SurfaceView {
  const { surface } = world;
  return {
    facts: {},
    grids: { ground: gridOf(surface, surface.ground), sight: NO_FOG },
    crowds: {
      get ants(): Crowd {
        return antCrowd(world, audience, SURFACE);
      },
      get piles(): Crowd {
        return pileCrowd(surface);
      },
      get creatures(): Crowd {
        return creatureCrowd(world, SURFACE);
      },
    },
    events: [],
  };
}

export function nestView(world: World, audience: Audience, colony: Colony): NestView {
  const { nest } = colony;
  const rooms = roomsOf(nest).map((room) => [room.cells[0], roomFacts(world, nest, room)]);
  return {
    facts: { colony: colony.id, rooms: Object.fromEntries(rooms) },
    grids: { ground: gridOf(nest, nest.ground), plan: gridOf(nest, nest.plan), sight: NO_FOG },
    crowds: {
      get ants(): Crowd {
        return antCrowd(world, audience, nestSpace(colony.id));
      },
      get brood(): Crowd {
        return broodCrowd(world, colony);
      },
      get piles(): Crowd {
        return pileCrowd(nest);
      },
      get creatures(): Crowd {
        return creatureCrowd(world, nestSpace(colony.id));
      },
    },
    events: [],
  };
}

function roomFacts({ rules }: World, nest: Nest, room: Room): RoomFacts {
  const shape = {
    id: room.cells[0],
    kind: room.kind,
    ...pointOf(nest, middleOf(nest, room.cells)),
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
