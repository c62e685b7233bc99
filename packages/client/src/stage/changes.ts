import type { Grid } from "@formicary/protocol";
import type { Box } from "./camera.ts";

/** Boxes that cover every cell that differs between two grids of one size, and `reach` cells round it. */
export function changedBoxes(before: Grid, { width, cells }: Grid, reach: number): Box[] {
  const block = width > 256 ? 32 : 4;
  const blocks = new Set<number>();
  const old = before.cells;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === old[cell]) continue;
    const column = Math.floor((cell % width) / block);
    const row = Math.floor(cell / width);
    blocks.add(Math.floor(row / block) * width + column);
    // The rest of this block's row can add nothing.
    cell = row * width + Math.min(width, (column + 1) * block) - 1;
  }
  return [...blocks].map((name) => {
    const x = (name % width) * block;
    const y = Math.floor(name / width) * block;
    return { left: x - reach, top: y - reach, right: x + block + reach, bottom: y + block + reach };
  });
}
