import { type ColonyMap, STARTER_NEST } from "@formicary/protocol/colony";
import { type Mirror, mirroredSpans } from "./mirror.ts";
import { rowsOf, type Space, withSurfaceRows } from "./space.ts";
import { paintedRows, type Span } from "./spans.ts";
import { changed, colonyRef, withNest } from "./things.ts";

/** The same map if no cell changes. Painting in a starter nest makes it a drawn one. */
export function painted(
  map: ColonyMap,
  space: Space,
  spans: readonly Span[],
  symbol: string,
  mirror: Mirror,
): ColonyMap {
  const before = rowsOf(map, space);
  const all = space === "surface" ? mirroredSpans(spans, mirror, map.surface) : spans;
  const rows = paintedRows(before, all, symbol);
  if (rows === before) return map;
  return space === "surface" ? withSurfaceRows(map, rows) : withNest(map, space, { rows }, mirror);
}

export function withDrawnNest(map: ColonyMap, colony: number, mirror: Mirror): ColonyMap {
  return map.colonies[colony].nest.rows ? map : withNest(map, colony, { rows: rowsOf(map, colony) }, mirror);
}

/** What was in its stores stays with the colony. */
export function withStarterNest(map: ColonyMap, colony: number, mirror: Mirror): ColonyMap {
  const { nest, food } = map.colonies[colony];
  const width = Math.max(nest.width, STARTER_NEST.leastWidth);
  const height = Math.max(nest.height, STARTER_NEST.leastHeight);
  const change = {
    food: nest.stores.reduce((sum, store) => sum + store.food, food),
    nest: { width, height, buried: nest.buried, stores: [] },
  };
  return changed(map, colonyRef(colony), change, mirror);
}
