import type { Grid } from "@formicary/protocol";
import { STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { ramp, rgb } from "../paint/blend.ts";
import { fieldOf } from "../paint/field.ts";
import { noise } from "../paint/noise.ts";
import { cellAt, type Patch, penOver, shadePixels } from "../paint/patch.ts";

import { meanderAcross, meanderDown } from "./meander.ts";

const DUST = rgb("#e4c486");
/** Trails are soft and change every second, so they are painted small and stretched. */
const PIXELS = 64;

/** Scent, shown as pale worn paths. */
export function paintTrails(whole: Patch, scent: Grid): HTMLCanvasElement | undefined {
  const patch = { ...whole, pixels: whole.side > 32 ? whole.pixels : PIXELS };
  const strength = (x: number, y: number): number => Math.sqrt(cellAt(scent, x, y) / STRONGEST_SHOWN_SCENT);
  const wear = fieldOf(
    patch,
    (x, y) => strength(Math.round(x - meanderAcross(x, y)), Math.round(y - meanderDown(x, y))),
    2,
  );
  if (wear.empty) return undefined;

  const pen = penOver(patch, true);
  shadePixels(pen, patch, (pigment, dot) => {
    const worn = wear.at(dot);
    pigment.set(DUST);
    pigment.alpha =
      worn === 0 ? 0 : ramp(worn * (1 + noise(dot.x * 1.3, dot.y * 1.3) * 0.15), 0.05, 0.5) * 0.66;
  });
  return pen.canvas;
}
