import { type Cell, cellAt, cellsAround, contains, type Point, pointOf } from "@formicary/engine";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { blockOf, blocksOf } from "../state/knowledge.ts";
import { type Space, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { firstOf } from "./distance-field.ts";
import { EYESHOT } from "./sight.ts";

/** The blocks seen from a block: five by five without the corners, so 8 to 11 cells in each direction. */
const OUTLOOK: readonly Point[] = [-2, -1, 0, 1, 2]
  .flatMap((y) => [-2, -1, 0, 1, 2].map((x) => ({ x, y })))
  .filter(({ x, y }) => Math.abs(x * y) < 4);

export interface Lookout {
  /** For each block of the surface, a bit for each of the teams that sees it, in the order given. */
  readonly seenBy: Uint16Array;
  /** For each team in that order, the cells that it has ants on in rivals' nests, by colony. */
  readonly intruders: readonly Map<number, Set<Cell>>[];
}

/** One pass over the ants and one over the blocks, however many teams there are. */
export function lookOut(world: World, teams: readonly number[]): Lookout {
  const { ants, surface, colonies } = world;
  const blocks = blocksOf(surface);
  const sides = colonies.map(({ player }) => teams.indexOf(world.players[player].team));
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

  const seenBy = new Uint16Array(present.length);
  for (let block = 0 as Cell; block < present.length; block++) {
    if (present[block] === 0) continue;
    const from = pointOf(blocks, block);
    for (const { x, y } of OUTLOOK) {
      if (contains(blocks, from.x + x, from.y + y))
        seenBy[cellAt(blocks, from.x + x, from.y + y)] |= present[block];
    }
  }
  return { seenBy, intruders };
}

/** Underground, sight runs along the tunnels and takes in their walls. Nothing is seen through a plug. */
export function seenFrom(nest: Space, cells: ReadonlySet<Cell>): Set<Cell> {
  const { exits, offsets } = nest.cache;
  const steps = new Map([...cells].map((cell) => [cell, 0]));
  const seen = new Set<Cell>();
  for (const [cell, taken] of steps) {
    for (const near of cellsAround(nest, cell, 1)) seen.add(near);
    for (let left = taken < EYESHOT ? exits[cell] : 0; left !== 0; left &= left - 1) {
      const next = (cell + offsets[firstOf(left)]) as Cell;
      if (!steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return seen;
}
