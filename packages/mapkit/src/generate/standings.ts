import { type Cell, cellAt, contains, DX, DY, type Point, type Size } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { DIAGONAL, STRAIGHT, type Walk, walkFrom } from "../checks/walk.ts";
import type { Pile } from "./style.ts";

type Surface = Size & { ground: Uint8Array };

interface Stock {
  piles: readonly Pile[];
  inTheMiddle: readonly Pile[];
}

/** How well off one start is. Distances are walked, and in strides. */
export interface Standing {
  /** Open cells within half the shortest way between any two starts. */
  room: number;
  /** Food in the piles near home that are plainly its own. */
  homeFood: number;
  toFood: number;
  toRival: number;
  /** To the nearest pile that is about as near to a rival. */
  toContested: number;
  /** To the nearest of the piles in the middle. */
  toMiddle: number;
}

/** By how many percent the largest may pass the smallest on a fair map. */
const TOLERANCE: Standing = { room: 25, homeFood: 0, toFood: 10, toRival: 15, toContested: 15, toMiddle: 15 };

/** A pile is contested by those who are within so many cells of being nearest. */
const CONTESTED_WITHIN = 6;
const NEAR_HOME = 24;
const NEVER = Number.POSITIVE_INFINITY;

/** Calls `meet` for each step from a cell that one start is nearest to into another's, with the whole way's length. */
export function forEachBorder(
  { width, height }: Size,
  { reached, comer, strides }: Walk,
  meet: (cell: Cell, start: number, rival: number, way: number) => void,
): void {
  for (const cell of reached) {
    const x = cell % width;
    const y = (cell - x) / width;
    for (let direction = 0; direction < 8; direction++) {
      const [dx, dy] = [DX[direction], DY[direction]];
      const other = comer[cell + dy * width + dx];
      if (other === comer[cell] || x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) continue;
      if (other === 0 || comer[cell + dx] === 0 || comer[cell + dy * width] === 0) continue;
      const way = strides[cell] + (direction & 1 ? DIAGONAL : STRAIGHT) + strides[cell + dy * width + dx];
      meet(cell, comer[cell] - 1, other - 1, way);
    }
  }
}

export function standingsOf(
  surface: Surface,
  homes: readonly Point[],
  { piles, inTheMiddle }: Stock,
  walk: Walk,
): Standing[] {
  const cellOf = ({ x, y }: Point): Cell => cellAt(surface, x, y);
  const fromMiddle = walkFrom(surface, [inTheMiddle.map(cellOf)]);
  const standings = homes.map((home) => ({
    room: 0,
    homeFood: 0,
    toFood: NEVER,
    toRival: NEVER,
    toContested: NEVER,
    toMiddle: fromMiddle.strides[cellOf(home)],
  }));
  forEachBorder(surface, walk, (_, start, __, way) => {
    standings[start].toRival = Math.min(standings[start].toRival, way);
  });
  const halfway = Math.min(...standings.map(({ toRival }) => toRival)) / 2;
  for (const cell of walk.reached) if (walk.strides[cell] < halfway) standings[walk.comer[cell] - 1].room++;
  for (const { x, y, amount } of piles) {
    const claims = claimsOn({ x, y }, surface, walk);
    for (const [start, way] of claims) {
      const standing = standings[start];
      standing.toFood = Math.min(standing.toFood, way);
      if (claims.length > 1) standing.toContested = Math.min(standing.toContested, way);
      else if (way <= NEAR_HOME * STRAIGHT) standing.homeFood += amount;
    }
  }
  return standings;
}

/** The starts that are nearest to a pile or nearly so, each with its way there. */
function claimsOn(pile: Point, surface: Surface, { comer, strides }: Walk): [start: number, way: number][] {
  const side = 2 * CONTESTED_WITHIN + 1;
  const about = Array.from({ length: side * side }, (_, place) => {
    const x = pile.x - CONTESTED_WITHIN + (place % side);
    const y = pile.y - CONTESTED_WITHIN + Math.floor(place / side);
    return contains(surface, x, y) ? cellAt(surface, x, y) : undefined;
  });
  const ground = Uint8Array.from(about, (cell) => (cell === undefined ? Ground.Rock : surface.ground[cell]));
  const fromPile = walkFrom({ width: side, height: side, ground }, [[(about.length >> 1) as Cell]]);
  const ways = new Map<number, number>();
  about.forEach((cell, place) => {
    if (cell === undefined || fromPile.comer[place] === 0 || comer[cell] === 0) return;
    const start = comer[cell] - 1;
    ways.set(start, Math.min(ways.get(start) ?? NEVER, strides[cell] + fromPile.strides[place]));
  });
  const shortest = Math.min(...ways.values());
  return [...ways].filter(([, way]) => way <= shortest + CONTESTED_WITHIN * STRAIGHT);
}

/** The measures in which the starts differ by more than a fair map allows. */
export function inequities(standings: readonly Standing[]): (keyof Standing)[] {
  return (Object.keys(TOLERANCE) as (keyof Standing)[]).filter((measure) => {
    const values = standings.map((standing) => standing[measure]);
    return Math.max(...values) * 100 > Math.min(...values) * (100 + TOLERANCE[measure]);
  });
}
