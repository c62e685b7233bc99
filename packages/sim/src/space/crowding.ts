import { type Cell, xOf, yOf } from "@formicary/engine";
import type { Ant } from "../state/ants.ts";
import { Task } from "../state/tasks.ts";
import { spaceOf, type World } from "../state/world.ts";

/** Lists the ants within a square round a cell. */
export type AntsNear = (space: number, cell: Cell, reach: number) => Ant[];

/** Links up the ants on each cell for as long as `use` runs. Nobody may move meanwhile. */
export function withCrowding(world: World, use: (antsNear: AntsNear) => void): void {
  const { ants } = world;
  // Rows are stored plus one, so that zero can mean nobody.
  const firsts = [world.surface, ...world.colonies.map(({ nest }) => nest)].map(
    ({ cache }) => cache.firstAnt,
  );
  const nexts = new Int32Array(ants.count);
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.task[ant] === Task.Fly) continue;
    nexts[ant] = firsts[ants.space[ant]][ants.cell[ant]];
    firsts[ants.space[ant]][ants.cell[ant]] = ant + 1;
  }

  use((space, cell, reach) => {
    const where = spaceOf(world, space);
    const [x, y] = [xOf(where, cell), yOf(where, cell)];
    const [left, right] = [Math.max(0, x - reach), Math.min(where.width - 1, x + reach)];
    const found: Ant[] = [];
    for (let row = Math.max(0, y - reach); row <= Math.min(where.height - 1, y + reach); row++) {
      for (let near = row * where.width + left; near <= row * where.width + right; near++) {
        for (let link = firsts[space][near]; link !== 0; link = nexts[link - 1])
          found.push((link - 1) as Ant);
      }
    }
    return found;
  });

  for (let ant = 0 as Ant; ant < ants.count; ant++) firsts[ants.space[ant]][ants.cell[ant]] = 0;
}
