import { type Cell, DX, DY, type Size } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";

/** Strides for a step. 17 / 12 is within 0.2% of the square root of two. */
export const STRAIGHT = 12;
export const DIAGONAL = 17;
export const NO_DIRECTION = -1;

/** Which steps a grid allows. Walking needs nothing else: no bounds, no ground. */
export interface Steps {
  /** For each cell, a bit for each direction in which an ant may leave it. */
  readonly exits: Uint8Array;
  /** For each direction, what it adds to a cell. */
  readonly offsets: Int32Array;
}

export function stridesFor(direction: number): number {
  return STRAIGHT + (direction & 1) * (DIAGONAL - STRAIGHT);
}

/** The lowest direction in a set of them. */
export function firstOf(directions: number): number {
  return 31 - Math.clz32(directions & -directions);
}

export function exitsOf({ width, height }: Size, ground: Uint8Array, cell: Cell): number {
  if (!isOpen(ground[cell])) return 0;
  const x = cell % width;
  const east = x + 1 < width && isOpen(ground[cell + 1]);
  const south = cell + width < width * height && isOpen(ground[cell + width]);
  const west = x > 0 && isOpen(ground[cell - 1]);
  const north = cell >= width && isOpen(ground[cell - width]);
  // A diagonal needs both cells beside it, so that no corner is cut.
  return (
    (east ? 1 : 0) |
    (east && south && isOpen(ground[cell + width + 1]) ? 2 : 0) |
    (south ? 4 : 0) |
    (south && west && isOpen(ground[cell + width - 1]) ? 8 : 0) |
    (west ? 16 : 0) |
    (west && north && isOpen(ground[cell - width - 1]) ? 32 : 0) |
    (north ? 64 : 0) |
    (north && east && isOpen(ground[cell - width + 1]) ? 128 : 0)
  );
}

export function stepsOf(size: Size, ground: Uint8Array): Steps {
  return {
    exits: ground.map((_, cell) => exitsOf(size, ground, cell as Cell)),
    offsets: Int32Array.from(DX, (dx, direction) => dx + DY[direction] * size.width),
  };
}
