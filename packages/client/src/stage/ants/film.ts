import type { Rgb } from "../paint/blend.ts";
import type { Stamp } from "./stamps.ts";

/** Of 255. Nothing shows through a pixel as dense as this. */
const SOLID = 200;

/** As `ImageData` holds a pixel on a little-endian machine. `alpha` runs from 0 to 1. */
export function packed([red, green, blue]: Rgb, alpha = 1): number {
  return red | (green << 8) | (blue << 16) | ((alpha * 255) << 24);
}

/**
 * A clear sheet of pixels, filled from front to back. What is covered already is passed over, so a throng costs
 * by the ground that it covers and hardly by its number.
 */
export class Film {
  readonly pixels: Int32Array<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
  }

  /** Two pixels to a side, from the top left one. */
  speck(x: number, y: number, main: number, rim: number): void {
    const { width, pixels } = this;
    if (x < 0 || y < 0 || x >= width - 1 || y >= this.height - 1) return;
    const at = y * width + x;
    if (pixels[at] >>> 24 === 255) return;
    pixels[at] = main;
    pixels[at + 1] ||= rim;
    pixels[at + width] ||= rim;
    pixels[at + width + 1] ||= rim;
  }

  stamp(x: number, y: number, { runs, pixels, headX, headY }: Stamp): void {
    // With her middle and one end covered she is in a crush, where the rest would not be missed.
    if (this.hides(x, y) && (this.hides(x + headX, y + headY) || this.hides(x - headX, y - headY))) return;
    const { width, height, pixels: film } = this;
    for (let run = 0, first = 0; run < runs.length; first += runs[run + 2], run += 3) {
      const row = y + runs[run];
      if (row < 0 || row >= height) continue;
      const left = x + runs[run + 1];
      const end = Math.min(runs[run + 2], width - left);
      const at = row * width + left;
      for (let along = left < 0 ? -left : 0; along < end; along++) {
        // Keeping the denser of two pixels looks much like blending them, and is several times quicker.
        const colour = pixels[first + along];
        if (film[at + along] >>> 29 < colour >>> 29) film[at + along] = colour;
      }
    }
  }

  /** Past an edge it is as at the edge. */
  private hides(x: number, y: number): boolean {
    const { width, height } = this;
    const column = x < 0 ? 0 : x < width ? x : width - 1;
    const row = y < 0 ? 0 : y < height ? y : height - 1;
    return this.pixels[row * width + column] >>> 24 >= SOLID;
  }
}
