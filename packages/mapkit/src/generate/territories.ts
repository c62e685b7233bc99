import { type Cell, type Point, pointOf, squaredDistance } from "@formicary/engine";
import { type Ground, isOpen } from "@formicary/protocol/colony";
import { STRAIGHT, type Walk, walkFrom } from "../checks/walk.ts";
import type { Land } from "./land.ts";
import { hillsOver } from "./noise.ts";

/** Ground this near a home is never given up. */
const DOORSTEP = 10;

export function walkFromHomes(land: Land, homes: readonly Point[]): Walk {
  return walkFrom(
    land,
    homes.map((home) => [land.cellOf(home)]),
  );
}

/** Covers the outskirts of the roomier starts, until each has as much ground as the most cramped. */
export function evenOut(land: Land, homes: readonly Point[], cover: Ground): void {
  const { middle, symmetry } = land.layout;
  const walk = walkFromHomes(land, homes);
  const territories = territoriesOf(walk, homes.length);
  const least = Math.min(...territories.map((cells) => cells.length));
  const heights = hillsOver(land, land.newShape().seed, 14);
  const remoteness = (cell: Cell): number =>
    squaredDistance(pointOf(land, cell), middle) * (600 + heights[cell]);
  for (const cells of territories.slice(0, homes.length / symmetry.parts)) {
    const outskirts = cells.filter((cell) => walk.strides[cell] > DOORSTEP * STRAIGHT);
    const ranks = Float64Array.from(outskirts, remoteness).sort();
    const farthestKept = ranks[ranks.length - 1 - (cells.length - least)] ?? 0;
    for (const cell of outskirts) if (remoteness(cell) > farthestKept) land.dot(pointOf(land, cell), cover);
  }
}

/** For each of the first few starts, the cells that are nearer to it than to any other, nearest first. */
export function territoriesOf({ reached, comer, tied }: Walk, starts: number): Cell[][] {
  const territories = Array.from({ length: starts }, (): Cell[] => []);
  for (const cell of reached)
    if (comer[cell] <= starts && !tied[cell]) territories[comer[cell] - 1].push(cell);
  return territories;
}

/** Food grows on any open cell, and would be wasted on one that nobody can reach. */
export function fillPockets({ ground }: Land, { comer }: Walk, cover: Ground): void {
  for (let cell = 0; cell < ground.length; cell++)
    if (isOpen(ground[cell]) && comer[cell] === 0) ground[cell] = cover;
}
