import type { Grid } from "@formicary/protocol";
import type { Box } from "./camera.ts";
import { changedBoxes } from "./changes.ts";
import type { Shot } from "./layer.ts";
import type { Patch } from "./paint/patch.ts";
import {
  boxOf,
  COARSEST_SIDE,
  copy,
  detailFor,
  nameOf,
  type Painted,
  PIXELS,
  patchAt,
  patchesOver,
} from "./tiling.ts";

/** Gives nothing for a patch with nothing on it. */
type Painter = (patch: Patch, grid: Grid) => HTMLCanvasElement | undefined;

interface Chunk extends Painted {
  /** It is still shown until it has been painted again. */
  stale: boolean;
  /** By `performance.now`. */
  paintedAt: number;
  /** Higher for a later picture. */
  revision: number;
}

/** A first sketch is this many chunks wide, and has half the pixels to a side. */
const SKETCH = 4;
/** Kept besides those in view: about 45 MB. */
const SPARE_CHUNKS = 300;
/** A busy store changes with every frame, and nobody would see it painted that often. */
const REST_MILLISECONDS = 400;
/** Of all time, the most that goes on painting changes. A great colony changes faster than it could be painted. */
const REFRESHING_SHARE = 0.04;
const LONGEST_PAUSE_MILLISECONDS = 1500;

/** A picture of a grid, painted in squares as they come into view and again when their cells change. */
export class Chunks {
  /** How many pictures have been painted. */
  paintings = 0;
  /** The longest unseen comes first. */
  private readonly chunks = new Map<string, Chunk>();
  private grid?: Grid;
  /** The side of the chunks in view. */
  private side = COARSEST_SIDE;
  /** By `performance.now`. Until then, only what is missing is painted. */
  private restsUntil = 0;
  /** By `performance.now`. A stale chunk from before then is as good as missing. */
  private hurriedAt = -Infinity;

  /**
   * @param reach How many cells away a change to a cell can show.
   * @param finest The density past which a soft picture is only stretched.
   */
  constructor(
    private readonly paint: Painter,
    private readonly reach: number,
    private readonly finest = Infinity,
  ) {}

  clear(): void {
    this.chunks.clear();
    this.grid = undefined;
  }

  /** For a change that must show at once, such as a seek or a brush stroke, and not at the leisure of the rest. */
  hurry(): void {
    this.hurriedAt = performance.now();
    this.restsUntil = 0;
  }

  /** Changes whenever `draw` would give another picture of a box. */
  revisionIn(box: Box): number {
    if (this.chunks.size === 0) return 0;
    // A stand-in changes with any painting.
    const revisionOf = (patch: Patch): number => this.chunks.get(nameOf(patch))?.revision ?? this.paintings;
    return Math.max(...patchesOver(box, this.side).map(revisionOf));
  }

  /** Marks chunks to be painted again, for a cause that is not in the grid. */
  touch({ left, top, right, bottom }: Box): void {
    for (const chunk of this.chunks.values()) {
      const box = boxOf(chunk.patch);
      if (box.left < right && box.right > left && box.top < bottom && box.bottom > top) chunk.stale = true;
    }
  }

