import type { Grid } from "@formicary/protocol";
import { STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { type Pigment, ramp, rgb } from "../paint/blend.ts";
import { fieldOf } from "../paint/field.ts";
import { noise } from "../paint/noise.ts";
import { cellAt, type Dot, type Patch, penOver, shadePixels } from "../paint/patch.ts";
import { meanderAcross, meanderDown } from "./meander.ts";

const DUST = rgb("#ebd096");
const VERGE = rgb("#7c5428");
/** From the faintest scent to the strongest. Each is lighter than the last, so hue is not needed. */
const HEAT = ["#5a2cc8", "#c838b8", "#ff7a48", "#ffd040", "#fffce0"].map(rgb);
/** Trails are soft and change every second, so they are painted small and stretched. */
const PIXELS = 64;

/** Scent, shown as pale worn paths. A darker verge sets them off from bare earth. */
export function paintTrails(patch: Patch, scent: Grid): HTMLCanvasElement | undefined {
  return paintScent(patch, scent, 0.5, 2, (pigment, strength, { x, y }) => {
    const worn = strength * (1 + noise(x * 1.3, y * 1.3) * 0.16);
    const trodden = ramp(worn, 0.03, 0.15);
    pigment.set(VERGE);
    pigment.add(DUST, trodden);
    pigment.alpha = ramp(worn, 0, 0.04) * 0.14 + trodden * 0.3 + ramp(worn, 0.12, 0.5) * 0.36;
  });
}

/** Scent, shown as a heat map. */
export function paintHeat(patch: Patch, scent: Grid): HTMLCanvasElement | undefined {
  return paintScent(patch, scent, 1, 1, (pigment, strength) => {
    const along = Math.min(strength * 1.25, 0.999) * (HEAT.length - 1);
    pigment.set(HEAT[Math.floor(along)]);
    pigment.add(HEAT[Math.floor(along) + 1], along % 1);
    pigment.alpha = ramp(strength, 0, 0.12) * 0.92;
  });
}

/** `power` below 1 brings out faint scent. `blur` is in cells. */
function paintScent(
  whole: Patch,
  scent: Grid,
  power: number,
  blur: number,
  shade: (pigment: Pigment, strength: number, dot: Dot) => void,
): HTMLCanvasElement | undefined {
  const patch = { ...whole, pixels: whole.side > 32 ? whole.pixels : PIXELS };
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
    const [across, down] = [x - meanderAcross(x, y), y - meanderDown(x, y)];
    const row = Math.floor(down);
    return alongRow(across, row) * (1 + row - down) + alongRow(across, row + 1) * (down - row);
  };
  const field = fieldOf(patch, strengthAt, blur);
  if (field.empty) return undefined;

  const pen = penOver(patch, true);
  shadePixels(pen, patch, (pigment, dot) => {
    const strength = field.at(dot);
    pigment.alpha = 0;
    if (strength > 0) shade(pigment, strength, dot);
  });
  return pen.canvas;
}
