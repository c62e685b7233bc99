import { below, type Cell, cellAt, contains, type Point, type Random, type Size } from "@formicary/engine";
import { Ground, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import type { Layout } from "./layout.ts";
import { hills, hillsOver } from "./noise.ts";

/** What a cell becomes, given what it is. */
export type Paint = Ground | ((under: Ground) => Ground);

/** Grass that takes only on bare ground. */
export const SOWN: Paint = (under) => (under === Ground.Earth ? Ground.Grass : under);

/** A surface being painted. Every stroke lands in each part of the symmetry, so it can never be broken. */
export class Land implements Size {
  readonly width: number;
  readonly height: number;
  readonly ground: Uint8Array;

  constructor(
    readonly layout: Layout,
    readonly random: Random,
    base: Ground,
  ) {
    this.width = layout.width;
    this.height = layout.height;
    this.ground = new Uint8Array(this.width * this.height).fill(base);
  }

  cellOf({ x, y }: Point): Cell {
    return cellAt(this, x, y);
  }

  dot(point: Point, paint: Paint): void {
    if (!contains(this, point.x, point.y)) return;
    const under = this.ground[this.cellOf(point)];
    const ground = typeof paint === "function" ? paint(under) : paint;
    if (ground === under) return;
    for (const image of this.layout.symmetry.images(point)) this.ground[this.cellOf(image)] = ground;
  }

  box(from: Point, to: Point, paint: Paint): void {
    for (let y = from.y; y <= to.y; y++) for (let x = from.x; x <= to.x; x++) this.dot({ x, y }, paint);
  }

  /** A round patch whose edge strays by up to `rough` percent. Patches of one `shape` fit inside each other. */
  blob(centre: Point, radius: number, paint: Paint, rough = 0, shape = this.newShape()): void {
    const reach = Math.ceil((radius * (100 + rough)) / 100);
    const strayAt = rough === 0 ? (): number => 0 : hills(shape.seed, shape.span ?? Math.max(3, radius));
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const edge = Math.floor((radius * (10_000 + rough * strayAt(dx, dy))) / 100) + 40;
        if ((dx * dx + dy * dy) * 10_000 <= edge * edge)
          this.dot({ x: centre.x + dx, y: centre.y + dy }, paint);
      }
    }
  }

  newShape(span?: number): { seed: number; span?: number } {
    return { seed: below(this.random, 1 << 24), span };
  }

  /** A straight band, `radius` cells to either side of the line. */
  stroke(from: Point, to: Point, radius: number, paint: Paint): void {
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const shape = { seed: 0 };
    for (let step = 0; step <= steps; step++) {
      const x = from.x + Math.round(((to.x - from.x) * step) / steps);
      const y = from.y + Math.round(((to.y - from.y) * step) / steps);
      this.blob({ x, y }, radius, paint, 0, shape);
    }
  }

  /** Paints wherever hills about `span` cells apart rise above `level`, which is from -100 to 100. */
  mottle(span: number, level: number, paint: Paint): void {
    const heights = hillsOver(this, this.newShape().seed, span);
    const { parts, images } = this.layout.symmetry;
    const seen = new Uint8Array(this.ground.length);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (seen[cellAt(this, x, y)]) continue;
        // Summed over the parts, so that no seam shows. A sum of n strays √n times as far, hence the squares.
        let sum = 0;
        for (const image of images({ x, y })) {
          seen[this.cellOf(image)] = 1;
          sum += heights[this.cellOf(image)];
        }
        if (sum * Math.abs(sum) > level * Math.abs(level) * parts) this.dot({ x, y }, paint);
      }
    }
  }

  rows(): string[] {
    const symbols: string[] = [];
    for (const [symbol, ground] of SURFACE_SYMBOLS) symbols[ground] = symbol;
    return Array.from({ length: this.height }, (_, y) =>
      Array.from(
        this.ground.subarray(y * this.width, (y + 1) * this.width),
        (ground) => symbols[ground],
      ).join(""),
    );
  }
}
