import type { Grid } from "@formicary/protocol";
import { Ground, type RoomFacts } from "@formicary/protocol/colony";
import { drawDrupelet, drawSeed } from "../food.ts";
import { chance } from "../paint/noise.ts";
import { densityOf, eachCell, type Patch, penOver } from "../paint/patch.ts";
import type { Pen } from "../paint/pen.ts";

export const SEEDS_IN_A_CELL = 7;
/** Even a full store shows a little of its roof, or it would not look like a room. */
const FULLEST = 0.72;
const SLOPE = 0.025;
/** Seeds at the edge of a heap keep this far inside their cell, clear of the rounded walls. */
const INSET = 0.4;

/** How many seeds to draw in each cell: every store is heaped from its floor, highest in the middle. */
export function seedsOf(ground: Grid, rooms: readonly RoomFacts[]): Grid {
  const { width, height } = ground;
  const seeds = new Uint8Array(width * height);
  const heaped = new Uint8Array(width * height);
  for (const { kind, x, y, holds, capacity } of rooms) {
    // A stranger's recording could name one store thousands of times.
    if (kind !== "store" || holds === 0 || heaped[y * width + x]) continue;
    // Each seed lies in the lowest free place, which makes a dome.
    const places = storeAround(ground, y * width + x).flatMap((cell) => {
      heaped[cell] = 1;
      const floor = ((cell % width) - x) ** 2 * SLOPE - Math.floor(cell / width);
      return Array.from({ length: SEEDS_IN_A_CELL }, (_, seed) => ({
        cell,
        level: floor + seed / SEEDS_IN_A_CELL,
      }));
    });
    const count = Math.ceil(Math.min(1, holds / capacity) * FULLEST * places.length);
    for (const { cell } of places.sort((a, b) => a.level - b.level).slice(0, count)) seeds[cell]++;
  }
  return { width, height, cells: seeds };
}

function storeAround({ width, cells }: Grid, start: number): number[] {
  const found = new Set(cells[start] === Ground.Store ? [start] : []);
  for (const cell of found) {
    const x = cell % width;
    for (const next of [
      x > 0 ? cell - 1 : cell,
      x < width - 1 ? cell + 1 : cell,
      cell - width,
      cell + width,
    ]) {
      if (cells[next] === Ground.Store) found.add(next);
    }
  }
  return [...found];
}

export function paintSeeds(patch: Patch, { width, height, cells }: Grid): HTMLCanvasElement | undefined {
  // From far away a few large seeds look the same as many small ones.
  const step = densityOf(patch) < 6 ? 3 : 1;
  const seedsAt = (x: number, y: number): number =>
    x < 0 || x >= width || y < 0 || y >= height ? 0 : cells[y * width + x];
  let pen: Pen | undefined;
  eachCell(patch, 1, (x, y) => {
    const count = seedsAt(x, y);
    if (count === 0) return;
    const from = seedsAt(x - 1, y) > 0 ? 0 : INSET;
    const to = seedsAt(x + 1, y) > 0 ? 1 : 1 - INSET;
    const floor = seedsAt(x, y + 1) > 0 ? 1 : 1 - INSET / 2;
    for (let seed = 0; seed < count; seed += step) {
      pen ??= penOver(patch, true);
      const left = x + from + ((seed * 0.382 + chance(x, y, 110)) % 1) * (to - from);
      const top = y + floor * (1 - (seed + chance(x, y, 111 + seed)) / SEEDS_IN_A_CELL);
      const variety = chance(x, y, 120 + seed);
      if (variety < 0.05) drawDrupelet(pen, left, top, 0.21);
      else drawSeed(pen, left, top, 0.3 + step * 0.05, (chance(x, y, 130 + seed) - 0.5) * 2.2, variety);
    }
  });
  return pen?.canvas;
}
