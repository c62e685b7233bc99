import type { Grid } from "@formicary/protocol";
import { SIGHT_BLOCK, Sight } from "@formicary/protocol/colony";
import type { Box } from "../camera.ts";
import { mix, type Rgb, ramp } from "../paint/blend.ts";
import { noise } from "../paint/noise.ts";
import { blankPen, type Pen } from "../paint/pen.ts";
import { Clearing } from "./clearing.ts";

interface FogStyle {
  /** Cells to a side of a square of the sight grid. */
  square: number;
  byDay: Rgb;
  byNight: Rgb;
  /** How much it hides of what has never been seen, and of what is remembered. */
  unknown: number;
  remembered: number;
  /** The rows between which it thickens from nothing, where there is a sky above it. */
  top?: [from: number, to: number];
}

export const SURFACE_FOG: FogStyle = {
  square: SIGHT_BLOCK,
  byDay: [12, 26, 46],
  byNight: [5, 8, 24],
  unknown: 0.56,
  remembered: 0.37,
};

export const NEST_FOG: FogStyle = {
  square: 1,
  byDay: [16, 12, 14],
  byNight: [16, 12, 14],
  unknown: 0.84,
  remembered: 0.45,
  top: [-1, 3],
};

/** The veil is painted at about this many pixels and stretched, which is also what softens it. */
const MOST_PIXELS = 24_000;
const FINEST_STEP = 1 / 8;

/** The veil over what a side cannot see. */
export class Fog {
  private readonly pen = blankPen(1, 1);
  private image = new ImageData(1, 1);
  /** For each pixel, how far the edge of the fog billows there. */
  private billows = new Float32Array(0);
  private inSight = new Clearing(Sight.InSight);
  private known = new Clearing(Sight.Remembered);
  private sight?: Grid;
  private framing = "";
  private shade = -1;
  private hidesAnything = false;

  constructor(private readonly style: FogStyle) {}

  clear(): void {
    this.inSight = new Clearing(Sight.InSight);
    this.known = new Clearing(Sight.Remembered);
    this.sight = undefined;
  }

  take(sight: Grid): void {
    if (sight === this.sight || (!this.sight && sight.cells.length === 0)) return;
    this.sight = sight;
    this.inSight.take(sight);
    this.known.take(sight);
  }

  /** `pen` draws in cells. */
  draw({ pen, box, elapsed }: { pen: Pen; box: Box; elapsed: number }, darkness = 0): void {
    if (!this.sight) return;
    const eased = [this.inSight.advance(elapsed), this.known.advance(elapsed)].includes(true);
    if (!eased && this.sight.cells.length === 0) {
      this.clear();
      return;
    }
    // Pixels keep to a lattice on the ground, so that the veil does not shimmer as the camera moves.
    const area = (box.right - box.left) * (box.bottom - box.top);
    const step = Math.max(this.style.square * FINEST_STEP, 2 ** Math.ceil(Math.log2(area / MOST_PIXELS) / 2));
    const [left, top] = [box.left, box.top].map((edge) => (Math.floor(edge / step) - 1) * step);
    const [width, height] = [box.right - left, box.bottom - top].map((span) => Math.ceil(span / step) + 1);
    const framing = [left, top, width, height, step].join();
    const moved = framing !== this.framing;
    if (moved) this.frame(left, top, width, height, step);
    if (moved || eased || darkness !== this.shade) this.paint(left, top, step, darkness);
    this.framing = framing;
    this.shade = darkness;
    if (!this.hidesAnything) return;
    if (!this.style.top) {
      // The surface ends at its edges, while a nest's earth is drawn past them.
      pen.beginPath();
      pen.rect(0, 0, this.inSight.width * this.style.square, this.inSight.height * this.style.square);
      pen.clip();
    }
    pen.drawImage(this.pen.canvas, left, top, width * step, height * step);
  }

  private frame(left: number, top: number, width: number, height: number, step: number): void {
    if (width !== this.image.width || height !== this.image.height) {
      Object.assign(this.pen.canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    const size = this.style.square * 2;
    this.billows = new Float32Array(width * height).map((_, pixel) => {
      const x = (left + ((pixel % width) + 0.5) * step) / size;
      const y = (top + (Math.floor(pixel / width) + 0.5) * step) / size;
      return noise(x, y) * 0.7 + noise(y * 2.3 + 40, x * 2.3) * 0.3;
    });
  }

  private paint(left: number, top: number, step: number, darkness: number): void {
    const { square, byDay, byNight, unknown, remembered, top: sky } = this.style;
    const { width, height, data } = this.image;
    const [red, green, blue] = mix(byDay, byNight, darkness);
    let most = 0;
    for (let row = 0; row < height; row++) {
      const y = top + (row + 0.5) * step;
      const depth = sky ? ramp(y, ...sky) : 1;
      for (let column = 0; column < width; column++) {
        const pixel = row * width + column;
        const x = (left + (column + 0.5) * step) / square;
        const billow = this.billows[pixel];
        const lit = ramp(this.inSight.at(x, y / square) + billow * 0.12, 0.12, 0.86);
        const known = ramp(this.known.at(x, y / square) + billow * 0.12, 0.12, 0.86);
        const cover = (unknown + (remembered - unknown) * known + billow * 0.035) * (1 - lit) * depth;
        data[pixel * 4] = red;
        data[pixel * 4 + 1] = green;
        data[pixel * 4 + 2] = blue;
        data[pixel * 4 + 3] = cover * 255;
        if (cover > most) most = cover;
      }
    }
    this.hidesAnything = most > 0.005;
    this.pen.putImageData(this.image, 0, 0);
  }
}
