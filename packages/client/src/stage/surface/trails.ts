import type { Grid } from "@formicary/protocol";
import { STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { Pigment, ramp, rgb } from "../paint/blend.ts";
import { fieldOf } from "../paint/field.ts";
import { noise } from "../paint/noise.ts";
import { cellAt, type Patch, penOver, shadePixels } from "../paint/patch.ts";

const DUST = rgb("#e6c88a");
/** Trails are soft and change every second, so they are painted small and stretched. */
const PIXELS = 64;

/** Scent, shown as pale worn paths. */
export function paintTrails(whole: Patch, scent: Grid): HTMLCanvasElement | undefined {
  const patch = { ...whole, pixels: whole.side > 32 ? whole.pixels : PIXELS };
  const wear = fieldOf(patch, (x, y) => Math.sqrt(cellAt(scent, x, y) / STRONGEST_SHOWN_SCENT), 2);
  if (wear.every((value) => value === 0)) return undefined;
  const pigment = new Pigment();
  pigment.set(DUST);
  const pen = penOver(patch, true);
  shadePixels(pen, patch, (pixels, place, x, y) => {
    if (wear[place] === 0) return;
    pigment.put(pixels, place, ramp(wear[place] * (1 + noise(x * 1.3, y * 1.3) * 0.12), 0.06, 0.75) * 0.66);
  });
  return pen.canvas;
}