  /** Paints what the view lacks while there is time, and at least one chunk. Says whether it lacked any. */
  prepare({ box, density, elapsed, paintUntil }: Shot, latest: Grid): boolean {
    const began = performance.now();
    // Comparing great grids is work too, and what it finds could not be painted any sooner.
    if (began >= this.restsUntil || latest.cells.length !== this.grid?.cells.length) this.compare(latest);
    const grid = this.grid ?? latest;
    const side = this.sideFor(density);
    this.side = side;
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const offCentre = ({ left, top }: Patch): number => Math.hypot(left + side / 2 - x, top + side / 2 - y);
    const inView = patchesOver(box, side);
    const missing = inView.filter((patch) => this.lacks(patch)).sort((a, b) => offCentre(a) - offCentre(b));
    const stale = inView
      .map((patch) => ({ patch, since: this.staleSince(patch) }))
      .filter(({ since }) => since < began - REST_MILLISECONDS)
      .sort((a, b) => a.since - b.since)
      .map(({ patch }) => patch);

    // A hole is worse than a late frame, and sketches are few.
    const { paintings } = this;
    for (const patch of missing) {
      if (this.chunks.has(nameOf(patch)) || this.coarser(patch)) continue;
      this.build({ ...patchAt(patch.left, patch.top, side * SKETCH), pixels: PIXELS / 2 }, grid);
    }
    for (const patch of missing) {
      if (this.paintings > paintings && performance.now() > paintUntil) break;
      this.build(patch, grid);
    }
    if (missing.length === 0 && began >= this.restsUntil) this.refresh(stale, grid, elapsed);
    for (const name of this.chunks.keys()) {
      if (this.chunks.size <= inView.length + SPARE_CHUNKS) break;
      this.chunks.delete(name);
    }
    return missing.length > 0;
  }

  draw(shot: Shot): void {
    shot.pen.resetTransform();
    for (const patch of patchesOver(shot.box, this.sideFor(shot.density))) {
      const chunk = this.chunks.get(nameOf(patch));
      if (chunk) copy(shot, chunk, patch);
      else this.drawStandIn(shot, patch);
    }
  }

  /** Paints one chunk again, or several where frames are slow, and rests by what that cost. */
  private refresh(stale: readonly Patch[], grid: Grid, elapsed: number): void {
    const began = performance.now();
    for (const patch of stale) {
      this.build(patch, grid);
      if (performance.now() - began > elapsed * 1000 * REFRESHING_SHARE) break;
    }
    this.restsUntil =
      began + Math.min((performance.now() - began) / REFRESHING_SHARE, LONGEST_PAUSE_MILLISECONDS);
  }

  private sideFor(density: number): number {
    return PIXELS / detailFor(Math.min(density, this.finest));
  }

  private lacks(patch: Patch): boolean {
    const chunk = this.recall(patch);
    return !chunk || (chunk.stale && chunk.paintedAt <= this.hurriedAt);
  }

  /** When a chunk that needs painting again was last painted. Infinity for any other. */
  private staleSince(patch: Patch): number {
    const chunk = this.chunks.get(nameOf(patch));
    return chunk?.stale ? chunk.paintedAt : Infinity;
  }

  private drawStandIn(shot: Shot, patch: Patch): void {
    for (const quarter of patchesOver(boxOf(patch), patch.side / 2)) {
      const chunk = this.chunks.get(nameOf(quarter)) ?? this.coarser(patch);
      if (chunk) copy(shot, chunk, quarter);
    }
  }

  private coarser({ left, top, side }: Patch): Chunk | undefined {
    for (let times = 2; times <= SKETCH * 4; times *= 2) {
      const chunk = this.recall(patchAt(left, top, side * times));
      if (chunk) return chunk;
    }
    return undefined;
  }

  private recall(patch: Patch): Chunk | undefined {
    const name = nameOf(patch);
    const chunk = this.chunks.get(name);
    if (chunk && this.chunks.delete(name)) this.chunks.set(name, chunk);
    return chunk;
  }

  private build(patch: Patch, grid: Grid): void {
    const before = this.chunks.get(nameOf(patch));
    const picture = this.paint(patch, grid);
    this.chunks.set(nameOf(patch), {
      patch,
      picture,
      stale: patch.pixels < PIXELS,
      paintedAt: performance.now(),
      revision: before && !picture && !before.picture ? before.revision : ++this.paintings,
    });
  }

  private compare(grid: Grid): void {
    const before = this.grid;
    if (grid === before) return;
    if (before?.width === grid.width && before.height === grid.height) {
      for (const box of changedBoxes(before, grid, this.reach)) this.touch(box);
    } else {
      this.clear();
    }
    this.grid = grid;
  }
}
