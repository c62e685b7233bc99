import type { Grid } from "@formicary/protocol";
import { groundOfRows, NEST_SYMBOLS, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import { Chunks } from "../../stage/chunks.ts";
import type { Shot } from "../../stage/layer.ts";
import { lightAt } from "../../stage/light.ts";
import { paintEarth } from "../../stage/nest/earth.ts";
import { drawSky } from "../../stage/nest/sky.ts";
import { type Hill, TALLEST } from "../../stage/nest/skyline.ts";
import { paintLand } from "../../stage/surface/land.ts";
import { PALETTES } from "../state/palette.ts";
import { CellPicture } from "./cell-picture.ts";
import type { Scene } from "./scene.ts";

const MORNING = lightAt(220);
const HILL_HEIGHT = 1.6;
/** In play, what is in a room tells what it is for. */
const ROOMS = PALETTES.nest.filter(({ value }) => "SNQE".includes(value));

/**
 * One space, painted as the game paints it. That is too slow to follow a brush, so fresh cells lie on top in
 * flat colours until the stroke is over and the painting has caught up.
 */
export class Ground {
  private readonly chunks: Chunks;
  private readonly flat: CellPicture;
  private readonly wet: CellPicture;
  private readonly rooms = new CellPicture(ROOMS);
  private hills: Hill[] = [];
  private fed?: { rows: readonly string[]; grid: Grid };
  /** The rows that the painting is known to show. */
  private dry: readonly string[] = [];

  constructor(private readonly kind: "surface" | "nest") {
    this.chunks =
      kind === "surface"
        ? new Chunks(paintLand, 12)
        : new Chunks((patch, grid) => paintEarth(patch, grid, this.hills), 6);
    this.flat = new CellPicture(PALETTES[kind]);
    this.wet = new CellPicture(PALETTES[kind]);
  }

  /** Does a frame's share of painting. Says whether the picture has changed. */
  prepare(shot: Shot, { rows, trying, plain }: Scene): boolean {
    // One square of a large map takes several frames, so what the last stroke left waits for this one to end.
    if (plain || (trying && this.fed)) return false;
    if (!this.fed || !areSame(rows, this.fed.rows)) this.fed = this.feed(rows);
    this.chunks.hurry();
    if (this.chunks.prepare(shot, this.fed.grid)) return true;
    if (this.dry === this.fed.rows) return false;
    this.dry = this.fed.rows;
    return true;
  }

  draw(shot: Shot, { rows, plain }: Scene): void {
    const { pen } = shot;
    if (plain) {
      this.flat.draw(pen, rows);
      return;
    }
    pen.save();
    if (this.kind === "nest") drawSky(shot, MORNING);
    this.chunks.draw(shot);
    pen.restore();
    if (!areSame(rows, this.dry)) this.wet.draw(pen, rows, this.dry);
    pen.globalAlpha = 0.4;
    if (this.kind === "nest") this.rooms.draw(pen, rows);
  }

  private feed(rows: readonly string[]): { rows: readonly string[]; grid: Grid } {
    const [width, height] = [rows[0].length, rows.length];
    const before = this.fed?.grid.width === width && this.fed.grid.height === height ? this.fed : undefined;
    // The painting starts afresh at another size.
    if (!before) this.dry = rows;
    if (this.kind === "nest" && rows[0] !== this.fed?.rows[0]) {
      this.hills = [...rows[0].matchAll(/E/g)].map(({ index }) => ({ column: index, height: HILL_HEIGHT }));
      this.chunks.touch({ left: -Infinity, top: -TALLEST, right: Infinity, bottom: 6 });
    }
    const symbols = this.kind === "nest" ? NEST_SYMBOLS : SURFACE_SYMBOLS;
    const cells = before?.grid.cells.slice() ?? new Uint8Array(width * height);
    rows.forEach((row, y) => {
      if (row !== before?.rows[y]) cells.set(groundOfRows([row], symbols), y * width);
    });
    return { rows, grid: { width, height, cells } };
  }
}

function areSame(rows: readonly string[], others: readonly string[]): boolean {
  return rows.length === others.length && rows.every((row, y) => row === others[y]);
}
