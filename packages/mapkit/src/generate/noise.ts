import { type Size, scramble } from "@formicary/engine";

type Heights = (x: number, y: number) => number;

/** Smooth hills from -100 to 100, about `span` cells apart, with smaller ones on them. Quickest read row by row. */
export function hills(seed: number, span: number): Heights {
  const large = swell(seed, span);
  const small = swell(seed + 1, Math.max(2, span >> 1));
  return (x: number, y: number): number => Math.floor((2 * large(x, y) + small(x, y)) / 3 + 0.5);
}

/** The height of every cell. */
export function hillsOver({ width, height }: Size, seed: number, span: number): Int8Array {
  const heightAt = hills(seed, span);
  const heights = new Int8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) heights[y * width + x] = heightAt(x, y);
  return heights;
}

function swell(seed: number, span: number): Heights {
  const eased = Float64Array.from(
    { length: span },
    (_, part) => (part * part * (3 * span - 2 * part)) / (span * span * span),
  );
  // The peaks at the corners of the square that was last asked about.
  const peaks = new Int8Array(4);
  let left = 1 << 20;
  let top = 0;
  return (x: number, y: number): number => {
    if (x < left || x >= left + span || y < top || y >= top + span) {
      const column = Math.floor(x / span);
      const row = Math.floor(y / span);
      left = column * span;
      top = row * span;
      for (let corner = 0; corner < 4; corner++)
        peaks[corner] = (scramble(scramble(seed, column + (corner & 1)), row + (corner >> 1)) % 201) - 100;
    }
    const upper = peaks[0] + (peaks[1] - peaks[0]) * eased[x - left];
    const lower = peaks[2] + (peaks[3] - peaks[2]) * eased[x - left];
    return upper + (lower - upper) * eased[y - top];
  };
}
