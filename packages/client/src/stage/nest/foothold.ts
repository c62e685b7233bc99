import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import type { Spot } from "../stage.ts";
import { type Hill, spoilAt } from "./skyline.ts";
import { SEEDS_IN_A_CELL } from "./stores.ts";

/** The highest row of the unbroken run of cells that holds `y`. */
function topOf({ width, cells }: Grid, x: number, y: number, holds: (cell: number) => boolean): number {
  let top = y;
  while (top > 0 && holds(cells[(top - 1) * width + x])) top--;
  return top;
}

/** Where to draw someone who stands in a cell: above the seeds or brood, which a crowd would hide. */
export function footholdAt(ground: Grid, seeds: Grid, hills: readonly Hill[], x: number, y: number): Spot {
  const { width, cells } = ground;
  const at = (row: number): Spot => ({ x: x + 0.5, y: row + 0.5 });
  // The way out goes on up through the hill.
  if (y === 0 && cells[x] === Ground.Entrance) return at(-spoilAt(hills, x + 0.5) * 0.6);
  if (cells[y * width + x] === Ground.Nursery) {
    const roof = topOf(ground, x, y, (cell) => cell === Ground.Nursery);
    return at(roof + (y - roof) * 0.35);
  }
  if (seeds.cells[y * width + x] === 0) return at(y);
  const top = topOf(seeds, x, y, (cell) => cell > 0);
  return at(top - (seeds.cells[top * width + x] / SEEDS_IN_A_CELL) * 0.7);
}
