import { type Cell, pointOf, squaredDistance } from "@formicary/engine";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";

/** The colony with an entrance, or a young queen's site, nearer than `reach` cells. `except`'s site does not count. */
export function claimantNear(world: World, cell: Cell, reach: number, except?: Colony): Colony | undefined {
  const here = pointOf(world.surface, cell);
  const isNear = (other: Cell): boolean =>
    squaredDistance(here, pointOf(world.surface, other)) < reach * reach;
  return world.colonies.find(
    (colony) =>
      colony.entrances.some((entrance) => isNear(entrance.surface)) ||
      (colony !== except && colony.founding !== undefined && isNear(colony.founding.site)),
  );
}
