import { drift, type Size } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { type Colour, type Picture, paintPixel } from "./picture.ts";

export interface Land extends Size {
  ground: Uint8Array;
}

/** `rim` is the light at its edge: water pales at the shore, and rock darkens. */
const LOOKS: Record<Ground, { colour: Colour; rim: number }> = {
  [Ground.Soil]: { colour: 0xb5843f, rim: 0.92 },
  [Ground.Clay]: { colour: 0xa4543a, rim: 0.92 },
  [Ground.Plug]: { colour: 0x7c5a34, rim: 0.8 },
  [Ground.Rock]: { colour: 0x989590, rim: 0.62 },
  [Ground.Water]: { colour: 0x477f92, rim: 1.35 },
  [Ground.Earth]: { colour: 0xbd9059, rim: 0.97 },
  [Ground.Grass]: { colour: 0x5c8a36, rim: 1.1 },
  [Ground.Tunnel]: { colour: 0x33200f, rim: 0.8 },
  [Ground.Entrance]: { colour: 0x120a05, rim: 1 },
  [Ground.Store]: { colour: 0xe0b23e, rim: 0.7 },
  [Ground.Nursery]: { colour: 0xeadfc8, rim: 0.7 },
  [Ground.Royal]: { colour: 0xb8492a, rim: 0.7 },
};

/** Each pixel shows whichever kind of ground weighs most in the four cells round it, which rounds off corners. */
export function paintLand({ width, height, ground }: Land, scale: number): Picture {
  const size = {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
  const picture = { ...size, pixels: new Uint8ClampedArray(size.width * size.height * 4) };
  const weights = new Float64Array(Object.keys(LOOKS).length);
  const patch = Math.max(4, Math.round(scale * 7));

  for (let pixel = 0; pixel < size.width * size.height; pixel++) {
    const [x, y] = [pixel % size.width, Math.floor(pixel / size.width)];
    const [across, down] = [(x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5];
    let [heaviest, second] = [Ground.Soil, Ground.Soil];
    weights.fill(0);
    for (let corner = 0; corner < 4; corner++) {
      const [column, row] = [Math.floor(across) + (corner & 1), Math.floor(down) + (corner >> 1)];
      const kind = ground[within(row, height) * width + within(column, width)];
      weights[kind] += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
      if (kind === heaviest) continue;
      if (weights[kind] > weights[heaviest]) [heaviest, second] = [kind, heaviest];
      else if (second === heaviest || weights[kind] > weights[second]) second = kind;
    }
    const lead = second === heaviest ? 1 : weights[heaviest] - weights[second];
    // In steps, which keeps the file small.
    const mottle = 0.94 + (drift(heaviest, x, y, patch) >> 5) / 70;
    const { colour, rim } = LOOKS[heaviest];
    paintPixel(picture, pixel, colour, mottle * (rim + (1 - rim) * lead));
    // Softens the last pixel of an edge.
    const spill = scale > 1 ? 0.5 - (lead * scale) / 2 : 0;
    if (spill > 0) paintPixel(picture, pixel, LOOKS[second].colour, mottle * LOOKS[second].rim, spill);
  }
  return picture;
}

function within(place: number, length: number): number {
  return Math.max(0, Math.min(length - 1, place));
}
