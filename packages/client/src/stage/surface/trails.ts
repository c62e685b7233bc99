import type { Grid } from "@formicary/protocol";
import { STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { ramp, rgb } from "../paint/blend.ts";
import { fieldOf } from "../paint/field.ts";
import { noise } from "../paint/noise.ts";
import { cellAt, type Patch, penOver, shadePixels } from "../paint/patch.ts";

const DUST = rgb("#e4c486");
/** Trails are soft and change every second, so they are painted small and stretched. */
const PIXELS = 64;

/** Scent, shown as pale worn paths. */
export function paintTrails(whole: Patch, scent: Grid): HTMLCanvasElement | undefined {
  const patch = { ...whole, pixels: whole.side > 32 ? whole.pixels : PIXELS };
  const wear = fieldOf(patch, (x, y) => Math.sqrt(cellAt(scent, x, y) / STRONGEST_SHOWN_SCENT), 2);
  if (wear.empty) return undefined;

  const pen = penOver(patch, true);
  shadePixels(pen, patch, (pigment, dot) => {
    const worn = wear.at(dot);
    pigment.set(DUST);
    pigment.alpha =
      worn === 0 ? 0 : ramp(worn * (1 + noise(dot.x * 1.3, dot.y * 1.3) * 0.15), 0.04, 0.6) * 0.68;
  });
  return pen.canvas;
}
