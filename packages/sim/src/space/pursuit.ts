import { type Cell, DX, DY } from "@formicary/engine";
import type { Space } from "../state/terrain.ts";
import { firstOf, NO_DIRECTION } from "./steps.ts";

// Whatever moves is chased by eye. A distance field would be out of date with its every step.

/** Cells to the right, from one cell to another. */
export function acrossTo({ width }: Space, from: Cell, to: Cell): number {
  return (to % width) - (from % width);
}

export function downTo({ width }: Space, from: Cell, to: Cell): number {
  return ((to / width) | 0) - ((from / width) | 0);
}

/** Steps between two cells, were nothing in the way. */
export function gapBetween(space: Space, from: Cell, to: Cell): number {
  return Math.max(Math.abs(acrossTo(space, from, to)), Math.abs(downTo(space, from, to)));
}

/** The open step that closes most on a cell, if any closes at all. */
export function closingStep(space: Space, from: Cell, to: Cell): number {
  const across = acrossTo(space, from, to);
  const down = downTo(space, from, to);
  let best = NO_DIRECTION;
  let least = across * across + down * down;
  for (let left = space.cache.exits[from]; left !== 0; left &= left - 1) {
    const direction = firstOf(left);
    const dx = across - DX[direction];
    const dy = down - DY[direction];
    if (dx * dx + dy * dy >= least) continue;
    best = direction;
    least = dx * dx + dy * dy;
  }
  return best;
}

/** Whether closing steps alone get there. It stands for sight, so nobody chases what is behind a wall. */
export function hasClearRun(space: Space, from: Cell, to: Cell): boolean {
  for (let cell = from; cell !== to; ) {
    const direction = closingStep(space, cell, to);
    if (direction === NO_DIRECTION) return false;
    cell = (cell + space.cache.offsets[direction]) as Cell;
  }
  return true;
}

/** Near enough to bite: the same cell, or one open step apart. */
export function isTouching(space: Space, from: Cell, to: Cell): boolean {
  if (from === to) return true;
  for (let left = space.cache.exits[from]; left !== 0; left &= left - 1) {
    if (from + space.cache.offsets[firstOf(left)] === to) return true;
  }
  return false;
}
