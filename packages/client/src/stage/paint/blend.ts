/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const TURN = Math.PI * 2;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** `Math.atan2(down, across)` to within a quarter of a degree, and several times quicker. Not for 0, 0. */
export function bearing(across: number, down: number): number {
  const wide = Math.abs(across);
  const high = Math.abs(down);
  const slope = wide > high ? high / wide : wide / high;
  const eighth = slope * (TURN / 8 + 0.273 * (1 - slope));
  const quarter = wide > high ? eighth : TURN / 4 - eighth;
  const half = across < 0 ? TURN / 2 - quarter : quarter;
  return down < 0 ? -half : half;
}

/** 0 up to `from`, 1 past `to`, and an eased slope between. */
export function ramp(value: number, from: number, to: number): number {
  const along = (value - from) / (to - from);
  if (along <= 0) return 0;
  if (along >= 1) return 1;
  return along * along * (3 - 2 * along);
}

export function rgb(hex: string): Rgb {
  const packed = Number.parseInt(hex.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (place: number): number => from[place] + (to[place] - from[place]) * share;
  return [channel(0), channel(1), channel(2)];
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${alpha})`;
}

/** The colour of one pixel while it is being mixed. One is reused for a whole picture. */
export class Pigment {
  /** From 0 to 1. */
  alpha = 1;
  private red = 0;
  private green = 0;
  private blue = 0;

  set(colour: Rgb): void {
    this.red = colour[0];
    this.green = colour[1];
    this.blue = colour[2];
  }

  add(colour: Rgb, share: number): void {
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }

  light(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }

  put(pixels: Uint8ClampedArray, place: number): void {
    pixels[place * 4] = this.red;
    pixels[place * 4 + 1] = this.green;
    pixels[place * 4 + 2] = this.blue;
    pixels[place * 4 + 3] = this.alpha * 255;
  }
}
