import type { Point } from "@formicary/engine";
import type { Effort } from "../effort.ts";
import type { Figure } from "./figure.ts";

/** Takes the cells of row `y` from `left` to `right`, both included. */
type TakeRun = (y: number, left: number, right: number) => void;

/** As so many cells of a tile layer: a step along an edge, and a row of a filled area. */
const POINT_COST = 8;
const ROW_COST = 128;

/** Gives the cells whose centres a figure holds. However small or thin it is, it gets at least one. */
export function cover({ middle, outline, line }: Figure, effort: Effort, take: TakeRun): void {
  const isFilled = fill(outline, effort, take);
  if (line.length > 0) trace(line, effort, take);
  else if (!isFilled) trace(isLong(outline) ? [...outline, outline[0]] : [middle], effort, take);
}

function isLong(outline: Point[]): boolean {
  return outline.some(({ x, y }) => Math.abs(x - outline[0].x) > 1 || Math.abs(y - outline[0].y) > 1);
}

/** A centre on the top or left edge is inside, and one on the bottom or right edge is not. */
function fill(outline: Point[], effort: Effort, take: TakeRun): boolean {
  const crossings = new Map<number, number[]>();
  outline.forEach((from, corner) => {
    const to = outline[(corner + 1) % outline.length];
    const first = Math.ceil(Math.min(from.y, to.y) - 0.5);
    const end = Math.ceil(Math.max(from.y, to.y) - 0.5);
    effort.spend((end - first) * POINT_COST);
    for (let y = first; y < end; y++) {
      const row = crossings.get(y) ?? [];
      if (row.length === 0) effort.spend(ROW_COST);
      row.push(from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y));
      crossings.set(y, row);
    }
  });

  let isFilled = false;
  for (const [y, row] of crossings) {
    row.sort((first, second) => first - second);
    for (let pair = 0; pair < row.length; pair += 2) {
      const [left, right] = [Math.ceil(row[pair] - 0.5), Math.ceil(row[pair + 1] - 0.5) - 1];
      if (left > right) continue;
      take(y, left, right);
      isFilled = true;
    }
  }
  return isFilled;
}

/** Steps by at most a cell each way. Ants do not squeeze between corners, so that makes a wall. */
function trace(line: Point[], effort: Effort, take: TakeRun): void {
  line.forEach((to, place) => {
    const from = line[Math.max(0, place - 1)];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))));
    effort.spend(steps * POINT_COST);
    for (let step = 1; step <= steps; step++) {
      const x = Math.floor(from.x + ((to.x - from.x) * step) / steps);
      take(Math.floor(from.y + ((to.y - from.y) * step) / steps), x, x);
    }
  });
}
