import type { ColonyMap } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import type { Mirror } from "./mirror.ts";
import { isInside, nearestInside, type Size, type Space, sizeOf } from "./space.ts";
import { withNest } from "./things.ts";

/**
 * What falls outside is dropped, except colonies, which are brought to the edge.
 * @param anchor The point that stays put, from 0 to 1 each way.
 */
export function resized(map: ColonyMap, space: Space, size: Size, anchor: Spot, mirror: Mirror): ColonyMap {
  const { width, height } = size;
  const before = sizeOf(map, space);
  const right = Math.floor(width * anchor.x) - Math.floor(before.width * anchor.x);
  const down = Math.floor(height * anchor.y) - Math.floor(before.height * anchor.y);
  const moved = <Thing extends Spot>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x + right,
    y: thing.y + down,
  });
  const kept = <Thing extends Spot>(things: Thing[]): Thing[] =>
    things.map(moved).filter((thing) => isInside(size, thing));
  const reframed = (rows: string[], fresh: (nearest: string) => string): string[] =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => {
        const near = nearestInside(before, { x: x - right, y: y - down });
        return rows[y - down]?.[x - right] ?? fresh(rows[near.y][near.x]);
      }).join(""),
    );

  if (space !== "surface") {
    const nest = map.colonies[space].nest;
    const rows = nest.rows && reframed(nest.rows, (nearest) => (nearest === "=" ? "=" : "%"));
    return withNest(
      map,
      space,
      { width, height, rows, buried: kept(nest.buried), stores: kept(nest.stores) },
      mirror,
    );
  }
  const { rows, food } = map.surface;
  return {
    ...map,
    surface: { width, height, ...(rows && { rows: reframed(rows, () => ".") }), food: kept(food) },
    colonies: map.colonies.map((colony) => ({ ...colony, ...nearestInside(size, moved(colony)) })),
    creatures: kept(map.creatures),
  };
}
