import { copyState, type Snapshot, withoutSpareRows } from "@formicary/engine";
import { withNestCache } from "./state/nest.ts";
import { withSurfaceCache } from "./state/surface.ts";
import type { World } from "./state/world.ts";

/** Everything but the caches, so that no new field can be forgotten. */
export function saveWorld(world: World): Snapshot {
  return copyState({ ...world, ants: withoutSpareRows(world.ants), brood: withoutSpareRows(world.brood) });
}

export function loadWorld(snapshot: Snapshot): World {
  const saved = copyState(snapshot as World);
  for (const colony of saved.colonies) Object.assign(colony, { nest: withNestCache(colony.nest) });
  return Object.assign(saved, { surface: withSurfaceCache(saved.surface) });
}
