import { type Cell, xOf, yOf } from "@formicary/engine";
import type { Ant } from "../state/ants.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

export interface Crowding {
  /** Lists the ants within a square round a cell. */
  antsNear(space: number, cell: Cell, reach: number): Ant[];
  /** False if no ant of another team is within 8 cells of her. That is most ants, and it spares a search. */
  mayMeetRival(ant: Ant): boolean;
}

const BLOCK_BITS = 3;

/** Links up the ants on each cell for as long as `use` runs. Nobody may move meanwhile. */
export function withCrowding(world: World, use: (crowding: Crowding) => void): void {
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

  const antsNear: Crowding["antsNear"] = (space, cell, reach) => {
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
  };
  let teams: Crowding["mayMeetRival"] | undefined;
  use({
    antsNear,
    mayMeetRival: (ant) => {
      teams ??= mapTeams(world);
      return teams(ant);
    },
  });

  for (let ant = 0 as Ant; ant < ants.count; ant++) firsts[ants.space[ant]][ants.cell[ant]] = 0;
}

/** Marks which teams have ants in or beside each block of cells. A nest counts as one block. */
function mapTeams(world: World): Crowding["mayMeetRival"] {
  const { ants, surface } = world;
  const bits = world.colonies.map(({ player }) => 1 << world.players[player].team);
  // A border of empty blocks saves checking for the edge.
  const across = (surface.width >> BLOCK_BITS) + 3;
  const blocks = new Uint16Array(across * ((surface.height >> BLOCK_BITS) + 3));
  const nests = new Uint16Array(world.colonies.length + 1);
  const blockOf = (ant: Ant): number =>
    ((yOf(surface, ants.cell[ant]) >> BLOCK_BITS) + 1) * across +
    (xOf(surface, ants.cell[ant]) >> BLOCK_BITS) +
    1;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.space[ant] === SURFACE) blocks[blockOf(ant)] |= bits[ants.colony[ant]];
    else nests[ants.space[ant]] |= bits[ants.colony[ant]];
  }
  return (ant): boolean => {
    let present = nests[ants.space[ant]];
    if (ants.space[ant] === SURFACE) {
      const middle = blockOf(ant);
      for (let row = middle - across; row <= middle + across; row += across)
        present |= blocks[row - 1] | blocks[row] | blocks[row + 1];
    }
    return (present & ~bits[ants.colony[ant]]) !== 0;
  };
}
