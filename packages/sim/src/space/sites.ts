import { type Cell, cellsAround, squaredSpan } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";
import { isHiddenFrom, knownEntrances } from "./sight.ts";

export function isWithin({ surface }: World, reach: number, from: Cell, to: Cell): boolean {
  return squaredSpan(surface, from, to) < reach * reach;
}

/** The colony with an entrance, or a young queen's site, nearer than `reach` cells. */
export function claimantNear(world: World, cell: Cell, reach: number): Colony | undefined {
  return world.colonies.find(
    ({ entrances, founding }) =>
      entrances.some(({ surface }) => isWithin(world, reach, cell, surface)) ||
      (founding !== undefined && isWithin(world, reach, cell, founding.site)),
  );
}

/** The entrances and young queens' sites that a player knows of. `except`'s site does not count. */
export function knownClaims(world: World, player: number, except?: Colony): Cell[] {
  const { team } = world.players[player];
  return world.colonies.flatMap((colony) => [
    ...knownEntrances(world, team, colony).map(({ surface }) => surface),
    ...(colony.founding && colony !== except && !isHiddenFrom(world, team, colony)
      ? [colony.founding.site]
      : []),
  ]);
}

/** The nearest open cell within `radius` that is `spacing` from every claim that the mother colony knows of. */
export function clearSiteNear(
  world: World,
  mother: Colony,
  asked: Cell,
  radius: number,
  spacing: number,
): Cell | undefined {
  const { surface } = world;
  const claims = knownClaims(world, mother.player, mother);
  const offBy = (cell: Cell): number => squaredSpan(surface, cell, asked);
  return cellsAround(surface, asked, radius)
    .filter((cell) => offBy(cell) <= radius * radius && isOpen(surface.ground[cell]))
    .sort((first, second) => offBy(first) - offBy(second))
    .find((cell) => !claims.some((claim) => isWithin(world, spacing, cell, claim)));
}
