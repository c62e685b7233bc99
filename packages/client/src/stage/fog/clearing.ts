import type { Grid } from "@formicary/protocol";
import type { Sight } from "@formicary/protocol/colony";
import { clamp } from "../paint/blend.ts";

/** Fog lifts faster than it returns, so that a lone ant's wandering does not make it flicker. */
const EASING_SECONDS = { lifting: 0.22, falling: 0.8 };
const SETTLED = 0.01;

/** How far each square of a sight grid has reached some `Sight`: from 0 to 1, blurred and eased. */
export class Clearing {
  width = 0;
  height = 0;
  private shown = new Float32Array(0);
  private wanted = new Float32Array(0);
  private settled = true;

  constructor(private readonly least: Sight) {}

  /** A grid of another size is shown at once. With an empty one, all fog lifts. */
  take(sight: Grid): void {
    this.settled = false;
    if (sight.cells.length === 0) {
      this.wanted.fill(1);
      return;
    }
    this.wanted = blurred(sight, this.least);
    if (sight.width === this.width && sight.height === this.height) return;
    this.width = sight.width;
    this.height = sight.height;
    this.shown = this.wanted.slice();
  }

  /** False once there is nothing left to ease. */
  advance(seconds: number): boolean {
    if (this.settled) return false;
    const { shown, wanted } = this;
    const lifting = 1 - Math.exp(-seconds / EASING_SECONDS.lifting);
    const falling = 1 - Math.exp(-seconds / EASING_SECONDS.falling);
    this.settled = true;
    for (let square = 0; square < shown.length; square++) {
      const gap = wanted[square] - shown[square];
      if (Math.abs(gap) < SETTLED) shown[square] = wanted[square];
      else {
        shown[square] += gap * (gap > 0 ? lifting : falling);
        this.settled = false;
      }
    }
    return true;
  }

  /** In squares, with fractions. Past an edge it is as at the edge. */
  at(x: number, y: number): number {
    const { shown, width, height } = this;
    const across = clamp(x - 0.5, 0, width - 1);
    const down = clamp(y - 0.5, 0, height - 1);
    const column = Math.floor(across);
    const row = Math.floor(down);
    const square = row * width + column;
    const right = column < width - 1 ? 1 : 0;
    const below = square + (row < height - 1 ? width : 0);
    const upper = shown[square] + (shown[square + right] - shown[square]) * (across - column);
    const lower = shown[below] + (shown[below + right] - shown[below]) * (across - column);
    return upper + (lower - upper) * (down - row);
  }
}

function blurred({ width, height, cells }: Grid, least: Sight): Float32Array<ArrayBuffer> {
  const along = new Float32Array(cells.length);
  const both = new Float32Array(cells.length);
  const reached = (square: number): number => (cells[square] >= least ? 1 : 0);
  for (let square = 0; square < cells.length; square++) {
    const x = square % width;
    const beside = reached(x > 0 ? square - 1 : square) + reached(x < width - 1 ? square + 1 : square);
    along[square] = reached(square) / 2 + beside / 4;
  }
  for (let square = 0; square < cells.length; square++) {
    const above = along[square >= width ? square - width : square];
    const below = along[square < width * (height - 1) ? square + width : square];
    both[square] = along[square] / 2 + (above + below) / 4;
  }
  return both;
}
