import type { Grid } from "@formicary/protocol";
import { isOpen, STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { clamp, type Pigment, ramp, rgb } from "../paint/blend.ts";
import { fieldOf } from "../paint/field.ts";
import { noise } from "../paint/noise.ts";
import { cellAt, type Dot, type Patch, penOver, shadePixels } from "../paint/patch.ts";
import { meanderAcross, meanderDown } from "./meander.ts";

const DUST = rgb("#eacc90");
const VERGE = rgb("#7c5428");
/** From the faintest scent to the strongest. Each is lighter than the last, so hue is not needed. */
const HEAT = ["#5a2cc8", "#c838b8", "#ff7a48", "#ffd040", "#fffce0"].map(rgb);
/** Trails are soft and change every second, so they are painted small and stretched. */
const PIXELS = 64;
/** In cells: more than a trail meanders. */
const BLOCK = 4;

/** Scent, shown as pale worn paths. A darker verge sets them off from bare earth. */
export function paintTrails(patch: Patch, scent: Grid, ground: Grid): HTMLCanvasElement | undefined {
  return paintScent(patch, { scent, ground }, 0.7, (pigment, strength, { x, y }) => {
    const worn = strength * (1 + noise(x * 1.3, y * 1.3) * 0.24);
    const trodden = ramp(worn, 0.06, 0.2);
    pigment.set(VERGE);
    pigment.add(DUST, trodden);
    pigment.alpha = ramp(worn, 0.01, 0.08) * 0.14 + trodden * 0.36 + ramp(worn, 0.18, 0.6) * 0.42;
  });
}

/** Scent, shown as a heat map. */
export function paintHeat(patch: Patch, scent: Grid, ground: Grid): HTMLCanvasElement | undefined {
  return paintScent(patch, { scent, ground }, 1, (pigment, strength) => {
    const along = Math.min(strength * 1.25, 0.999) * (HEAT.length - 1);
    pigment.set(HEAT[Math.floor(along)]);
    pigment.add(HEAT[Math.floor(along) + 1], along % 1);
    pigment.alpha = ramp(strength, 0, 0.12) * 0.92;
  });
}

/** `power` below 1 brings out faint scent. */
function paintScent(
  whole: Patch,
  { scent, ground }: Record<"scent" | "ground", Grid>,
  power: number,
  shade: (pigment: Pigment, strength: number, dot: Dot) => void,
): HTMLCanvasElement | undefined {
  const patch = { ...whole, pixels: clamp(whole.side * 1.5, PIXELS, Math.max(PIXELS, whole.pixels)) };
  const isNearScent = scentedBlocks(patch, scent);
  const strengths = Array.from(
    { length: STRONGEST_SHOWN_SCENT + 1 },
    (_, cell) => (cell / STRONGEST_SHOWN_SCENT) ** power,
  );
  const alongRow = (x: number, row: number): number => {
    const column = Math.floor(x);
    return (
      strengths[cellAt(scent, column, row)] * (1 + column - x) +
      strengths[cellAt(scent, column + 1, row)] * (x - column)
    );
  };
  // Between cells, since the nearest one would now and then step over a thin trail and break it.
  const strengthAt = (x: number, y: number): number => {
    if (!isNearScent(x, y) || !isOpen(cellAt(ground, x, y))) return 0;
    const [across, down] = [x - meanderAcross(x, y), y - meanderDown(x, y)];
    const row = Math.floor(down);
    return alongRow(across, row) * (1 + row - down) + alongRow(across, row + 1) * (down - row);
  };
  const field = fieldOf(patch, strengthAt, 1);
  if (field.empty) return undefined;

  const pen = penOver(patch, true);
  shadePixels(pen, patch, (pigment, dot) => {
    const strength = field.at(dot);
    pigment.alpha = 0;
    if (strength > 0) shade(pigment, strength, dot);
  });
  return pen.canvas;
}

/** Tells roughly where in and round a patch there is scent, since most ground has none and can be passed over. */
function scentedBlocks({ left, top, side }: Patch, scent: Grid): (x: number, y: number) => boolean {
  const margin = Math.max(BLOCK * 3, side / 16);
  const span = Math.ceil((side + margin * 2) / BLOCK) + 2;
  const blockAt = (x: number, y: number): number =>
    (Math.floor((y - top + margin) / BLOCK) + 1) * span + Math.floor((x - left + margin) / BLOCK) + 1;
  const near = new Uint8Array(span * span);
  for (let y = Math.max(0, top - margin); y < Math.min(scent.height, top + side + margin); y++) {
    for (let x = Math.max(0, left - margin); x < Math.min(scent.width, left + side + margin); x++) {
      if (scent.cells[y * scent.width + x] === 0) continue;
      for (let block = blockAt(x, y) - span, row = 0; row < 3; row++, block += span)
        near[block - 1] = near[block] = near[block + 1] = 1;
    }
  }
  return (x, y) => near[blockAt(x, y)] === 1;
}
