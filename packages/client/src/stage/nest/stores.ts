import type { Grid } from "@formicary/protocol";
import { Ground, type RoomFacts } from "@formicary/protocol/colony";
import { clamp } from "../paint/blend.ts";

export const SEEDS_IN_A_CELL = 7;
/** Even a full store shows a little of its roof, or it would not look like a room. */
const FULLEST = 0.72;
const SLOPE = 0.025;
/** A heap has so many sizes, so that a great store is not painted again for every seed. */
const STEPS = 100;

/** How many seeds to draw in each cell: every store is heaped from its floor, highest in the middle. */
export function seedsOf(ground: Grid, rooms: readonly RoomFacts[]): Grid {
  const { width, height } = ground;
  const seeds = new Uint8Array(width * height);
  const heaped = new Uint8Array(width * height);
  for (const { kind, x, y, holds, capacity } of rooms) {
    // A stranger's recording could name one store thousands of times.
    if (kind !== "store" || holds === 0 || heaped[y * width + x]) continue;
    const share = Math.ceil(Math.min(1, holds / capacity) * STEPS) / STEPS;
    heap(seeds, storeAround(ground, y * width + x, heaped), width, x, share * FULLEST);
  }
  return { width, height, cells: seeds };
}

/** Each seed lies in the lowest free place, which makes a dome. Places are counted by level, to save sorting them. */
function heap(
  seeds: Uint8Array,
  cells: readonly number[],
  width: number,
  middle: number,
  share: number,
): void {
  const floors = cells.map((cell) =>
    Math.round((((cell % width) - middle) ** 2 * SLOPE - Math.floor(cell / width)) * SEEDS_IN_A_CELL),
  );
  const lowest = floors.reduce((least, floor) => Math.min(least, floor), Infinity);
  const places: number[] = [];
  for (const floor of floors) {
    for (let level = floor - lowest; level < floor - lowest + SEEDS_IN_A_CELL; level++)
      places[level] = (places[level] ?? 0) + 1;
  }
  let left = Math.ceil(share * cells.length * SEEDS_IN_A_CELL);
  let full = 0;
  while (full < places.length && left >= (places[full] ?? 0)) left -= places[full++] ?? 0;
  cells.forEach((cell, place) => {
    const depth = full + lowest - floors[place];
    const topped = depth >= 0 && depth < SEEDS_IN_A_CELL && left-- > 0;
    seeds[cell] = clamp(depth, 0, SEEDS_IN_A_CELL) + Number(topped);
  });
}

/** Marks the cells that it gives as `taken`. */
function storeAround({ width, cells }: Grid, start: number, taken: Uint8Array): number[] {
  const found: number[] = [];
  const take = (cell: number): void => {
    if (cells[cell] !== Ground.Store || taken[cell]) return;
    taken[cell] = 1;
    found.push(cell);
  };
  take(start);
  for (const cell of found) {
    if (cell % width > 0) take(cell - 1);
    if (cell % width < width - 1) take(cell + 1);
    take(cell - width);
    take(cell + width);
  }
  return found;
}
