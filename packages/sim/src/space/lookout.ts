import { type Cell, maskOf, type Size } from "@formicary/engine";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { blockOf, blocksOf } from "../state/knowledge.ts";
import { type Space, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { EYESHOT } from "./sight.ts";
import { firstOf } from "./steps.ts";

interface Lookout {
  /** For each block of the surface, a bit for each of the teams that sees it, in the order given. */
  readonly seenBy: Uint16Array;
  /** For each team in that order, the cells that it has ants on in rivals' nests, by colony. */
  readonly intruders: readonly Map<number, Set<Cell>>[];
}

/** One pass over the ants and one over the blocks, however many teams there are. */
export function lookOut(world: World, teams: readonly number[]): Lookout {
  const { ants, surface, colonies } = world;
  const blocks = blocksOf(surface);
  const sides = Uint8Array.from(colonies, ({ player }) => teams.indexOf(world.players[player].team));
  const present = new Uint16Array(blocks.width * blocks.height);
  const intruders = teams.map(() => new Map<number, Set<Cell>>());
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    const side = sides[ants.colony[ant]];
    const host = ants.space[ant] - 1;
    if (ants.space[ant] === SURFACE) present[blockOf(surface, ants.cell[ant])] |= 1 << side;
    else if (sides[host] !== side)
      intruders[side].set(host, (intruders[side].get(host) ?? new Set<Cell>()).add(ants.cell[ant]));
  }
  for (const { id, queen, entrances } of colonies) {
    if (queen === NO_ANT) continue;
    for (const entrance of entrances) present[blockOf(surface, entrance.surface)] |= 1 << sides[id];
  }
  return { seenBy: outlookFrom(blocks, present), intruders };
}

/** From a block, five by five are seen, without the corners: 8 to 11 cells in each direction. */
function outlookFrom({ width, height }: Size, present: Uint16Array): Uint16Array {
  const seenBy = new Uint16Array(present.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const teams = present[y * width + x];
      if (teams === 0) continue;
      for (let row = Math.max(0, y - 2); row <= Math.min(height - 1, y + 2); row++) {
        const reach = Math.abs(row - y) === 2 ? 1 : 2;
        const last = row * width + Math.min(width - 1, x + reach);
        for (let block = row * width + Math.max(0, x - reach); block <= last; block++) seenBy[block] |= teams;
      }
    }
  }
  return seenBy;
}

/**
 * Underground, sight runs along the tunnels and takes in their walls. Nothing is seen through a plug. A cell may
 * be shown more than once.
 */
export function lookFrom(nest: Space, cells: ReadonlySet<Cell>, show: (cell: number) => void): void {
  const { width, height } = nest;
  const { exits, offsets } = nest.cache;
  const walked = [...cells];
  const stepsTaken = maskOf(nest, walked);
  for (const cell of walked) {
    const x = cell % width;
    const y = (cell / width) | 0;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let near = Math.max(0, x - 1); near <= Math.min(width - 1, x + 1); near++)
        show(row * width + near);
    }
    // Steps are counted from one, so that zero can mean not yet.
    for (let left = stepsTaken[cell] <= EYESHOT ? exits[cell] : 0; left !== 0; left &= left - 1) {
      const next = (cell + offsets[firstOf(left)]) as Cell;
      if (stepsTaken[next] > 0) continue;
      stepsTaken[next] = stepsTaken[cell] + 1;
      walked.push(next);
    }
  }
}
