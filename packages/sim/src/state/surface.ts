import { type Cell, cellsAround, type Size } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import { firstOf } from "../space/steps.ts";
import { type Pile, type Space, type TerrainCache, withCache } from "./terrain.ts";

/** Steps at which an ant senses food. They are walking steps, so no smell crosses a wall. */
const SMELL_REACH = 3;
export const SMELL_AT_PILE = SMELL_REACH + 1;

export interface Surface extends Space {
  readonly openCells: number;
  readonly cache: TerrainCache & {
    /** `SMELL_AT_PILE` on a pile, and one less for each step from the nearest. */
    readonly smell: Uint8Array;
  };
}

export function createSurface({ width, height }: Size, ground: Uint8Array): Surface {
  const openCells = ground.reduce((count, cell) => count + Number(isOpen(cell)), 0);
  return withSurfaceCache({ width, height, ground, piles: new Map(), openCells });
}

export function withSurfaceCache(saved: Omit<Surface, "cache">): Surface {
  const surface = withCache(saved, { smell: new Uint8Array(saved.ground.length) });
  for (const cell of surface.piles.keys()) spreadSmell(surface, cell, SMELL_AT_PILE);
  return surface;
}

export function addSurfacePile(surface: Surface, pile: Pile): void {
  surface.piles.set(pile.cell, pile);
  spreadSmell(surface, pile.cell, SMELL_AT_PILE);
}

export function removeSurfacePile(surface: Surface, cell: Cell): void {
  const { smell } = surface.cache;
  surface.piles.delete(cell);
  for (const near of cellsAround(surface, cell, SMELL_REACH))
    smell[near] = surface.piles.has(near) ? SMELL_AT_PILE : 0;
  // Whatever still smells, inside the cleared square or on its rim, flows back into it.
  for (const near of cellsAround(surface, cell, SMELL_REACH + 1)) spreadSmell(surface, near, smell[near]);
}

function spreadSmell(surface: Surface, cell: number, strength: number): void {
  const { smell, exits, offsets } = surface.cache;
  smell[cell] = strength;
  for (let left = strength > 1 ? exits[cell] : 0; left !== 0; left &= left - 1) {
    const neighbour = cell + offsets[firstOf(left)];
    if (smell[neighbour] < strength - 1) spreadSmell(surface, neighbour, strength - 1);
  }
}
