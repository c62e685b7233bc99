import type { Grid } from "@formicary/protocol";
import { clamp, Pigment } from "./blend.ts";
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

/** One pixel of a patch's picture, and where its middle lies in cells. */
export interface Dot {
  column: number;
  row: number;
  x: number;
  y: number;
}

/** Fills the patch a pixel at a time, with the colour that `shade` leaves in the pigment. */
export function shadePixels(pen: Pen, patch: Patch, shade: (pigment: Pigment, dot: Dot) => void): void {
  const { pixels } = patch;
  const image = new ImageData(pixels, pixels);
  const { data } = image;
  const step = 1 / densityOf(patch);
  const pigment = new Pigment();
  const dot = { column: 0, row: 0, x: 0.5, y: 0.5 };
  for (dot.row = 0; dot.row < pixels; dot.row++) {
    dot.y = patch.top + (dot.row + 0.5) * step;
    for (dot.column = 0; dot.column < pixels; dot.column++) {
      dot.x = patch.left + (dot.column + 0.5) * step;
      shade(pigment, dot);
      pigment.put(data, dot.row * pixels + dot.column);
    }
  }
  pen.putImageData(image, 0, 0);
}
