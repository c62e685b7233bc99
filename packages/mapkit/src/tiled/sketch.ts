import type { Point, Size } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { Ground, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import type { Path } from "../report.ts";
import type { TiledMap } from "./file/shapes.ts";
import type { Settings } from "./properties.ts";
import { damage, Refusal } from "./refusal.ts";

const SIDE = LIMITS.surfaceSide;
/** Many more would not fit in a map file. */
const MOST_PILES = 65_536;

export const GROUNDS = { rock: Ground.Rock, water: Ground.Water, grass: Ground.Grass } as const;

/** A pile or a colony, on one of Tiled's cells. */
export interface Mark<Of extends "pile" | "colony"> extends Point {
  settings: Settings<Of>;
  path: Path;
}

/** The surface as the layers have drawn it so far, in Tiled's coordinates. */
export class Sketch {
  readonly piles: Mark<"pile">[] = [];
  readonly colonies: Mark<"colony">[] = [];
  /** Coordinates wrap round it, so an infinite map can be drawn before it is known where it starts. */
  private readonly ground = new Uint8Array(SIDE * SIDE).fill(Ground.Earth);
  private readonly isInfinite: boolean;
  private left = Number.POSITIVE_INFINITY;
  private top = Number.POSITIVE_INFINITY;
  private right = Number.NEGATIVE_INFINITY;
  private bottom = Number.NEGATIVE_INFINITY;

  constructor({ infinite, width, height }: TiledMap) {
    this.isInfinite = infinite;
    if (infinite) return;
    if (width < 1 || height < 1) throw damage([width < 1 ? "width" : "height"], "The map has no size.");
    if (width > SIDE || height > SIDE) {
      const cause = `The map is ${width} x ${height} tiles, past the limit of ${SIDE} x ${SIDE}.`;
      throw new Refusal(
        [width > SIDE ? "width" : "height"],
        `${cause} Make it smaller with Map > Resize Map.`,
      );
    }
    [this.left, this.top, this.right, this.bottom] = [0, 0, width - 1, height - 1];
  }

  /** Undefined for an infinite map with nothing on it. */
  get bounds(): (Point & Size) | undefined {
    const { left, top, right, bottom } = this;
    return left > right ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** Whether the cell is on the map. An infinite map grows to hold it. */
  claim(x: number, y: number, path: Path): boolean {
    if (x >= this.left && x <= this.right && y >= this.top && y <= this.bottom) return true;
    if (!this.isInfinite) return false;
    [this.left, this.right] = [Math.min(this.left, x), Math.max(this.right, x)];
    [this.top, this.bottom] = [Math.min(this.top, y), Math.max(this.bottom, y)];
    if (this.right - this.left < SIDE && this.bottom - this.top < SIDE) return true;
    const reach = `from (${this.left}, ${this.top}) to (${this.right}, ${this.bottom})`;
    const cause = `With the cell (${x}, ${y}) the map reaches ${reach}, past the limit of ${SIDE} x ${SIDE}.`;
    throw new Refusal(path, `${cause} Erase what lies far out.`);
  }

  /** For a cell that has been claimed. */
  paint(x: number, y: number, ground: Ground): void {
    this.ground[cellOf(x, y)] = ground;
  }

  /** Paints as much of a row as is on the map, and gives the number of cells. */
  paintRun(y: number, left: number, right: number, ground: Ground, path: Path): number {
    this.claim(left, y, path);
    this.claim(right, y, path);
    if (y < this.top || y > this.bottom) return 0;
    const [first, last] = [Math.max(left, this.left), Math.min(right, this.right)];
    if (first > last) return 0;
    const [rowStart, start, end] = [cellOf(0, y), cellOf(first, y), cellOf(last, y) + 1];
    if (start < end) this.ground.fill(ground, start, end);
    else this.ground.fill(ground, start, rowStart + SIDE).fill(ground, rowStart, end);
    return last - first + 1;
  }

  addPile(pile: Mark<"pile">): void {
    if (this.piles.push(pile) <= MOST_PILES) return;
    const cause = `The map has more than the limit of ${MOST_PILES} piles, one for each tile or object of food.`;
    throw new Refusal(pile.path, `${cause} Draw fewer, and raise their "amount".`);
  }

  addColony(colony: Mark<"colony">): void {
    if (this.colonies.push(colony) <= LIMITS.colonies) return;
    const cause = `The map has more than the limit of ${LIMITS.colonies} colonies.`;
    throw new Refusal(colony.path, `${cause} Each tile or object of a colony is one, so draw fewer.`);
  }

  groundAt({ x, y }: Point): Ground {
    return this.ground[cellOf(x, y)];
  }

  /** As a map file draws them. */
  rows(): string[] {
    const symbols: string[] = [];
    for (const [symbol, ground] of SURFACE_SYMBOLS) symbols[ground] = symbol;
    const rows: string[] = [];
    for (let y = this.top; y <= this.bottom; y++) {
      const row: string[] = [];
      for (let x = this.left; x <= this.right; x++) row.push(symbols[this.ground[cellOf(x, y)]]);
      rows.push(row.join(""));
    }
    return rows;
  }
}

function cellOf(x: number, y: number): number {
  return (((y % SIDE) + SIDE) % SIDE) * SIDE + (((x % SIDE) + SIDE) % SIDE);
}
