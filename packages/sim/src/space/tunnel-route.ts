import { type Cell, NO_CELL, scramble, sidesOf } from "@formicary/engine";
import { Ground, isOpen, Plan } from "@formicary/protocol/colony";
import type { Nest } from "../state/nest.ts";

function costOf(nest: Nest, cell: Cell): number {
  if (isOpen(nest.ground[cell])) return 1;
  if (nest.plan[cell] !== Plan.None || nest.ground[cell] === Ground.Plug) return 3;
  // Digging the top row would open an entrance that nobody asked for.
  if (cell < nest.width) return 60;
  // A little unevenness makes a tunnel wander instead of turning one right angle.
  return (nest.ground[cell] === Ground.Clay ? 14 : 7) + (scramble(cell, 0) & 3);
}

/**
 * The cheapest way to dig from a cell to the nearest that `arrives` accepts, listed from that end back,
 * or nothing if rock is in the way. It goes side to side, because a diagonal gap lets no ant through.
 */
export function tunnelRoute(nest: Nest, from: Cell, arrives: (cell: Cell) => boolean): Cell[] | undefined {
  const cameFrom = new Map<Cell, Cell>([[from, NO_CELL]]);
  const byCost: Cell[][] = [[from]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      if (arrives(cell)) return retrace(cameFrom, cell);
      for (const side of sidesOf(nest, cell)) {
        // A cell costs the same from every side, so the first way to it is the cheapest.
        if (cameFrom.has(side) || nest.ground[side] === Ground.Rock) continue;
        cameFrom.set(side, cell);
        const total = cost + costOf(nest, side);
        byCost[total] ??= [];
        byCost[total].push(side);
      }
    }
  }
  return undefined;
}

function retrace(cameFrom: Map<Cell, Cell>, end: Cell): Cell[] {
  const route: Cell[] = [];
  for (let cell = end; cell !== NO_CELL; cell = cameFrom.get(cell) ?? NO_CELL) route.push(cell);
  return route;
}
