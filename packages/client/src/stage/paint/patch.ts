import type { Grid } from "@formicary/protocol";
import { clamp } from "./blend.ts";
import { blankPen, type Pen } from "./pen.ts";

/** A square of the world, to be painted as one picture. */
export interface Patch {
  /** In cells. */
  left: number;
  top: number;
  side: number;
  /** The picture's side. */
  pixels: number;
}

/** Beyond a grid's edge, the edge goes on. */
export function cellAt({ width, height, cells }: Grid, x: number, y: number): number {
  return cells[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
}

export function densityOf({ pixels, side }: Patch): number {
  return pixels / side;
}

/** `margin` takes in the cells round about, whose pictures may hang over the patch. */
export function eachCell(patch: Patch, margin: number, visit: (x: number, y: number) => void): void {
  for (let y = patch.top - margin; y < patch.top + patch.side + margin; y++) {
    for (let x = patch.left - margin; x < patch.left + patch.side + margin; x++) visit(x, y);
  }
}

/** A pen that draws on a new picture of the patch, in cells. */
export function penOver(patch: Patch, alpha: boolean): Pen {
  const pen = blankPen(patch.pixels, patch.pixels, alpha);
  const density = densityOf(patch);
  pen.setTransform(density, 0, 0, density, -patch.left * density, -patch.top * density);
  return pen;
}

/** Fills the patch a pixel at a time. `x` and `y` are in cells, and `place` counts pixels row by row. */
export function shadePixels(
  pen: Pen,
  patch: Patch,
  shade: (pixels: Uint8ClampedArray, place: number, x: number, y: number) => void,
): void {
  const image = new ImageData(patch.pixels, patch.pixels);
  const { data } = image;
  const step = 1 / densityOf(patch);
  for (let row = 0; row < patch.pixels; row++) {
    const y = patch.top + (row + 0.5) * step;
    for (let column = 0; column < patch.pixels; column++) {
      shade(data, row * patch.pixels + column, patch.left + (column + 0.5) * step, y);
    }
  }
  pen.putImageData(image, 0, 0);
}
